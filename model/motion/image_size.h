#pragma once

#include <functional>

#include "model/scene/image.h"

namespace b2scene::edit {

/// Tells the size in metres at which an image that sets none is drawn. Only the editor can read pictures.
using NaturalSize = std::function<Vec2(const Image&)>;

/// Nothing if the image sets no size and there is nobody to ask.
inline std::optional<Vec2> sizeOf(const Image& image, const NaturalSize& naturalSize) {
    return image.size || !naturalSize ? image.size : naturalSize(image);
}

}  // namespace b2scene::edit
