#pragma once

#include <compare>

#include "model/base/vec2.h"

namespace b2scene {

/// A part of a picture, from its top left corner.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 1;
    int height = 1;

    Vec2 size() const { return {static_cast<double>(width), static_cast<double>(height)}; }
    auto operator<=>(const PixelRect&) const = default;
};

}  // namespace b2scene
