#pragma once

#include "model/play/clock.h"
#include "render/camera.h"

namespace b2scene::render {

/// The camera after it has followed a point for a while. It looks ahead along the road, rests while the point is near
/// the middle so that a bumpy ride does not shake the view, and never lets the point out of sight.
Camera following(Camera camera, Vec2 point, Vec2 velocity, Seconds elapsed);

/// The camera moved so that it shows nothing beside the art, or centred on it along an axis on which it shows more. The
/// further the point has left the art, the less this holds, so the point stays in sight and the view never leaps.
Camera keptWithin(Camera camera, const Bounds& art, Vec2 point);

}  // namespace b2scene::render
