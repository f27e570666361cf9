#pragma once

#include "model/assets/tiled/map.h"
#include "model/scene/shape.h"

namespace b2scene::tiled {

/// Whether it is more than a point, a text or a tile.
bool hasOwnShape(const Object& object);

/// Its shape as `map` makes it of the object's own pixels, not rounded. A line is solid on both sides, and a polygon
/// that crosses itself is cut apart there; one with too many points for that gives nothing.
std::vector<Shape> shapesOf(const Object& object, const Affine& map);

/// A tile's whole rectangle, as a shape of that tile.
Object rectangleOf(Vec2 pixels);

}  // namespace b2scene::tiled
