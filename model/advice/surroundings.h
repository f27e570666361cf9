#pragma once

#include <map>
#include <set>

#include "model/advice/adviser.h"
#include "model/advice/alterations.h"
#include "model/advice/encounters.h"

namespace b2scene {

/// Keeps each body's encounters, and warns of them. An edit has only the bodies examined again that are near
/// the solids that it changes.
class Surroundings {
public:
    /// `changed` are the bodies that have come, gone, or changed in any way, as in their joints.
    /// Adds the bodies whose warnings may read otherwise now to `concerned`.
    void update(const Scene& scene, const CompiledScene& compiled, std::span<const BodyId> changed,
                std::vector<BodyId>& concerned, const Progress& progress);

    /// Adds the bodies whose warnings may name this one.
    void addThoseNaming(BodyId id, std::vector<BodyId>& concerned) const;

    /// `isPiled` says that another warning tells of what the body lies in.
    void warn(BodyId id, const std::function<bool()>& isPiled, Adviser& adviser) const;

private:
    struct Findings {
        Rank rank = 0;
        std::vector<Encounter> encounters;

        /// The loop that it will leave.
        std::optional<FixtureRef> enclosure() const;
    };

    struct Slider {
        Filter filter;
        RankedId body;

        bool operator==(const Slider&) const = default;
    };

    /// Brings the map up to date, and returns the bodies to examine again.
    std::vector<BodyId> place(const Scene& scene, const CompiledScene& compiled, std::span<const BodyId> changed,
                              const Progress& progress);
    /// Adds the bodies that have an encounter with this fixture or a later one of its body.
    void addThoseMeeting(FixtureRef first, std::vector<BodyId>& bodies) const;
    void examine(const Scene& scene, const CompiledScene& compiled, BodyId id, std::vector<BodyId>& concerned);
    void file(BodyId id, const Findings& findings);
    void unfile(BodyId id, const Findings& findings);

    /// Whether the body that a seam's warning names may be another now.
    bool noteSlider(BodyId id, const World& world);
    bool isFirstSlider(BodyId id) const;
    void addSeams(std::vector<BodyId>& concerned) const;
    void warnOfSeam(const Encounter& encounter, Vec2 place, Adviser& adviser) const;

    SolidMap map_;
    AlterationFinder alterations_;
    std::map<BodyId, Findings> findings_;                // of those that have any
    std::map<FixtureRef, std::set<RankedId>> enclosed_;  // by the loop, which bears the warning for them all
    std::set<std::pair<FixtureRef, BodyId>> met_;        // the other's fixture and the body, for the other encounters
    std::map<BodyId, Slider> sliders_;
    std::map<Filter, std::set<RankedId>> slidersByFilter_;
};

}  // namespace b2scene
