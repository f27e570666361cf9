#pragma once

#include <map>
#include <tuple>

#include "model/base/pixel_rect.h"
#include "render/sheet.h"

namespace b2scene::render {

/// Cuts parts out of pictures, at about the size at which they are drawn, and packs the small ones into shared sheets.
/// So sprites of many files are drawn in one call, without mipmaps, and no tile takes on the colour of its neighbour.
class Atlas {
public:
    /// The part lies within the picture. `shown` is its size in device pixels.
    const Sprite& sprite(const QImage& picture, PixelRect part, Vec2 shown);

    /// Between two frames: starts afresh if it holds too much.
    void trim();

private:
    using Key = std::tuple<qint64, PixelRect, int, int>;  // the picture, its part, and the size of the sprite

    Sprite pack(const QImage& picture);

    std::map<Key, Sprite> sprites_;
    std::shared_ptr<QImage> open_;  // the shared sheet that has room
    QPoint next_;
    int rowHeight_ = 0;
    qint64 bytesHeld_ = 0;
};

}  // namespace b2scene::render
