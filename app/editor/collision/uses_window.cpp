#include "app/editor/collision/uses_window.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMainWindow>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "app/editor/files/opening.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/qt_text.h"
#include "model/base/files.h"
#include "model/edit/collision/entries.h"
#include "model/project/placement.h"
#include "model/project/uses.h"

namespace b2scene::editor {
namespace {

class UsesWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(UsesWindow)

public:
    UsesWindow(Workbench& bench, MatrixRef entry) : QDialog(&bench.window()), bench_(bench) {
        project::Library& library = bench.workspace().library();
        project::Document& owner = library.ownerOf(bench.document().file());
        const QString name = toQt(edit::entryName(owner.scene().collision, entry));
        setObjectName("usesWindow");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Uses of “%1”").arg(name));
        describe(*tree_, "uses", windowTitle(), tr("Click a level, a fixture or a rule to go there"));
        tree_->setHeaderHidden(true);
        tree_->setUniformRowHeights(true);
        tree_->setColumnCount(2);
        tree_->header()->setStretchLastSection(false);
        tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        hintWhenEmpty(*tree_, [name] { return tr("Nothing uses “%1”.").arg(name); });

        for (const project::Document* scene : library.projectOf(owner)) list(*scene, owner, entry);
        if (levels_.size() == 1) tree_->expandAll();

        auto* column = new QVBoxLayout(this);
        column->addWidget(tree_);
        column->addWidget(newCloseButton(*this));
        connect(tree_, &QTreeWidget::itemClicked, this, &UsesWindow::goTo);
        connect(tree_, &QTreeWidget::itemActivated, this, &UsesWindow::goTo);
        resize(380, 360);
    }

private:
    struct Level {
        const project::Document* document = nullptr;  // only to be compared, since it may have gone
        std::filesystem::path path;
        std::vector<project::FoundUse> uses;
    };

    void list(const project::Document& scene, const project::Document& owner, MatrixRef entry) {
        constexpr std::size_t kMostRows = 200;  // for each level; a click on the level selects all
        Level level{&scene, scene.path(),
                    project::findUses(*project::sceneWithPrefabs(bench_.workspace().library(), scene),
                                      owner.scene().collision, entry)};
        if (level.uses.empty()) return;
        const QString title =
            scene.path().empty() ? titleOf(scene) : toQt(relativePath(scene.path(), folderOf(owner.path())));
        auto* row = new QTreeWidgetItem(tree_, {title, QLocale().toString(qulonglong{level.uses.size()})});
        for (const auto& [item, caption, use] : std::span(level.uses).first(std::min(level.uses.size(), kMostRows)))
            new QTreeWidgetItem(row, {toQt(caption), use == project::Use::Masks ? tr("in its mask") : QString()});
        levels_.push_back(std::move(level));
    }

    void goTo(QTreeWidgetItem* item) {
        QTreeWidgetItem* top = item->parent() ? item->parent() : item;
        const Level& level = levels_.at(static_cast<std::size_t>(tree_->indexOfTopLevelItem(top)));
        Workspace& workspace = bench_.workspace();
        const auto tab =
            std::ranges::find(workspace.documents(), level.document, [](const auto& open) { return &open->file(); });
        if (tab != workspace.documents().end()) {
            workspace.makeCurrent(**tab);
        } else if (level.path.empty() || !openOrExplain(bench_, level.path)) {
            return;
        }
        Document& document = workspace.current();
        Selection selection;
        for (const project::FoundUse& found :
             item == top ? level.uses
                         : std::span(level.uses).subspan(static_cast<std::size_t>(top->indexOfChild(item)), 1)) {
            if (document.scene().contains(found.item)) selection.insert(found.item);
        }
        Bounds bounds;
        for (const ItemRef& user : selection) bounds.include(document.index().boundsOf(document.scene(), user));
        document.select(std::move(selection));
        if (!bounds.empty()) bench_.viewport().frame(bounds.grown(4));
    }

    Workbench& bench_;
    QTreeWidget* tree_ = new QTreeWidget;
    std::vector<Level> levels_;  // one for each top row
};

}  // namespace

void findUses(Workbench& bench, MatrixRef entry) {
    if (!bench.workspace().attempt([&bench] { bench.document().scope().others(); })) return;
    if (auto* earlier = bench.window().findChild<QDialog*>("usesWindow")) earlier->close();
    (new UsesWindow(bench, entry))->show();
}

}  // namespace b2scene::editor
