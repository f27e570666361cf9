#pragma once

#include <QCache>
#include <QImage>
#include <QString>

namespace b2scene::render {

/// Text as white pictures. QPainter's text over OpenGL would be missing from screenshots.
class Labels {
public:
    /// Plain text, of one line or several.
    QImage picture(const QString& text, double pixelRatio);

private:
    QCache<QString, QImage> pictures_{512};
};

}  // namespace b2scene::render
