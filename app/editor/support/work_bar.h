#pragma once

#include <QElapsedTimer>
#include <QProgressBar>
#include <QTimer>

namespace b2scene::editor {

/// Shows how far work on the window's own thread has come, in front of its parent's other children. It paints without
/// the event loop, so no timer or input meets the work half done. It goes when the event loop runs again.
class WorkBar : public QProgressBar {
    Q_OBJECT

public:
    explicit WorkBar(QWidget* parent);

    /// At 0 it also paints whatever else is waiting for that, so that later it paints only itself.
    void showShare(double share);

private:
    QElapsedTimer sincePainted_;
    QTimer hider_;
};

}  // namespace b2scene::editor
