#pragma once

#include <span>
#include <type_traits>

#include "model/scene/shape.h"

namespace b2scene {

/// The shape's `points`, mutable if the shape is. A circle and a box have none.
template <class AnyShape>
auto pointsOf(AnyShape& shape) {
    using Span = std::span<std::conditional_t<std::is_const_v<AnyShape>, const Vec2, Vec2>>;
    return std::visit(
        [](auto& kind) {
            if constexpr (requires { kind.points; }) return Span(kind.points);
            return Span();
        },
        shape);
}

}  // namespace b2scene
