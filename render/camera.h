#pragma once

#include <QPointF>
#include <QSizeF>

#include "model/geometry/bounds.h"

namespace b2scene::render {

/// Maps metres, with y up, to logical pixels, with y down.
struct Camera {
    static constexpr double kNaturalScale = 40;  // pixels per metre at 100%

    Vec2 center{0, 4};
    double scale = kNaturalScale;
    QSizeF size{800, 600};

    bool operator==(const Camera&) const = default;

    QPointF toScreen(Vec2 world) const {
        return {size.width() / 2 + (world.x - center.x) * scale, size.height() / 2 - (world.y - center.y) * scale};
    }
    Vec2 toWorld(QPointF screen) const {
        return center + Vec2{screen.x() - size.width() / 2, size.height() / 2 - screen.y()} / scale;
    }
    double metres(double pixels) const { return pixels / scale; }
    Bounds visible() const { return Bounds::between(toWorld({0, 0}), toWorld({size.width(), size.height()})); }

    /// What is at `fixed` stays there.
    void zoom(double factor, QPointF fixed);
    /// The world moves by this many pixels.
    void pan(QPointF pixels) { center = center - Vec2{pixels.x(), -pixels.y()} / scale; }
    /// With nothing to frame, it shows the space above the origin.
    void frame(const Bounds& bounds);
};

}  // namespace b2scene::render
