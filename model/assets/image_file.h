#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "model/base/vec2.h"

// What can be known of an image without decoding it, and so without an image library.
namespace b2scene {

constexpr std::uintmax_t kLargestImageFile = std::uintmax_t{128} << 20;  // bytes
constexpr double kMostImagePixels = 8192 * 8192;

/// What a viewer does to a JPEG's stored pixels, in this order, as the file's EXIF data tells it to.
struct Orientation {
    bool swapsAxes = false;
    bool mirrorsX = false;
    bool mirrorsY = false;
};

Orientation pictureOrientation(const std::filesystem::path& file);

/// Whether its name is that of a Tiled map, which can stand where a picture does.
bool isMapFile(const std::filesystem::path& file);

/// In pixels and as a viewer shows it, from the header of a PNG or JPEG file.
std::optional<Vec2> pictureSize(const std::filesystem::path& file);

/// Why it cannot or must not be decoded, as in "it is a directory", or nothing. It reads a PNG or JPEG to its end.
std::optional<std::string> imageFileFault(const std::filesystem::path& file);
std::optional<std::string> imageSizeFault(Vec2 pixels);

}  // namespace b2scene
