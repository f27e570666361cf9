#pragma once

#include "model/base/text.h"

// Small Tiled maps, with cells of 16 pixels.
namespace b2scene::test {

/// A sheet tiles.png of four by two tiles. In the rows of a layer they are:
/// '#' a block, '/' a slope that rises to the right, '\' the same flipped, '=' a one-way shelf in the upper half,
/// '~' a sensor, 'o' one without a shape, 's' a block that was drawn by hand, and 'W' a block three cells wide.
std::string tilesetXml();

std::string tileLayerXml(const std::string& name, const Names& rows, int id = 1);
std::string objectLayerXml(const std::string& name, const std::string& objects, int id = 2);
/// With that tileset.
std::string mapXml(int width, int height, const std::string& layers, const std::string& attributes = {});

}  // namespace b2scene::test
