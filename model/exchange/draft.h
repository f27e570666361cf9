#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/base/progress.h"
#include "model/exchange/notes.h"
#include "model/scene/scene.h"

namespace b2scene::exchange {

/// It may only repeat what the fixtures add up to.
struct StatedMass {
    double mass = 1;
    Vec2 center;
    std::optional<double> inertia;  // about the centre; unset if it is lost in the rounding of that about the origin
    Vec2 bodyPosition;              // which a repair may move
};

struct DraftBody {
    Body body;  // its fixtures have raw bits for `category` and `mask`
    std::optional<StatedMass> statedMass;
};

struct DraftJoint {
    Joint joint;
    std::array<std::size_t, 2> ends{};  // indexes of its bodies; for a gear, of its joints
};

/// Another format's world, in a scene's types but not yet under its rules: items refer to each other by index, names
/// may repeat, and Box2D 2.4 may refuse the numbers.
struct Draft {
    Settings settings;
    std::vector<DraftBody> bodies;
    std::vector<DraftJoint> joints;
    Names bitNames;                    // by bit; empty for one that has no name
    bool madeForBox2D23 = false;       // so springs are in its hertz, and no dynamic body is without mass
    bool hasCenterVelocities = false;  // of each centre of mass, not of the origin
    Notes notes;
};

/// Brings a draft under a scene's rules, and adds to its notes what that took.
Scene finish(Draft& draft, const Progress& progress);

}  // namespace b2scene::exchange
