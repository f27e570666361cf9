#pragma once

#include <QImage>
#include <memory>

#include "model/geometry/bounds.h"

namespace b2scene::render {

/// What becomes one texture: premultiplied RGBA. Its cacheKey() tells when it has changed.
using Sheet = std::shared_ptr<const QImage>;

/// A part of a sheet, in shares of its size from its top left.
struct Sprite {
    Sheet sheet;
    Bounds area{{0, 0}, {1, 1}};
};

enum class Filtering { Smooth, Sharp };

}  // namespace b2scene::render
