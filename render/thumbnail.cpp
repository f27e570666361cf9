#include "render/thumbnail.h"

#include <QPainter>

#include "model/edit/transform.h"
#include "model/geometry/shape_geometry.h"
#include "render/scene_painter.h"

namespace b2scene::render {
namespace {

QTransform qtTransformOf(const Pose& pose) {
    return {pose.xAxis.x, pose.xAxis.y, -pose.xAxis.y, pose.xAxis.x, pose.origin.x, pose.origin.y};
}

/// The pictures of a batch, without their tint's colour.
void paintWithoutGl(QPainter& painter, const Batch& batch) {
    const auto pointOf = [](std::array<float, 2> point) { return QPointF(point[0], point[1]); };
    for (std::size_t index = 0; index < batch.runs.size(); ++index) {
        const Batch::Run& run = batch.runs[index];
        if (!run.sheet) continue;
        painter.setRenderHint(QPainter::SmoothPixmapTransform, run.filtering == Filtering::Smooth);
        const QTransform toPixels = QTransform::fromScale(run.sheet->width(), run.sheet->height());
        for (const Quad& quad : batch.quadsOf(index)) {
            const QPointF corner = pointOf(quad[0].position);
            const QPointF across = pointOf(quad[1].position) - corner;
            const QPointF down = pointOf(quad[3].position) - corner;
            painter.setTransform({across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()});
            painter.setOpacity(quad[0].fill.alpha / 255.0);
            const QRectF source = toPixels.mapRect(QRectF(pointOf(quad[0].local), pointOf(quad[2].local)));
            painter.drawImage(QRectF(0, 0, 1, 1), *run.sheet, source);
        }
    }
    painter.setOpacity(1);
}

void paintSmallShape(QPainter& painter, const Body& body, const Fixture& fixture, Color color, bool isOverArt) {
    constexpr int kLargestIcon = 256;  // pixels; in one, a body is known by its picture and not by its outline
    const Contour contour = contourOf(fixture.shape);
    QPolygonF points;
    for (const Vec2 point : contour.points) points << qtTransformOf(poseOf(body)).map(QPointF(point.x, point.y));
    const auto stroke = [&](Color of, double width) {
        QPen pen(toQColor(of), width);
        pen.setCosmetic(true);
        painter.setPen(pen);
        contour.closed ? painter.drawPolygon(points) : painter.drawPolyline(points);
    };
    const bool isBold = isOverArt && (body.images.empty() || painter.device()->width() > kLargestIcon);
    painter.setBrush(Qt::NoBrush);
    if (isBold) stroke(theme::kCanvas, 3.6);
    painter.setBrush(toQColor(color.withOpacity(body.images.empty() && !isLine(fixture.shape) ? 0.45 : 0)));
    stroke(color.withOpacity(body.images.empty() || isBold ? 1 : 0.3), isBold ? 1.8 : 1.2);
}

}  // namespace

QImage thumbnailOf(const Scene& scene, const Matrix& matrix, Pictures& pictures, QSize pixels) {
    QImage thumbnail(pixels, QImage::Format_ARGB32_Premultiplied);
    thumbnail.fill(Qt::transparent);
    Selection all(scene.bodies().ids().begin(), scene.bodies().ids().end());
    for (ImageRef ref; scene.contains(ref); ++ref.index) all.insert(ref);
    const Bounds bounds = edit::boundsOf(
        scene, all, [&](const Image& image) { return pictures.sizeOf(image, scene.settings.pixelsPerMeter); });
    const double scale = 0.9 * std::min(pixels.width() / bounds.size().x, pixels.height() / bounds.size().y);
    if (bounds.empty() || !std::isnormal(scale)) return thumbnail;

    Canvas canvas;
    canvas.begin({bounds.center(), scale, pixels}, 1);
    paintImages(
        canvas, scene, scene.bodies().ids(), [&scene](BodyId id) { return BodyState{poseOf(scene[id])}; }, pictures);
    QPainter painter(&thumbnail);
    paintWithoutGl(painter, canvas.batch());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(QTransform::fromTranslate(pixels.width() / 2.0, pixels.height() / 2.0)
                             .scale(scale, -scale)
                             .translate(-bounds.center().x, -bounds.center().y));
    for (const BodyId id : scene.bodies().ids()) {
        for (const Fixture& fixture : scene[id].fixtures)
            paintSmallShape(painter, scene[id], fixture, matrix.colorOf(matrix.filterOf(fixture)), canvas.isOverArt());
    }
    return thumbnail;
}

}  // namespace b2scene::render
