#pragma once

#include <filesystem>
#include <optional>

#include "model/base/pixel_rect.h"
#include "model/base/text.h"

namespace b2scene {

/// What the file of an image turns out to be.
struct PictureFacts {
    Vec2 pixels;                       // zero if that is not known
    std::optional<std::string> fault;  // why it cannot be drawn whole, as in "it is empty"
    Names mapLayers;

    /// Also true if the size is not known.
    bool holds(const PixelRect& part) const {
        return pixels == Vec2{} || (part.x + part.size().x <= pixels.x && part.y + part.size().y <= pixels.y);
    }
};

/// Of a picture or a Tiled map, without decoding anything.
PictureFacts factsOfPicture(const std::filesystem::path& file);

}  // namespace b2scene
