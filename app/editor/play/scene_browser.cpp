#include "app/editor/play/scene_browser.h"

#include "app/editor/support/controls.h"
#include "app/editor/support/empty_hint.h"
#include "app/editor/support/examples.h"
#include "app/editor/support/qt_text.h"
#include "model/base/files.h"

namespace b2scene::editor {
namespace {

constexpr int kScenePathRole = Qt::UserRole;

}  // namespace

SceneBrowser::SceneBrowser(Workspace& workspace, FileCommands& files, Player& player)
    : workspace_(workspace), files_(files), player_(player), examples_(scenesBelow(examplesFolder())) {
    describe(*this, "sceneBrowser", tr("Scenes"), tr("The scenes in the open scene's folder, and the examples"));
    hintWhenEmpty(*this, [] { return tr("Open or save a scene to list its folder here."); });
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    connect(this, &QTreeWidget::itemClicked, this, &SceneBrowser::openItem);
    connect(this, &QTreeWidget::itemActivated, this, &SceneBrowser::openItem);
    // Queued, because opening a scene from an item's own signal must not destroy the item.
    connect(&workspace, &Workspace::currentChanged, this, &SceneBrowser::refresh, Qt::QueuedConnection);
    connect(&workspace, &Workspace::fileChanged, this, &SceneBrowser::refresh, Qt::QueuedConnection);
    list(examples_, tr("Examples"));
}

void SceneBrowser::openNeighbour(Neighbour which) {
    refresh();
    const std::filesystem::path& path = workspace_.current().path();
    const bool inOwnFolder = !path.empty() && !isExample(path);
    if (const auto neighbour = neighbourOf(inOwnFolder ? own_ : examples_, path, which)) open(*neighbour);
}

void SceneBrowser::refresh() {
    const std::filesystem::path& path = workspace_.current().path();
    if (!path.empty() && !isExample(path)) ownFolder_ = folderOf(path);
    if (SceneList own = ownFolder_ ? scenesIn(*ownFolder_) : SceneList(); own != own_) {
        own_ = std::move(own);
        clear();
        list(own_, pathToQt(*ownFolder_));
        list(examples_, tr("Examples"));
    }
    QTreeWidgetItem* current = nullptr;
    for (QTreeWidgetItemIterator item(this); *item && !current; ++item) {
        std::error_code error;
        if (std::filesystem::equivalent(toPath((*item)->data(0, kScenePathRole).toString()), path, error))
            current = *item;
    }
    setCurrentItem(current);
}

void SceneBrowser::list(const SceneList& scenes, const QString& groupTip) {
    QTreeWidgetItem* group = nullptr;
    for (const ListedScene& scene : scenes) {
        if (!group || group->text(0) != toQt(scene.category)) {
            group = new QTreeWidgetItem(this, {toQt(scene.category)});
            group->setFlags(Qt::ItemIsEnabled);
            group->setForeground(0, palette().placeholderText());
            group->setToolTip(0, plainTip(groupTip));
            group->setExpanded(true);
        }
        auto* item = new QTreeWidgetItem(group, {toQt(scene.name)});
        item->setData(0, kScenePathRole, pathToQt(scene.path));
        item->setToolTip(0, plainTip(pathToQt(scene.path)));
    }
}

void SceneBrowser::openItem(const QTreeWidgetItem* item) {
    if (item->parent()) open(toPath(item->data(0, kScenePathRole).toString()));
}

void SceneBrowser::open(const std::filesystem::path& path) {
    const Document* known = workspace_.find(path);
    if (known == &workspace_.current()) return;
    const bool wasPlaying = player_.isPlaying();
    const bool wasRunning = player_.run() != nullptr;
    workspace_.finishInput();
    if (!files_.open(path)) return;
    if (!known) {
        Document* last = std::exchange(glanced_, &workspace_.current());
        if (last && last->history().count() == 0) workspace_.close(*last);
    }
    if (wasRunning && player_.start() && wasPlaying) player_.play();
}

}  // namespace b2scene::editor
