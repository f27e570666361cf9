#pragma once

#include <QWidget>
#include <vector>

// Qt's own order is that in which the widgets joined their window.
namespace b2scene::editor {

/// The controls that take the focus from Tab, in the order in which the layout and those within it hold them.
std::vector<QWidget*> controlsIn(const QLayout& layout);

/// Makes Tab go from `first` through the controls.
void chainTabOrder(QWidget* first, const std::vector<QWidget*>& controls);

}  // namespace b2scene::editor
