#pragma once

#include <QMainWindow>

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

class FileCommands;
class Player;
class Recovery;
class RecoveryOffer;

/// Assembles the features, and remembers the window's layout.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() { return *workbench_; }
    FileCommands& files() { return *files_; }
    Player& player() { return *player_; }
    /// If an editor has left unsaved work behind.
    void offerRecovery();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addLayoutCommands();
    void showTitle();

    Workspace workspace_;
    std::unique_ptr<Workbench> workbench_;
    FileCommands* files_ = nullptr;
    Recovery* recovery_ = nullptr;
    RecoveryOffer* recoveryOffer_ = nullptr;
    Player* player_ = nullptr;
    QByteArray firstLayout_;
};

}  // namespace b2scene::editor
