#pragma once

#include <QPointer>
#include <QTreeWidget>

#include "app/editor/files/file_commands.h"
#include "app/editor/files/project_census.h"
#include "app/editor/play/player.h"
#include "model/play/scene_list.h"

namespace b2scene::editor {

/// Lists the levels of the open scene's project with their problems, or else its folder, and the examples. A scene that
/// it opens while another plays starts playing too.
class SceneBrowser : public QTreeWidget {
    Q_OBJECT

public:
    SceneBrowser(Workspace& workspace, FileCommands& files, const ProjectCensus& census, Player& player);

    void openNeighbour(Neighbour which);

private:
    void refresh();
    SceneList listOwnScenes();
    void showProblems();
    void list(const SceneList& scenes, const QString& groupTip);
    void openItem(const QTreeWidgetItem* item);
    void open(const std::filesystem::path& path);

    Workspace& workspace_;
    FileCommands& files_;
    const ProjectCensus& census_;
    Player& player_;
    SceneList own_;  // they stay listed while the examples are browsed
    SceneList examples_;
    QPointer<Document> glanced_;  // opened from here; the next takes its tab unless it was edited
};

}  // namespace b2scene::editor
