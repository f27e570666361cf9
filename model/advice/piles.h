#pragma once

#include <map>
#include <set>

#include "model/advice/adviser.h"
#include "model/advice/ranked_body.h"
#include "model/base/flat_map.h"

namespace b2scene {

/// The bodies that start at one place: copies that were left on top of each other, and crowds that make steps slow.
/// The first of each in the file bears its warning.
class Piles {
public:
    /// Either body may be null. All that a change touches are removed before any is added.
    void remove(const RankedBody& body);
    void add(const RankedBody& body, const Scene& scene);
    /// Adds the bodies whose warnings may differ since the last call to `concerned`.
    void settle(std::vector<BodyId>& concerned);

    void warn(const BodyDefinition& body, Adviser& adviser) const;

    /// Whether one of those warnings covers the body.
    bool covers(const BodyDefinition& body, const Adviser& adviser) const;

private:
    struct Place {
        float x = 0;
        float y = 0;
        bool isDynamic = false;

        auto operator<=>(const Place&) const = default;
    };

    struct PlaceHash {
        std::size_t operator()(const Place& place) const {
            return std::hash<float>()(place.x) * 31 + std::hash<float>()(place.y);
        }
    };

    /// A hash that is equal for copies.
    enum class Likeness : std::size_t {};

    struct Pile {
        std::map<RankedId, Likeness> members;
        std::map<Likeness, std::set<RankedId>> twins;

        /// With the body itself.
        const std::set<RankedId>& twinsOf(BodyId id, const Scene& scene) const {
            return twins.at(members.at({scene.bodies().slot(id).rank, id}));
        }
    };

    static std::optional<Place> placeOf(const BodyDefinition* body);
    void addToPile(const Place& place, BodyId id, const Scene& scene);
    /// Null for a body that is alone.
    const Pile* pileOf(const BodyDefinition& body) const;

    FlatMap<Place, BodyId, PlaceHash> loners_;  // nearly all bodies, whose likeness is never worked out
    std::map<Place, Pile> piles_;
    std::map<Place, std::set<Likeness>> unsettled_;
};

}  // namespace b2scene
