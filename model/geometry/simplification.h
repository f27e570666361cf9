#pragma once

#include "model/geometry/shape_geometry.h"

namespace b2scene {

/// Some of the points, in their order, so that none of the others is farther than `tolerance` from the line. It keeps
/// more where the line would otherwise cross itself or change its winding. An open line keeps its ends.
Points simplified(const Contour& contour, double tolerance);

}  // namespace b2scene
