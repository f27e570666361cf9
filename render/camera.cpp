#include "render/camera.h"

namespace b2scene::render {
namespace {

constexpr double kSmallestScale = 0.01;
constexpr double kLargestScale = 20000;

}  // namespace

void Camera::zoom(double factor, QPointF fixed) {
    const Vec2 anchor = toWorld(fixed);
    scale = std::clamp(scale * factor, kSmallestScale, kLargestScale);
    center = center + anchor - toWorld(fixed);
}

void Camera::frame(const Bounds& bounds) {
    constexpr double kFilledShare = 0.86;
    constexpr double kSmallestView = 2;  // m
    constexpr double kFarthest = 1e7;    // m; an invalid scene may reach further than can be drawn
    if (bounds.empty() || !Bounds::around({}, kFarthest).contains(bounds)) {
        *this = {.size = size};
        return;
    }
    center = bounds.center();
    const double fitting = std::min(size.width() / std::max(bounds.size().x, kSmallestView),
                                    size.height() / std::max(bounds.size().y, kSmallestView));
    scale = std::clamp(fitting * kFilledShare, kSmallestScale, kLargestScale);
}

}  // namespace b2scene::render
