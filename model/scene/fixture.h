#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/scene/collision.h"
#include "model/scene/metadata.h"
#include "model/scene/shape.h"

namespace b2scene {

struct Fixture {
    std::string name;
    Shape shape;
    std::string material;
    // Its own, which win over the material's. See Substance.
    std::optional<double> density;
    std::optional<double> friction;
    std::optional<double> restitution;
    std::optional<double> restitutionThreshold;
    bool sensor = false;
    std::optional<CategorySet> category;
    std::optional<CategorySet> mask;
    std::string preset;
    GroupChoice group = 0;
    bool oneWay = false;
    double surfaceSpeed = 0;  // m/s
    Metadata metadata;
    Comments comments;
    bool operator==(const Fixture&) const = default;
};

/// Then it is on bit 0.
inline bool hasNoCategory(const Fixture& fixture) {
    return !fixture.category && fixture.preset.empty();
}

/// What a fixture is made of, with nothing left to look up.
struct Substance {
    double density = 1;               // kg/m²
    double friction = 0.2;            // Coulomb coefficient, usually 0 to 1
    double restitution = 0;           // the share of speed that a bounce keeps
    double restitutionThreshold = 1;  // m/s

    bool operator==(const Substance&) const = default;
};

/// Its own values, or else those of `material`, which may be null, or else the defaults. A sensor's density is 0 then.
Substance substanceOf(const Fixture& fixture, const Material* material);

/// The member for a fixture's key, or null for a key that is none of the four.
double Substance::*substanceMemberOf(std::string_view key);

/// Without a material, a default needs no saying.
void dropDefaults(Fixture& fixture);

}  // namespace b2scene
