#pragma once

#include <map>
#include <set>

#include "model/advice/adviser.h"
#include "model/advice/encounters.h"

namespace b2scene {

/// Keeps each body's encounters, and warns of them. An edit has only the bodies near it examined again.
class Surroundings {
public:
    /// `changed` are the bodies that have come, gone, or changed in any way, as in their joints.
    /// Adds the bodies whose warnings may read otherwise now to `concerned`.
    void update(const Scene& scene, const CompiledScene& compiled, std::span<const BodyId> changed,
                std::vector<BodyId>& concerned, const Progress& progress);

    /// `isPiled` says that another warning tells of what the body lies in.
    void warn(BodyId id, const std::function<bool()>& isPiled, Adviser& adviser) const;

private:
    /// Whether the body that a seam's warning names may be another now.
    bool place(const Scene& scene, const CompiledScene& compiled, BodyId id);
    void addNeighbours(BodyId id, std::vector<BodyId>& due) const;
    void examine(const Scene& scene, const CompiledScene& compiled, BodyId id, std::vector<BodyId>& concerned);

    void warnOfSeam(const Encounter& encounter, Vec2 place, Adviser& adviser) const;

    SolidMap map_;
    std::map<BodyId, std::vector<Encounter>> encounters_;  // of those that have any
    std::map<FixtureRef, std::set<BodyId>> enclosed_;      // by the loop, which bears the warning for them all
    std::map<BodyId, Filter> sliders_;
    std::map<Filter, std::set<BodyId>> slidersByFilter_;
};

}  // namespace b2scene
