#include "app/editor/play/key_names.h"

#include <QKeySequence>

#include "model/scene/keys.h"

namespace b2scene::editor {

std::optional<std::string> nameOfKey(int key) {
    switch (key) {
        case Qt::Key_Shift: return "Shift";
        case Qt::Key_Control: return "Ctrl";
        case Qt::Key_Alt: return "Alt";
        case Qt::Key_PageUp: return "PageUp";
        case Qt::Key_PageDown: return "PageDown";
        default: return canonicalKey(QKeySequence(key).toString().toStdString());
    }
}

}  // namespace b2scene::editor
