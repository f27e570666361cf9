#include "app/editor/collision/collision_feature.h"

#include <QMenuBar>
#include <QTabBar>
#include <QTabWidget>

#include "app/editor/collision/entry_dialogs.h"
#include "app/editor/collision/explain_panel.h"
#include "app/editor/collision/highlights.h"
#include "app/editor/collision/materials_panel.h"
#include "app/editor/collision/matrix_panel.h"
#include "app/editor/collision/sharing_dialogs.h"
#include "app/editor/collision/take_over_dialogs.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "model/compile/engine_check.h"
#include "model/compile/matrix_check.h"
#include "model/edit/collision/sharing.h"

namespace b2scene::editor {
namespace {

bool mayHoldFixtures(const Selection& selection) {
    return hasSelected<InstanceId>(selection) ||
           std::ranges::any_of(selection, [](const ItemRef& item) { return bodyOf(item).has_value(); });
}

QMenu* addLiveMenu(QMenu& parent, const QString& title, std::function<void(QMenu&)> fill) {
    QMenu* menu = parent.addMenu(title);
    fillOnShow(*menu, std::move(fill));
    return menu;
}

class CollisionFeature {
public:
    CollisionFeature(Workbench& bench, const ProjectCensus& census)
        : bench_(bench),
          census_(census),
          commands_(new MatrixCommands(bench)),
          exporter_(new Exporter(bench)),
          highlights_(new Highlights(bench)),
          panel_(new MatrixPanel(bench, *commands_, *exporter_, census)),
          pages_(new QTabWidget),
          dock_(bench.addDock("matrix", MatrixPanel::tr("Collision Matrix"), pages_, DockPlace::RightBottom)),
          menu_(new QMenu(MatrixPanel::tr("&Collision"), &bench.window())) {}

    void install() {
        menu_->setObjectName("collisionMenu");
        menu_->setToolTipsVisible(true);
        bench_.window().menuBar()->insertMenu(bench_.menu(MenuName::Simulation).menuAction(), menu_);
        addEntryCommands();
        menu_->addSeparator();
        addMaterials();
        menu_->addSeparator();
        addExplaining();
        menu_->addSeparator();
        addSharingCommands();
        addEngineMenu();
        addExportsMenu();
        menu_->addSeparator();
        addViewTools();
        QObject::connect(
            &panel_->grid(), &MatrixView::hoverChanged, highlights_,
            [highlights = highlights_, grid = &panel_->grid()] { highlights->setHoveredCell(grid->hoveredCell()); });
    }

private:
    QAction* addMatrixCommand(const Command& command, void (*ask)(Workbench&)) {
        QAction* action = bench_.addCommand(*menu_, command, [&bench = bench_, ask] { ask(bench); });
        enableWithMatrix(action);
        return action;
    }

    void enableWithMatrix(QAction* action) {
        bench_.enableWhen(action, [&bench = bench_] { return !isMatrixMissing(bench.document().scene().collision); });
    }

    void addEntryCommands() {
        QAction* add =
            addMatrixCommand({"addCategory",
                              MatrixPanel::tr("Add &Category…"),
                              MatrixPanel::tr("Add a category, which collides with everything until it is unticked"),
                              {},
                              "plus"},
                             askToAddCategory);
        add->setIconText(MatrixPanel::tr("Category"));
        panel_->addTool(add, Qt::LeftEdge);
        addMatrixCommand({"addPreset", MatrixPanel::tr("Add &Preset…"),
                          MatrixPanel::tr("Add a named filter that the grid cannot express")},
                         [](Workbench& bench) { askToEditPreset(bench, std::nullopt); });
        enableWithMatrix(addLiveMenu(*menu_, MatrixPanel::tr("&Groups"), [commands = commands_](QMenu& menu) {
                             commands->fillGroupsMenu(menu);
                         })->menuAction());

        QAction* assign =
            addLiveMenu(*menu_, MatrixPanel::tr("Category of the Select&ion"), [commands = commands_](QMenu& menu) {
                commands->fillAssignMenu(menu);
            })->menuAction();
        bench_.contextMenu().addAction(assign);
        bench_.enableWhen(assign, [&bench = bench_] {
            const Document& document = bench.document();
            return !document.compiled().matrix().filters().empty() && mayHoldFixtures(document.selection());
        });
        menu_->addSeparator();
        addMatrixCommand({"takeOver", MatrixPanel::tr("&Take Over a Game's Filters…"),
                          MatrixPanel::tr("Read a game's source or numbers, and see them as a matrix")},
                         askToTakeOver);
        addMatrixCommand({"tidy", MatrixPanel::tr("&Review and Tidy…"),
                          MatrixPanel::tr("Find faults in presets and raw bits, and turn them into plain categories")},
                         askToTidy);
    }

    void addMaterials() {
        QAction* add = addMatrixCommand({"addMaterial",
                                         MatrixPanel::tr("Add M&aterial…"),
                                         MatrixPanel::tr("Add a named friction, bounce and density"),
                                         {},
                                         "plus"},
                                        askToAddMaterial);
        add->setIconText(MatrixPanel::tr("Material"));
        QAction* make = bench_.addCommand(*menu_,
                                          {"makeMaterial", MatrixPanel::tr("Make a Material of the Selection…"),
                                           MatrixPanel::tr("Name the values that the selected fixtures have")},
                                          [&bench = bench_] { askToMakeMaterial(bench); });
        make->setIconText(MatrixPanel::tr("From Selection"));
        bench_.contextMenu().addAction(make);
        bench_.enableWhen(make, [&bench = bench_] {
            const Document& document = bench.document();
            return !isMatrixMissing(document.scene().collision) && mayHoldFixtures(document.selection());
        });

        auto* materials = new MaterialsPanel(bench_, *commands_, census_, {add, make});
        pages_->setDocumentMode(true);
        pages_->addTab(panel_, MatrixPanel::tr("Matrix"));
        pages_->addTab(materials, MatrixPanel::tr("Materials"));
        describe(*pages_->tabBar(), "matrixPages", MatrixPanel::tr("Pages"),
                 MatrixPanel::tr("What collides, or what things are made of"));
        pages_->setTabToolTip(0, MatrixPanel::tr("What collides with what"));
        pages_->setTabToolTip(1, MatrixPanel::tr("What things are made of"));
        pages_->tabBar()->setDrawBase(false);
        for (QAction* action : {add, make})
            QObject::connect(action, &QAction::triggered, pages_,
                             [pages = pages_, materials] { pages->setCurrentWidget(materials); });
        QObject::connect(&bench_.workspace(), &Workspace::matrixEntryWanted, pages_, [pages = pages_](MatrixRef entry) {
            pages->setCurrentIndex(entry.list == MatrixList::Materials ? 1 : 0);
        });
    }

    void addExplaining() {
        QDockWidget* dock = bench_.addDock("explanation", MatrixPanel::tr("Why Not Collide?"),
                                           new ExplainPanel(bench_.workspace()), DockPlace::Bottom);
        const auto reveal = [dock, &bench = bench_] {
            QMainWindow& window = bench.window();
            bench.showDock(dock->objectName());
            window.resizeDocks({dock}, {std::max(dock->height(), window.height() / 5)}, Qt::Vertical);
        };
        const QAction* explain =
            bench_.addCommand(*menu_,
                              {"explain",
                               MatrixPanel::tr("&Why Do These Not Collide?"),
                               MatrixPanel::tr("Explain whether two selected bodies or fixtures can touch"),
                               {QKeySequence("Ctrl+I")}},
                              reveal);
        auto* offered = new QAction(MatrixPanel::tr("Why Do These Not Collide?"), dock);
        offered->setToolTip(explain->toolTip());
        QObject::connect(offered, &QAction::triggered, dock, reveal);
        bench_.contextMenu().addAction(offered);
        bench_.enableWhen(offered, [&bench = bench_] { return ExplainPanel::partiesIn(bench.document()).has_value(); });
    }

    void addSharingCommands() {
        const auto isLinked = [&bench = bench_] { return bench.document().scene().collision.link.has_value(); };
        bench_.enableWhen(
            bench_.addCommand(*menu_,
                              {"moveMatrixOut", MatrixPanel::tr("&Move the Matrix to a File…"),
                               MatrixPanel::tr("Put the matrix in a file of its own, for other levels to share")},
                              [&bench = bench_] { askToMoveMatrixOut(bench); }),
            std::not_fn(isLinked));
        bench_.addCommand(*menu_,
                          {"linkMatrix", MatrixPanel::tr("&Link to a Matrix…"),
                           MatrixPanel::tr("Use the matrix of another file in place of this one")},
                          [&bench = bench_] { askToLinkMatrix(bench); });
        bench_.enableWhen(bench_.addCommand(*menu_,
                                            {"makeMatrixLocal", MatrixPanel::tr("Make a L&ocal Copy"),
                                             MatrixPanel::tr("Give this scene its own copy of the shared matrix")},
                                            [&bench = bench_] {
                                                bench.workspace().edit(MatrixPanel::tr("Make a Local Copy"),
                                                                       edit::makeMatrixLocal);
                                            }),
                          [&bench = bench_, isLinked] {
                              return isLinked() && bench.document().scene().collision.link->failure.empty();
                          });

        const auto showFile = [&bench = bench_, dock = dock_] {
            const auto& link = bench.document().scene().collision.link;
            const char* mark = bench.workspace().library().ownerOf(bench.document().file()).isModified() ? " •" : "";
            // As a tab, a dock has its title for a tooltip too. A word joiner keeps a < from opening a tag there.
            dock->setWindowTitle(
                link ? MatrixPanel::tr("Collision Matrix – shared: %1")
                               .arg(plainCaption(toQt(link->file).section('/', -1)).replace('<', "<\u2060")) +
                           mark
                     : MatrixPanel::tr("Collision Matrix"));
        };
        QObject::connect(&bench_.workspace(), &Workspace::updated, dock_, showFile);
        QObject::connect(&bench_.workspace(), &Workspace::libraryChanged, dock_, showFile, Qt::QueuedConnection);
    }

    void addEngineMenu() {
        addLiveMenu(*menu_, MatrixPanel::tr("Engine"), [&bench = bench_](QMenu& menu) {
            for (std::size_t index = 0; index < kEngineKeys.size(); ++index) {
                const auto engine = static_cast<Engine>(index);
                addChoice(menu, modelText(titleOf(engine)), engine == bench.document().scene().collision.engine,
                          [&bench, engine] {
                              bench.workspace().edit(MatrixPanel::tr("Choose Engine"), [engine](const Scene& scene) {
                                  return edit::chooseEngine(scene, engine);
                              });
                          });
            }
        });
        QObject::connect(&bench_.workspace(), &Workspace::sceneChanged, dock_, [&bench = bench_](const Change& change) {
            if (!change.collision ||
                change.collision->after.categories.size() <= change.collision->before.categories.size())
                return;
            Problems problems;
            checkCategoriesForEngine(bench.document().scene(), problems);
            if (!problems.empty()) Q_EMIT bench.workspace().notice(toQt(problems.back().message));
        });
    }

    void addExportsMenu() {
        addLiveMenu(*menu_, MatrixPanel::tr("&Exports"), [&bench = bench_, exporter = exporter_](QMenu& menu) {
            const std::vector<Export>& exports = bench.document().scene().collision.exports;
            for (std::size_t index = 0; index < exports.size(); ++index) {
                const QString file = toQt(exports[index].file);
                QMenu* entry =
                    menu.addMenu(icon(exporter->staleFiles().contains(file) ? "warning" : "check"), plainCaption(file));
                entry->addAction(MatrixPanel::tr("Edit…"), exporter,
                                 [exporter, index] { exporter->askToExport(index); });
                entry->addAction(MatrixPanel::tr("Forget"), exporter, [&bench, index] {
                    bench.workspace().edit(MatrixPanel::tr("Forget Export"),
                                           [index](const Scene& scene) { return edit::forgetExport(scene, index); });
                });
            }
            if (const std::string& baked = bench.document().scene().collision.baked; !baked.empty()) {
                menu.addMenu(icon(exporter->staleLevels().isEmpty() ? "check" : "warning"),
                             MatrixPanel::tr("Baked levels in %1").arg(plainCaption(toQt(baked))))
                    ->addAction(MatrixPanel::tr("Forget"), exporter, [&bench] {
                        bench.workspace().edit(MatrixPanel::tr("Forget Export"),
                                               [](const Scene& scene) { return edit::chooseBakedFolder(scene, {}); });
                    });
            }
            menu.addSeparator();
            menu.addAction(MatrixPanel::tr("Add Export…"), exporter,
                           [exporter] { exporter->askToExport(std::nullopt); });
        });
    }

    void addViewTools() {
        QAction* counting =
            bench_.addToggle(*menu_,
                             {"countProject",
                              MatrixPanel::tr("Count over the Pro&ject"),
                              MatrixPanel::tr("Count each row's fixtures in all levels, not only in this one"),
                              {},
                              "folder"},
                             false, [panel = panel_](bool wholeProject) { panel->setCountsProject(wholeProject); });
        panel_->addTool(counting, Qt::RightEdge);
        panel_->addTool(highlights_->dimmingToggle(), Qt::RightEdge);
        QAction* enlarge =
            bench_.addAction(*menu_, {"enlargeMatrix",
                                      MatrixPanel::tr("E&nlarge the Matrix"),
                                      MatrixPanel::tr("Show the matrix in a large window of its own, or dock it again"),
                                      {QKeySequence("Ctrl+Shift+M")},
                                      "enlarge"});
        enlarge->setCheckable(true);
        QObject::connect(dock_, &QDockWidget::topLevelChanged, enlarge, &QAction::setChecked);
        QObject::connect(enlarge, &QAction::triggered, dock_, [dock = dock_, &window = bench_.window()](bool large) {
            dock->show();
            dock->setFloating(large);
            if (large) dock->setGeometry(window.geometry().marginsRemoved({30, 40, 30, 30}));
        });
        panel_->addTool(enlarge, Qt::RightEdge);

        auto* more = new QAction(icon("more"), MatrixPanel::tr("Collision menu"), panel_);
        more->setObjectName("matrixMenu");
        more->setToolTip(MatrixPanel::tr("Presets, groups, sharing, taking over a game, and exports"));
        QObject::connect(more, &QAction::triggered, menu_,
                         [menu = menu_, panel = panel_] { menu->popup(panel->mapToGlobal(panel->rect().topRight())); });
        panel_->addTool(more, Qt::RightEdge);
    }

    Workbench& bench_;
    const ProjectCensus& census_;
    MatrixCommands* commands_;
    Exporter* exporter_;
    Highlights* highlights_;
    MatrixPanel* panel_;
    QTabWidget* pages_;
    QDockWidget* dock_;
    QMenu* menu_;
};

}  // namespace

void installCollision(Workbench& bench, const ProjectCensus& census) {
    CollisionFeature(bench, census).install();
}

}  // namespace b2scene::editor
