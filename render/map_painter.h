#pragma once

#include "render/brush.h"
#include "render/pictures.h"

namespace b2scene::render {

/// What is visible in Tiled of the layer with that name, or with none of all, in time that follows what is in view.
/// `place` leads from the pixels of the map's extent to the world.
void paintMap(const Brush& brush, MapArt& art, const std::string& layer, const Affine& place, Pictures& pictures);

}  // namespace b2scene::render
