#pragma once

#include <QLabel>
#include <QStatusBar>
#include <QTimer>

#include "app/editor/viewport/viewport.h"

namespace b2scene::editor {

/// What the tool does next, or for a while a notice; then the mouse position, the zoom and the frame time.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, Viewport& viewport);

private:
    QLabel* addReading(const QString& widest, const QString& tip);
    void showNotice(const QString& text, const QString& style);
    void showReadings();

    Viewport& viewport_;
    QLabel* hint_ = new QLabel;
    QLabel* notice_ = new QLabel;
    QLabel* position_;
    QLabel* zoom_;
    QLabel* frameTime_;
    QTimer noticeTimer_;
};

}  // namespace b2scene::editor
