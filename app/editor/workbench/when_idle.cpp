#include "app/editor/workbench/when_idle.h"

#include <QApplication>
#include <QTimer>

#include "app/editor/workbench/long_work.h"

namespace b2scene::editor {

bool isUserBusy() {
    return QGuiApplication::mouseButtons() != Qt::NoButton || QApplication::activeModalWidget() ||
           QApplication::activePopupWidget() || isLongWorkRunning();
}

void whenIdle(QObject* context, const std::function<void()>& change) {
    constexpr std::chrono::milliseconds kWhileBusy(200);
    if (!isUserBusy()) return change();
    QTimer::singleShot(kWhileBusy, context, [context, change] { whenIdle(context, change); });
}

}  // namespace b2scene::editor
