#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "app/editor/play/player.h"

namespace b2scene::editor {

/// The track, with the transport buttons, where the cursor is, what the recording takes, and a replay's progress.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Player& player, const QList<QAction*>& transport);

private:
    void showRun();

    Player& player_;
    QLabel* position_ = new QLabel;
    QLabel* memory_ = new QLabel;
    QProgressBar* progress_ = new QProgressBar;
    QToolButton* cancel_ = new QToolButton;
};

}  // namespace b2scene::editor
