#include "app/editor/support/when_idle.h"

#include <QApplication>
#include <QTimer>

#include "app/editor/support/long_work.h"

namespace b2scene::editor {

bool isUserBusy() {
    return QGuiApplication::mouseButtons() != Qt::NoButton || QApplication::activeModalWidget() ||
           QApplication::activePopupWidget() || isLongWorkRunning();
}

void whenIdle(QObject* context, std::function<void()> change) {
    constexpr std::chrono::milliseconds kWhileBusy(200);
    QTimer::singleShot(isUserBusy() ? kWhileBusy : std::chrono::milliseconds(0), context,
                       [context, change = std::move(change)] { isUserBusy() ? whenIdle(context, change) : change(); });
}

}  // namespace b2scene::editor
