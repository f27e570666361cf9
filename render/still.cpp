#include "render/still.h"

namespace b2scene::render {

void Still::paint(Canvas& canvas) const {
    const QSizeF size = QSizeF(picture.size()) / pixelRatio;
    const Vec2 upsideDown{camera.metres(size.width()), -camera.metres(size.height())};
    canvas.picture(picture, {camera.toWorld(QRectF({}, size).center())}, upsideDown, Color::fromRgb(0xFFFFFF));
}

}  // namespace b2scene::render
