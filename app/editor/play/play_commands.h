#pragma once

#include "app/editor/play/panel_hider.h"
#include "app/editor/play/play_view.h"

namespace b2scene::editor {

/// The Simulation menu, Play's part of the toolbar, and the testbed's keys.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(Workbench& bench, Player& player, PlayView& view);

    /// For the buttons beside the timeline.
    QList<QAction*> timelineActions() const { return {toStart_, stepBack_, play_, step_, toEnd_}; }

private:
    QAction* add(const Command& command, std::function<void()> run);
    QAction* addForRun(const Command& command, std::function<void()> run);
    void addTransport();
    void addSpeeds();
    void addOverlays();
    void addPreviews();
    void addSceneCommands();
    void addTestbedKeys();
    void keepPose();
    void showPlayOrPause();

    Workbench& bench_;
    Player& player_;
    PlayView& view_;
    QMenu& menu_;
    PanelHider* hider_;
    QAction* play_ = nullptr;
    QAction* step_ = nullptr;
    QAction* stepBack_ = nullptr;
    QAction* toStart_ = nullptr;
    QAction* toEnd_ = nullptr;
    std::optional<bool> showsPause_;
};

}  // namespace b2scene::editor
