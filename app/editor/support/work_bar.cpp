#include "app/editor/support/work_bar.h"

#include <QCoreApplication>

namespace b2scene::editor {

WorkBar::WorkBar(QWidget* parent) : QProgressBar(parent) {
    setObjectName("workBar");
    setAccessibleName(tr("Progress"));
    setFormat(tr("Working… %p%"));
    setAutoFillBackground(true);
    hide();
    hider_.setSingleShot(true);
    hider_.callOnTimeout(this, &QWidget::hide);
}

void WorkBar::showShare(double share) {
    constexpr int kRepaintInterval = 200;  // ms; without a GPU, each one takes Qt a tenth of that
    if (share > 0 && !sincePainted_.hasExpired(kRepaintInterval)) return;
    setGeometry(parentWidget()->rect().marginsRemoved({2, 2, parentWidget()->width() / 4, 2}));
    raise();
    show();
    setValue(qRound(share * 100));
    // Beside an OpenGL widget, repaint() may be put off.
    update();
    QCoreApplication::sendPostedEvents(window(), QEvent::UpdateRequest);
    sincePainted_.start();
    hider_.start(0);
}

}  // namespace b2scene::editor
