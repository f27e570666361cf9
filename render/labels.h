#pragma once

#include <QCache>
#include <QString>

#include "render/sheet.h"

namespace b2scene::render {

/// Text as white pictures. QPainter's text over OpenGL would be missing from screenshots.
class Labels {
public:
    /// Plain text, of one line or several.
    Sheet picture(const QString& text, double pixelRatio);

private:
    QCache<QString, Sheet> pictures_{512};
};

}  // namespace b2scene::render
