#include "render/brush.h"

namespace b2scene::render {
namespace {

PixelRect wholeOf(const QImage& picture) {
    return {0, 0, picture.width(), picture.height()};
}

Affine unitSquareTo(const Bounds& bounds) {
    return Affine::stretch(bounds.size()).then(Affine::shift(bounds.lower));
}

Bounds boundsOfRect(PixelRect rect) {
    const Vec2 corner{1.0 * rect.x, 1.0 * rect.y};
    return {corner, corner + rect.size()};
}

}  // namespace

Brush::Stamp Brush::stampOf(const QImage& picture, std::optional<PixelRect> part, const Affine& place) const {
    const Bounds wanted = boundsOfRect(part.value_or(wholeOf(picture)));
    const Bounds there = wanted.within(boundsOfRect(wholeOf(picture)));
    if (!(there.size().x > 0 && there.size().y > 0)) return {};
    const PixelRect cut{static_cast<int>(there.lower.x), static_cast<int>(there.lower.y),
                        static_cast<int>(there.size().x), static_cast<int>(there.size().y)};
    const Affine square = unitSquareTo(there).then(Affine::shift(-wanted.lower)).then(place);
    const Vec2 shown = Vec2{length(square.xAxis), length(square.yAxis)} * canvas.deviceScale();
    // From afar, sharp pixels would only flicker.
    const bool isSharp = !smooth && std::min(shown.x / cut.width, shown.y / cut.height) > 0.99;
    // The atlas has smoothed so small a one down to about that size, and filtering it again would not show.
    constexpr double kSmallestFiltered = 10;  // device pixels
    const bool isTiny = std::max(shown.x, shown.y) < std::min({kSmallestFiltered, 1.0 * cut.width, 1.0 * cut.height});
    return {&atlas.sprite(picture, cut, shown), square, isSharp || isTiny ? Filtering::Sharp : Filtering::Smooth};
}

void Brush::press(const Stamp& stamp, Vec2 shift) const {
    if (stamp.sprite)
        canvas.picture(*stamp.sprite, {stamp.place.xAxis, stamp.place.yAxis, stamp.place.offset + shift}, tint,
                       stamp.filtering);
}

void Brush::repeat(const QImage& picture, std::optional<PixelRect> part, const Affine& place,
                   const Bounds& area) const {
    constexpr double kSmallestCopy = 4;  // device pixels; smaller ones are drawn as fewer and larger ones
    const Bounds shown = area.within(canvas.camera().visible().mapped(place.inverse()));
    const Vec2 pixels = part.value_or(wholeOf(picture)).size();
    const auto coarseness = [&](double side, Vec2 axis) {
        return std::max(1.0, kSmallestCopy / (side * length(axis) * canvas.deviceScale()));
    };
    const Affine coarser = Affine::stretch({coarseness(pixels.x, place.xAxis), coarseness(pixels.y, place.yAxis)});
    const Vec2 step = coarser(pixels);
    const Bounds copies = shown.mapped(Affine::stretch(step).inverse());
    const Stamp stamp = stampOf(picture, part, coarser.then(place));
    if (!stamp.sprite || !(shown.size().x > 0 && shown.size().y > 0 && length(copies.size()) < 1e4)) return;

    const Affine toUnits = place.then(stamp.place.inverse());
    const Vec2 first{std::floor(copies.lower.x), std::floor(copies.lower.y)};
    for (int row = 0; row < copies.upper.y - first.y; ++row) {
        for (int column = 0; column < copies.upper.x - first.x; ++column) {
            const Vec2 corner = Affine::stretch(step)(first + Vec2{1.0 * column, 1.0 * row});
            const Bounds used =
                Bounds{{0, 0}, {1, 1}}.within(Bounds{area.lower - corner, area.upper - corner}.mapped(toUnits));
            if (used.size().x <= 0 || used.size().y <= 0) continue;
            const Sprite piece{stamp.sprite->sheet, used.mapped(unitSquareTo(stamp.sprite->area))};
            press({&piece, unitSquareTo(used).then(stamp.place), stamp.filtering}, place.ofVector(corner));
        }
    }
}

}  // namespace b2scene::render
