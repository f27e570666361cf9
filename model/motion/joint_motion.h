#pragma once

#include "model/motion/motion.h"
#include "model/scene/joint.h"

namespace b2scene::edit {

/// One of a joint's bodies, before and after a motion.
struct MovedEnd {
    const Body& before;
    const Body& after;
    bool moves = false;
    double extraTurn = 0;  // degrees; see Motion::extraTurnOfInstance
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

/// The same where both bodies go along with a motion that keeps proportions. It then does not matter where they are.
double carry(Joint& joint, const Motion& motion);

/// By a joint's name, what those two return.
using JointFactors = std::map<std::string, double>;

void adaptGear(GearJoint& gear, const JointFactors& factors);

/// Whether the speed of a key that drives this joint changes its sign, as for a flipper. A wheel's does not, so Right
/// still drives to the right.
bool reversesKeys(const Joint& joint, double factor);

/// The same for a rule's speed, which goes as the joint's own does.
bool reversesRules(const Joint& joint, double factor, const Motion& motion);

}  // namespace b2scene::edit
