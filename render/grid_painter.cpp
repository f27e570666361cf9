#include "render/grid_painter.h"

#include <QLocale>

namespace b2scene::render {
namespace {

/// A round multiple of the step that is at least this many pixels long.
double spacingOf(const Camera& camera, double step, double pixels) {
    double spacing = step;
    while (spacing < camera.metres(pixels)) {
        // 0.25 leads to 0.5 and 1, and 0.1 to 0.5 and 1, so both go on to 5, 10, 50.
        const double leadingDigits = spacing / std::pow(10, std::floor(std::log10(spacing * 1.0001)));
        spacing *= std::abs(leadingDigits - 1) < 0.01 || std::abs(leadingDigits - 2) < 0.01 ? 5 : 2;
    }
    return spacing;
}

template <class Visit>
void forEachLine(const Camera& camera, double spacing, Visit visit) {
    const Bounds view = camera.visible();
    for (const auto& [orientation, axis] : {std::pair(Qt::Vertical, &Vec2::x), std::pair(Qt::Horizontal, &Vec2::y)}) {
        const double first = std::ceil(view.lower.*axis / spacing);
        const int count = static_cast<int>(view.size().*axis / spacing);
        for (int i = 0; i <= count; ++i) visit(orientation, (first + i) * spacing + 0.0);
    }
}

constexpr double kMinorGap = 9;   // pixels
constexpr double kMajorGap = 56;  // pixels

}  // namespace

void paintGrid(Canvas& canvas, double step, GridLines lines) {
    const Camera& camera = canvas.camera();
    if (lines == GridLines::All)
        canvas.rules(spacingOf(camera, step, kMinorGap),
                     canvas.isOverArt() ? theme::kMinorGridOverArt : theme::kMinorGrid);
    forEachLine(camera, spacingOf(camera, step, kMajorGap), [&](Qt::Orientation way, double at) {
        canvas.rule(way, at, canvas.isOverArt() ? theme::kMajorGridOverArt : theme::kMajorGrid);
    });
    for (auto [way, color] : {std::pair(Qt::Horizontal, theme::kXAxis), std::pair(Qt::Vertical, theme::kYAxis)}) {
        if (canvas.isOverArt()) color.alpha = 200;
        canvas.rule(way, 0, color);
    }
}

void paintGridLabels(Canvas& canvas, double step) {
    constexpr double kMargin = 3;   // pixels
    constexpr double kCorner = 28;  // pixels left free, where the two rows would meet
    const Camera& camera = canvas.camera();
    const Color color = canvas.isOverArt() ? theme::kText : theme::kFaintText.withOpacity(0.6);
    forEachLine(camera, spacingOf(camera, step, kMajorGap), [&](Qt::Orientation way, double at) {
        const QString label = QLocale().toString(at, 'g', 8);
        const QPointF screen = camera.toScreen({at, at});
        if (way == Qt::Vertical && screen.x() > kCorner) {
            canvas.text({screen.x() + kMargin, camera.size.height() - kMargin}, label, color, Qt::AlignBottom);
        } else if (way == Qt::Horizontal && screen.y() < camera.size.height() - kCorner) {
            canvas.text({kMargin, screen.y()}, label, color, Qt::AlignBottom);
        }
    });
}

}  // namespace b2scene::render
