#pragma once

#include <filesystem>
#include <optional>

#include "model/base/vec2.h"

namespace b2scene::exchange {

/// In pixels, from the header of a PNG or JPEG file. The command line has no image library, and must export the same
/// bytes as the editor.
std::optional<Vec2> pictureSize(const std::filesystem::path& file);

}  // namespace b2scene::exchange
