#pragma once

#include "model/motion/motion.h"
#include "model/scene/joint.h"

namespace b2scene::edit {

/// One of a joint's bodies, before and after a motion.
struct MovedEnd {
    const Body& before;
    const Body& after;
    bool moves = false;
};

struct JointMotion {
    Motion motion;
    MovedEnd a;
    MovedEnd b;
    bool selected = false;  // so it moves whatever its bodies do
};

/// Adapts a joint so that the scene still starts as it is drawn. Where just one body moves, a rod or a rope stretches,
/// and a hinge, slider or weld stays with the part that hangs on it: body B, unless only body A is dynamic.
/// Returns the factor by which the joint's angle or translation now counts, which its gears need to know.
double applyMotion(Joint& joint, const JointMotion& motion);

}  // namespace b2scene::edit
