#include "render/thumbnail.h"

#include <QPainter>

#include "model/edit/transform.h"
#include "model/geometry/shape_geometry.h"
#include "model/scene/layers.h"
#include "render/theme.h"

namespace b2scene::render {
namespace {

QTransform qtTransformOf(const Pose& pose) {
    return {pose.xAxis.x, pose.xAxis.y, -pose.xAxis.y, pose.xAxis.x, pose.origin.x, pose.origin.y};
}

void paintSmallImages(QPainter& painter, const Scene& scene, Pictures& pictures) {
    std::vector<ImageRef> images;
    for (ImageRef ref; scene.contains(ref); ++ref.index) images.push_back(ref);
    for (const BodyId id : scene.bodies().ids()) {
        for (ImageRef ref{id}; scene.contains(ref); ++ref.index) images.push_back(ref);
    }
    std::ranges::stable_sort(images, {}, [&scene](ImageRef ref) { return depthOf(scene, ref); });
    for (const ImageRef ref : images) {
        const Image& image = scene[ref];
        const Vec2 size = pictures.sizeOf(image, scene.settings.pixelsPerMeter);
        const Pose frame = ref.body ? poseOf(scene[*ref.body]) : Pose();
        painter.save();
        painter.setTransform(qtTransformOf(frame.toWorld(Pose::at(image.center, image.angle))), true);
        painter.scale(image.flip ? -size.x : size.x, -size.y);
        painter.setOpacity(image.opacity);
        painter.drawImage(QRectF(-0.5, -0.5, 1, 1), pictures.picture(image.file));
        painter.restore();
    }
}

void paintSmallShape(QPainter& painter, const Body& body, const Fixture& fixture, Color color) {
    const Contour contour = contourOf(fixture.shape);
    QPolygonF points;
    for (const Vec2 point : contour.points) points << qtTransformOf(poseOf(body)).map(QPointF(point.x, point.y));
    QPen pen(toQColor(color.withOpacity(body.images.empty() ? 1 : 0.3)), 1.2);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setBrush(toQColor(color.withOpacity(body.images.empty() && !isLine(fixture.shape) ? 0.45 : 0)));
    contour.closed ? painter.drawPolygon(points) : painter.drawPolyline(points);
}

}  // namespace

QImage thumbnailOf(const Scene& scene, const Matrix& matrix, Pictures& pictures, int pixels) {
    QImage thumbnail(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    thumbnail.fill(Qt::transparent);
    Selection all(scene.bodies().ids().begin(), scene.bodies().ids().end());
    for (ImageRef ref; scene.contains(ref); ++ref.index) all.insert(ref);
    const Bounds bounds = edit::boundsOf(
        scene, all, [&](const Image& image) { return pictures.sizeOf(image, scene.settings.pixelsPerMeter); });
    const double scale = 0.86 * pixels / std::max(bounds.size().x, bounds.size().y);
    if (bounds.empty() || !std::isnormal(scale)) return thumbnail;

    QPainter painter(&thumbnail);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(pixels / 2.0, pixels / 2.0);
    painter.scale(scale, -scale);
    painter.translate(-bounds.center().x, -bounds.center().y);
    paintSmallImages(painter, scene, pictures);
    for (const BodyId id : scene.bodies().ids()) {
        for (const Fixture& fixture : scene[id].fixtures)
            paintSmallShape(painter, scene[id], fixture, matrix.colorOf(matrix.filterOf(fixture)));
    }
    return thumbnail;
}

}  // namespace b2scene::render
