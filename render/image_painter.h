#pragma once

#include "render/canvas.h"
#include "render/pictures.h"

namespace b2scene::render {

/// A picture, a part of one, its repetitions, or a Tiled map. `frame` is that of its body.
void paintImage(Canvas& canvas, const Image& image, const Pose& frame, double opacity, double pixelsPerMeter,
                Pictures& pictures);

/// A crossed box, in the place of a picture or a prefab that is not there.
void paintMissing(Canvas& canvas, const Pose& pose, Vec2 size, Color color);

}  // namespace b2scene::render
