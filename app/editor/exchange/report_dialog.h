#pragma once

#include <QString>

#include "model/base/text.h"

class QWidget;

namespace b2scene::editor {

/// What an import or an export changed or left out, as plain text. It is not modal, so the scene can be looked at
/// beside it.
void showReport(QWidget& window, const QString& summary, const Names& notes);

}  // namespace b2scene::editor
