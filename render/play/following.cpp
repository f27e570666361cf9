#include "render/play/following.h"

namespace b2scene::render {
namespace {

constexpr Vec2 kRestingShare{0.05, 0.15};  // of the view, each way from its middle
constexpr Vec2 kFarthestShare{0.35, 0.35};
constexpr Seconds kFollowingLag{0.2};
constexpr Seconds kLookAhead{0.45};

}  // namespace

Camera following(Camera camera, Vec2 point, Vec2 velocity, Seconds elapsed) {
    const Vec2 ahead = point + Vec2{velocity.x * kLookAhead.count(), 0};
    if (!std::isfinite(ahead.x + ahead.y)) return camera;
    const Vec2 view = camera.visible().size();
    const auto excess = [&](Vec2 of, Vec2 share) {
        const Vec2 offset = of - camera.center;
        return offset - Vec2{std::clamp(offset.x, -view.x * share.x, view.x * share.x),
                             std::clamp(offset.y, -view.y * share.y, view.y * share.y)};
    };
    camera.center = camera.center + excess(ahead, kRestingShare) * (1 - std::exp(-elapsed / kFollowingLag));
    camera.center = camera.center + excess(point, kFarthestShare);
    return camera;
}

Camera keptWithin(Camera camera, const Bounds& art, Vec2 point) {
    constexpr double kGive = 3;  // m of room for each that the point is outside
    if (art.empty() || !std::isfinite(point.x + point.y)) return camera;
    const auto kept = [&](double Vec2::*axis) {
        const double outside = std::max({0.0, art.lower.*axis - point.*axis, point.*axis - art.upper.*axis});
        const double slack = std::max(0.0, (art.size().*axis - camera.visible().size().*axis) / 2 + outside * kGive);
        return std::clamp(camera.center.*axis, art.center().*axis - slack, art.center().*axis + slack);
    };
    camera.center = {kept(&Vec2::x), kept(&Vec2::y)};
    return camera;
}

}  // namespace b2scene::render
