#include "app/editor/play/panel_hider.h"

#include <QDockWidget>
#include <QEvent>

namespace b2scene::editor {

PanelHider::PanelHider(QMainWindow& window, QObject* parent) : QObject(parent), window_(window) {
    window.installEventFilter(this);
}

void PanelHider::toggle() {
    const QList<QDockWidget*> docks = shownDocks();
    if (docks.empty()) return restore();
    layout_ = window_.saveState();
    for (QDockWidget* dock : docks) dock->hide();
}

void PanelHider::restore() {
    const QByteArray layout = std::exchange(layout_, {});
    if (!layout.isEmpty() && shownDocks().empty()) window_.restoreState(layout);
}

bool PanelHider::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close) restore();
    return false;
}

QList<QDockWidget*> PanelHider::shownDocks() const {
    QList<QDockWidget*> docks = window_.findChildren<QDockWidget*>();
    docks.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
    return docks;
}

}  // namespace b2scene::editor
