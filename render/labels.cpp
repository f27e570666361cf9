#include "render/labels.h"

#include <QFontMetrics>
#include <QPainter>

namespace b2scene::render {

Sheet Labels::picture(const QString& text, double pixelRatio) {
    if (const Sheet* known = pictures_.object(text); known && (*known)->devicePixelRatio() == pixelRatio) return *known;

    constexpr QSize kLargest(2000, 2000);
    const QFont font;
    const QSize size = (QFontMetrics(font).size(0, text) + QSize(2, 0)).boundedTo(kLargest);
    QImage image(size * pixelRatio, QImage::Format_RGBA8888_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRect({1, 0}, size), 0, text);
    painter.end();
    Sheet sheet = std::make_shared<const QImage>(std::move(image));
    pictures_.insert(text, new Sheet(sheet));
    return sheet;
}

}  // namespace b2scene::render
