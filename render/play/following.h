#pragma once

#include "model/play/clock.h"
#include "render/camera.h"

namespace b2scene::render {

/// The camera after it has followed a point for a while. It looks ahead along the road, rests while the point is near
/// the middle so that a bumpy ride does not shake the view, and never lets the point out of sight.
Camera following(Camera camera, Vec2 point, Vec2 velocity, Seconds elapsed);

}  // namespace b2scene::render
