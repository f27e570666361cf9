#pragma once

#include <optional>
#include <string>

#include "model/scene/collision.h"
#include "model/scene/metadata.h"
#include "model/scene/shape.h"

namespace b2scene {

struct Fixture {
    std::string name;
    Shape shape;
    std::optional<double> density;    // kg/m²; unset, 1, or 0 for a sensor
    double friction = 0.2;            // Coulomb coefficient, usually 0 to 1
    double restitution = 0;           // the share of speed that a bounce keeps
    double restitutionThreshold = 1;  // m/s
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

inline double densityOf(const Fixture& fixture) {
    return fixture.density.value_or(fixture.sensor ? 0 : 1);
}

}  // namespace b2scene
