#pragma once

#include "render/canvas.h"

namespace b2scene::render {

struct GroundLoop {
    std::span<const Vec2> points;
    Fill fill;
};

/// Fills what the loops wind around counter-clockwise, less their holes. It finds that anew for each column of pixels
/// in view, so a level's ground needs no triangles.
void paintGround(Canvas& canvas, std::span<const GroundLoop> loops, const Pose& pose);

}  // namespace b2scene::render
