#pragma once

class QWidget;

namespace b2scene::editor {

/// Dragging the label steps the number fields in `content`: sideways the first, and up or down a second. It does
/// nothing where there are none, or more than two.
void stepByDragging(QWidget& label, const QWidget& content);

}  // namespace b2scene::editor
