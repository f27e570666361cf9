#include "app/editor/play/scene_browser.h"

#include <QHeaderView>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "model/base/files.h"

namespace b2scene::editor {
namespace {

constexpr int kScenePathRole = Qt::UserRole;

}  // namespace

SceneBrowser::SceneBrowser(Workspace& workspace, FileCommands& files, const ProjectCensus& census, Player& player)
    : workspace_(workspace), files_(files), census_(census), player_(player), examples_(scenesBelow(examplesFolder())) {
    describe(*this, "sceneBrowser", tr("Scenes"),
             tr("The levels of the open scene's project or folder, and the examples"));
    hintWhenEmpty(*this, [] { return tr("Open or save a scene to list its folder here."); });
    setHeaderHidden(true);
    setColumnCount(2);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setUniformRowHeights(true);
    setIndentation(14);
    connect(this, &QTreeWidget::itemClicked, this, &SceneBrowser::openItem);
    connect(this, &QTreeWidget::itemActivated, this, &SceneBrowser::openItem);
    // Queued, because opening a scene from an item's own signal must not destroy the item.
    connect(&workspace, &Workspace::currentChanged, this, &SceneBrowser::refresh, Qt::QueuedConnection);
    connect(&workspace, &Workspace::fileChanged, this, &SceneBrowser::refresh, Qt::QueuedConnection);
    connect(&census, &ProjectCensus::changed, this, &SceneBrowser::refresh);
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
    if (SceneList own = listOwnScenes(); own != own_) {
        own_ = std::move(own);
        clear();
        list(own_, tr("Your scenes"));
        list(examples_, tr("Examples"));
    }
    QTreeWidgetItem* current = nullptr;
    for (QTreeWidgetItemIterator item(this); *item && !current; ++item) {
        std::error_code error;
        if (std::filesystem::equivalent(toPath((*item)->data(0, kScenePathRole).toString()), path, error))
            current = *item;
    }
    setCurrentItem(current);
    showProblems();
}

SceneList SceneBrowser::listOwnScenes() {
    const project::Document& current = workspace_.current().file();
    if (!current.path().empty() && isExample(current.path())) return own_;
    SceneList levels;
    for (const project::Document* scene : census_.scenes()) {
        const bool isOnlyMatrix =
            scene->matrixFile().empty() && scene->scene().bodies().empty() && scene->scene().instances().empty();
        if (!isOnlyMatrix && !scene->path().empty())
            levels.push_back({{}, scene->scene().settings.name, scene->path()});
    }
    if (!levels.empty()) return arranged(std::move(levels));
    return current.path().empty() ? own_ : scenesIn(folderOf(current.path()));
}

void SceneBrowser::showProblems() {
    std::map<QString, std::optional<project::ProblemCount>> counts;
    for (const project::Document* scene : census_.scenes())
        counts[pathToQt(scene->path())] = census_.problemsOf(*scene);
    counts.erase(QString());
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        const auto [errors, warnings] =
            counts[(*item)->data(0, kScenePathRole).toString()].value_or(project::ProblemCount());
        const QString words =
            errors + warnings == 0 ? QString() : tr("Errors: %L1. Warnings: %L2.").arg(errors).arg(warnings);
        if ((*item)->toolTip(1) == words) continue;
        (*item)->setText(1, words.isEmpty() ? QString() : QLocale().toString(errors + warnings));
        (*item)->setIcon(1, words.isEmpty() ? QIcon() : icon(errors > 0 ? "error" : "warning"));
        (*item)->setToolTip(1, words);
        (*item)->setData(1, Qt::AccessibleTextRole, words);
    }
}

void SceneBrowser::list(const SceneList& scenes, const QString& groupTip) {
    QTreeWidgetItem* group = nullptr;
    for (const ListedScene& scene : scenes) {
        const bool isCopied =
            &scenes == &examples_ && std::ranges::count(own_, scene.category, &ListedScene::category) > 0;
        const QString heading = isCopied ? tr("%1 (example)").arg(toQt(scene.category)) : toQt(scene.category);
        if (!group || group->text(0) != heading) {
            group = new QTreeWidgetItem(this, {heading});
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
        if (last && !last->isModified() && !workspace_.library().nextStep(project::Direction::Undo, last->file()))
            workspace_.close(*last);
    }
    if (wasRunning && player_.start() && wasPlaying) player_.play();
}

}  // namespace b2scene::editor
