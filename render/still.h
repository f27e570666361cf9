#pragma once

#include "render/canvas.h"

namespace b2scene::render {

/// A finished frame, which stands in for a scene that takes long to draw.
struct Still {
    Sheet picture;  // as GlRenderer::readBack() gives it
    Camera camera;
    double pixelRatio = 1;

    /// Whether it is, pixel for pixel, what the canvas would show.
    bool fits(const Canvas& canvas) const { return camera == canvas.camera() && pixelRatio == canvas.pixelRatio(); }
    /// At its place in the world, so that it follows a pan or a zoom.
    void paint(Canvas& canvas) const;
};

}  // namespace b2scene::render
