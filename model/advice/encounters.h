#pragma once

#include <variant>
#include <vector>

#include "model/advice/solid_map.h"
#include "model/compile/compiled_scene.h"

// What will go wrong between a body and the solids around it, as far as the start of a scene tells.
namespace b2scene {

struct Encounter {
    struct Overlap {
        Vec2 wayOut;  // m
    };

    /// The other is a loop that is solid from the outside.
    struct Enclosure {};

    struct Tunnelling {
        double stride = 0;     // m in a step
        double thickness = 0;  // m, of the other
    };

    struct DeadBounce {
        double speed = 0;  // m/s, at the impact
        double threshold = 0;
    };

    /// Two flush faces meet, at the start of a row.
    struct Seam {
        Vec2 place;
    };

    FixtureRef own;
    FixtureRef other;
    std::variant<Overlap, Enclosure, Tunnelling, DeadBounce, Seam> kind;
};

/// Around its solids, its centre of mass and the way on which it sets out. Empty if it has none.
Bounds reachOf(const BodyDefinition& body, const World& world);

/// At most one of each kind. The body is in the map.
std::vector<Encounter> encountersOf(const BodyDefinition& body, const SolidMap& map, const Scene& scene,
                                    const CompiledScene& compiled);

/// Adds the bodies whose encounters can depend on a body's solids in an area. Returns false if that would mean looking
/// at more bodies than are left.
bool addBodiesNoticing(const Bounds& area, bool ofStaticBody, const SolidMap& map, std::size_t& looksLeft,
                       std::vector<BodyId>& bodies);

/// The fixture by which a body will slide along on a flat side, as a character does.
std::optional<std::size_t> slidingFixtureOf(const BodyDefinition& body, const World& world);

/// The static fixtures with flat sides that touch this one, directly or through each other.
std::set<FixtureRef> tilesJoinedTo(FixtureRef tile, const SolidMap& map);

}  // namespace b2scene
