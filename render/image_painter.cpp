#include "render/image_painter.h"

#include "render/brush.h"
#include "render/map_painter.h"

namespace b2scene::render {

void paintImage(Canvas& canvas, const Image& image, const Pose& frame, double opacity, double pixelsPerMeter,
                Pictures& pictures) {
    const Pictures::Entry& art = pictures.entry(image.file);
    const Vec2 size = image.size ? *image.size : pictures.sizeOf(image, pixelsPerMeter);
    const Pose pose = frame.toWorld(image.angle == 0 ? Pose{image.center} : Pose::at(image.center, image.angle));
    const Vec2 pixels = image.source && !art.map ? image.source->size() : art.pixels;
    const bool isOutside = image.source && (image.source->x >= art.pixels.x || image.source->y >= art.pixels.y);
    if (!art.map && (art.picture.isNull() || isOutside)) return paintMissing(canvas, pose, size, theme::kWarning);
    if (!(size.x > 0 && size.y > 0 && pixels.x > 0 && pixels.y > 0) || opacity * image.opacity <= 0) return;

    const bool repeats = image.repeat && !art.map;
    const Vec2 ofOne = repeats ? naturalSizeOf(image, art.pixels, pixelsPerMeter) : size;
    const Affine toMetres = Affine::stretch({ofOne.x / pixels.x, ofOne.y / pixels.y});
    if (!std::isnormal(toMetres.areaFactor())) return;
    const Affine place = toMetres.then(Affine::shift(size / -2))
                             .then(Affine::stretch({image.flip ? -1.0 : 1.0, -1}))
                             .then(Affine::toWorld(pose));
    const Brush brush{canvas, pictures.atlas(), image.tint.withOpacity(std::min(image.opacity, 1.0) * opacity),
                      image.smooth};
    if (art.map) return paintMap(brush, *art.map, image.mapLayer, place, pictures);
    if (repeats) return brush.repeat(art.picture, image.source, place, {{}, toMetres.inverse()(size)});
    brush.press(brush.stampOf(art.picture, image.source, place));
}

void paintMissing(Canvas& canvas, const Pose& pose, Vec2 size, Color color) {
    const std::array<Vec2, 4> corners = Bounds{size / -2, size / 2}.corners();
    const Stroke stroke{color.withOpacity(0.7), 1, Pattern::Dashed};
    canvas.box(pose, size, {color.withOpacity(0.08)});
    canvas.loop(corners, stroke, pose);
    canvas.path(std::array{corners[0], corners[2]}, stroke, pose);
    canvas.path(std::array{corners[1], corners[3]}, stroke, pose);
}

}  // namespace b2scene::render
