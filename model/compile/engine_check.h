#pragma once

#include "model/collision/matrix.h"
#include "model/compile/report.h"

// The scene errors for what the project's engine cannot build, even through its runtime.
namespace b2scene {

bool hasJoint(Engine engine, JointType type);

/// What bits above 15 ask of a game, as a sentence. Empty if nothing.
std::string whatWideBitsNeed(Engine engine);

void checkCategoriesForEngine(const Scene& scene, Problems& problems);
/// For raw bits. Those of a category are that category's fault.
void checkFilterForEngine(Engine engine, const Matrix& matrix, const Filter& filter, const Report& report);
void checkJointForEngine(Engine engine, const Joint& joint, const Report& report);

}  // namespace b2scene
