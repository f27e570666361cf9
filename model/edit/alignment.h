#pragma once

#include "model/edit/transform.h"

// These move each selected thing in its own way. Bodies and instances that joints link among themselves count as one
// thing, so a ragdoll stays whole.
namespace b2scene::edit {

enum class Along { X, Y };
enum class AlignedEdge { Lower, Middle, Upper };

/// To that edge, or the middle, of all of them together.
Change align(const Scene& scene, const Selection& selection, Along axis, AlignedEdge edge,
             const NaturalSize& naturalSize = {});

enum class Spacing { Centers, Gaps };

/// The two outermost stay where they are.
Change distribute(const Scene& scene, const Selection& selection, Along axis, Spacing spacing,
                  const NaturalSize& naturalSize = {});

/// About each one's origin, or for several linked ones about their middle.
Change transformEach(const Scene& scene, const Selection& selection, double factor, double degrees,
                     const NaturalSize& naturalSize = {});

}  // namespace b2scene::edit
