#pragma once

#include <filesystem>

#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// The File menu, and the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    explicit FileCommands(Workbench& bench);
    /// Close and Quit, which go below what other features add to the menu.
    void addClosingCommands();

    /// Each tells the user what went wrong, and says whether it succeeded. Saving may open a copy as the current tab.
    bool open(const std::filesystem::path& path);
    bool save(Document& document);
    bool saveAs(Document& document);
    bool close(Document& document);
    bool mayQuit();

    /// The scene that was open last time, or the first example.
    void openStartScene();

private:
    bool write(Document& document, const std::filesystem::path& path);
    void saveCurrent(bool (FileCommands::*how)(Document&));
    void addNewCommands(QMenu& menu);
    /// Asks about the unsaved work that would go with a tab.
    bool mayDiscard(Document& tab, project::Documents unsaved);
    QString startFolder() const;
    void listRecentFiles();
    void switchTab(int step);

    Workbench& bench_;
    QMenu* recentMenu_ = nullptr;
};

}  // namespace b2scene::editor
