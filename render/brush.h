#pragma once

#include "render/atlas.h"
#include "render/canvas.h"

namespace b2scene::render {

/// Puts parts of pictures on a canvas. Each `place` leads from the pixels of the part, with y down, to the world.
struct Brush {
    Canvas& canvas;
    Atlas& atlas;
    Color tint;
    bool smooth = true;

    /// What is worked out once for a part that is drawn many times.
    struct Stamp {
        const Sprite* sprite = nullptr;  // null if nothing of the part lies in its picture
        Affine place;                    // of the unit square
        Filtering filtering = Filtering::Smooth;
    };

    Stamp stampOf(const QImage& picture, std::optional<PixelRect> part, const Affine& place) const;
    void press(const Stamp& stamp, Vec2 shift = {}) const;

    /// Copies of the part, one of which lies at `place`, over an area in the same pixels.
    void repeat(const QImage& picture, std::optional<PixelRect> part, const Affine& place, const Bounds& area) const;
};

}  // namespace b2scene::render
