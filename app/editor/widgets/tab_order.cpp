#include "app/editor/widgets/tab_order.h"

#include <QLayout>

namespace b2scene::editor {

std::vector<QWidget*> controlsIn(const QLayout& layout) {
    std::vector<QWidget*> found;
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            found.push_back(widget);
        } else if (const QLayout* inner = widget ? widget->layout() : item->layout()) {
            std::ranges::copy(controlsIn(*inner), std::back_inserter(found));
        }
    }
    return found;
}

void chainTabOrder(QWidget* first, const std::vector<QWidget*>& controls) {
    for (QWidget* control : controls) {
        if (control != first) QWidget::setTabOrder(std::exchange(first, control), control);
    }
}

}  // namespace b2scene::editor
