#pragma once

#include <QIcon>

#include "model/base/color.h"

class QApplication;

namespace b2scene::editor {

/// The dark palette and the style sheet.
void applyLooks(QApplication& application);

/// By its name in resources/icons.
QIcon icon(const QString& name);
/// The same in another colour.
QIcon tintedIcon(const QString& name, Color color);
QIcon swatch(Color color);

}  // namespace b2scene::editor
