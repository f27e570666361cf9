#pragma once

#include "model/play/run.h"

// What lies under a point at a run's cursor.
namespace b2scene {

/// The bomb counts. A dynamic body wins over others, then the nearer, then the one drawn on top.
std::optional<BodyId> bodyAt(const Run& run, Vec2 point, double reach);

/// By its anchors.
std::optional<JointId> jointAt(const Run& run, Vec2 point, double reach);

}  // namespace b2scene
