#pragma once

#include "model/compile/definitions.h"
#include "render/canvas.h"

namespace b2scene::render {

/// A polygon is filled piece by piece, so one that could not be split is only outlined.
void paintShape(Canvas& canvas, const Shape& shape, const ShapeDefinition& compiled, const Pose& pose, const Fill& fill,
                const Stroke& stroke);

/// Only the line around the shape, or along it.
void paintContour(Canvas& canvas, const Shape& shape, const Pose& pose, const Stroke& stroke);

void paintPieces(Canvas& canvas, const ShapeDefinition& compiled, const Pose& pose, const Stroke& stroke);

}  // namespace b2scene::render
