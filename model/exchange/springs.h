#pragma once

#include "model/compile/compiled_scene.h"

// Box2D 2.3 takes a spring's frequency against the mass that the joint moves, lever arms included, and does so anew at
// every step. Box2D 2.4 takes it once, against the two bodies alone. These make the two agree at the scene's pose.
// The joint must be one that has a spring.
namespace b2scene::exchange {

/// Takes the joint's frequency and damping ratio as 2.3 meant them. They come back unchanged where that is the same.
Spring springFromBox2D23(const Scene& scene, const CompiledScene& compiled, JointId joint);

/// Gives a frequency and a damping ratio, also for a spring of raw stiffness.
Spring springForBox2D23(const Scene& scene, const CompiledScene& compiled, JointId joint);

/// Gives the stiffness and the damping that Box2D 2.4 ends up with, also for a spring in hertz.
Spring springAsStiffness(const Scene& scene, const CompiledScene& compiled, JointId joint);

}  // namespace b2scene::exchange
