#pragma once

#include "model/base/problem.h"
#include "model/collision/matrix.h"
#include "model/scene/scene.h"

// The errors of what stands in for the game while a scene plays. They depend on the names of bodies, joints and
// categories, and on the types of joints.
namespace b2scene {

/// With the followed body.
void checkControls(const Scene& scene, Problems& problems);

void checkRule(const Scene& scene, const Matrix& matrix, RuleRef ref, Problems& problems);

/// Those two, and the tests.
void checkPlaying(const Scene& scene, const Matrix& matrix, Problems& problems);

}  // namespace b2scene
