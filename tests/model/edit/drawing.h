#pragma once

#include <gmock/gmock.h>

#include "model/base/refusal.h"
#include "model/edit/creation.h"
#include "model/edit/joints.h"
#include "tests/support/scenes.h"

// Scenes made by edits alone, as a user would draw them.
namespace b2scene::test {

/// Applies the edit and gives what it selects.
Selection commit(Scene& scene, const Edited& edited);

BodyId draw(Scene& scene, const std::string& name, const Shape& shape, BodyType type = BodyType::Dynamic);
JointId drawJoint(Scene& scene, edit::NewJoint joint);

Selection bodiesNamed(const Scene& scene, const Names& names);
Selection allBodies(const Scene& scene);
Names bodyNames(const Scene& scene);
Names jointNames(const Scene& scene);

/// `ground`, and on it a `chassis` with a `rear` and a `front` wheel. The rear one, on `wheel1`, drives to the right.
Scene drawnCar();

/// A `torso` with an `arm` on `revolute1` (limits -10 to 60, motor at 30) and a `leg`, all in the group `Ragdoll`.
Scene drawnRagdoll();

template <class Kind>
const Kind& jointAs(const Scene& scene, const std::string& name) {
    return std::get<Kind>(scene[jointNamed(scene, name)].kind);
}

template <class Kind>
const Kind& shapeAs(const Scene& scene, const std::string& body, std::size_t index = 0) {
    return std::get<Kind>(scene[bodyNamed(scene, body)].fixtures.at(index).shape);
}

/// How far any body gets in a second without gravity, in metres or radians. A scene at rest as drawn gives about 0.
double driftOf(Scene scene);

MATCHER_P2(IsNear, x, y, "") {
    *result_listener << "it is at " << arg.x << ", " << arg.y;
    return distance({arg.x, arg.y}, {x, y}) < 2e-4;
}

/// Matches a Vec2 or a b2Vec2, to within the rounding of edits.
inline auto isAt(double x, double y) {
    return IsNear(x, y);
}

inline auto isRefusedWith(const std::string& words) {
    return testing::ThrowsMessage<edit::Refusal>(testing::HasSubstr(words));
}

}  // namespace b2scene::test
