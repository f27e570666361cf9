#include "app/editor/window/main_window.h"

#include <QAbstractItemView>
#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

#include "app/editor/actions/commands.h"
#include "app/editor/actions/image_commands.h"
#include "app/editor/collision/collision_feature.h"
#include "app/editor/exchange/rube_command.h"
#include "app/editor/files/disk_changes.h"
#include "app/editor/files/file_commands.h"
#include "app/editor/files/map_follower.h"
#include "app/editor/files/project_census.h"
#include "app/editor/files/projects.h"
#include "app/editor/files/recovery_offer.h"
#include "app/editor/help/help.h"
#include "app/editor/panels/inspector/inspector.h"
#include "app/editor/panels/outline/outline_panel.h"
#include "app/editor/panels/problems_panel.h"
#include "app/editor/play/play.h"
#include "app/editor/prefabs/prefab_feature.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/window/document_tabs.h"
#include "app/editor/window/key_routing.h"
#include "app/editor/window/keyboard_reach.h"
#include "app/editor/window/status_line.h"

namespace b2scene::editor {

MainWindow::MainWindow() {
    auto* viewport = new Viewport(workspace_);
    auto* tabs = new DocumentTabs(workspace_);
    auto* recoveryBanner = new Banner("recoveryBanner");
    auto* diskBanner = new Banner("diskBanner");
    auto* mapBanner = new Banner("mapBanner");
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(recoveryBanner);
    column->addWidget(tabs);
    column->addWidget(diskBanner);
    column->addWidget(mapBanner);
    column->addWidget(viewport, 1);
    setStatusBar(new StatusLine(workspace_, *viewport));
    workbench_ = std::make_unique<Workbench>(*this, workspace_, *viewport);
    Workbench& bench = *workbench_;

    installToolbox(bench);
    files_ = new FileCommands(bench);
    new Projects(bench);
    new DiskChanges(bench, *diskBanner);
    recovery_ = new Recovery(workspace_, &bench);
    recoveryOffer_ = new RecoveryOffer(bench, *recovery_, *recoveryBanner);
    bench.menu(MenuName::File).addSeparator();
    installEditCommands(bench);
    installImageCommands(bench);
    new MapFollower(bench, *mapBanner);
    installSceneCommands(bench);
    installArrangeCommands(bench);
    installViewCommands(bench);
    bench.addDock("outline", tr("Outline"), new OutlinePanel(bench), DockPlace::LeftTop);
    auto* inspector = new Inspector(workspace_);
    bench.addDock("properties", tr("Properties"), inspector, DockPlace::RightTop);
    const auto* census = new ProjectCensus(workspace_, &bench);
    player_ = &installPlay(bench, *files_, *census, *inspector);
    installPrefabs(bench, *files_, *census, *inspector);
    installProblemsPanel(bench);
    installCollision(bench, *census);
    installRubeExport(bench);
    files_->addClosingCommands();
    bench.menu(MenuName::View).addSeparator();
    installKeyboardReach(bench);
    installKeyRouting(bench);
    addLayoutCommands();
    installHelp(bench);

    connect(tabs, &QTabBar::tabCloseRequested, this,
            [this](int index) { files_->close(*workspace_.documents().at(static_cast<std::size_t>(index))); });
    connect(&workspace_, &Workspace::currentChanged, this, &MainWindow::showTitle);
    connect(&workspace_, &Workspace::fileChanged, this, &MainWindow::showTitle);
    showTitle();

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(screen()->availableSize().boundedTo({1920, 1080}));
        // With its frame, a window of the screen's size would push the status line out of sight.
        if (size() == screen()->availableSize()) setWindowState(Qt::WindowMaximized);
    }
    bench.arrangeDocks();
    firstLayout_ = saveState();
    restoreState(settings.value("window/layout").toByteArray());
    viewport->setFocus();
}

MainWindow::~MainWindow() {
    // Widgets refer to the features and to the workspace, and would otherwise outlive both.
    if (focusWidget()) focusWidget()->clearFocus();
    hide();
    workspace_.blockSignals(true);
    workbench_->viewport().blockSignals(true);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    workbench_.reset();
    delete centralWidget();
}

void MainWindow::offerRecovery() {
    recoveryOffer_->present();
}

bool MainWindow::event(QEvent* event) {
    // In a list, Home goes to the first row and does not frame the scene.
    const bool isHome =
        event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent&>(*event).key() == Qt::Key_Home;
    if (!isHome || !qobject_cast<QAbstractItemView*>(focusWidget())) return QMainWindow::event(event);
    event->accept();
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayQuit());
    if (!event->isAccepted()) return;
    recovery_->forgetAll();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState());
}

bool MainWindow::focusNextPrevChild(bool next) {
    // A dock behind another's tab counts as visible: Qt only moves it out of the window.
    const auto hidesFocus = [this](const QDockWidget* dock) {
        return dock->isAncestorOf(focusWidget()) && !rect().intersects(dock->geometry());
    };
    const auto docks = findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    bool moved = QMainWindow::focusNextPrevChild(next);
    while (moved && std::ranges::any_of(docks, hidesFocus)) moved = QMainWindow::focusNextPrevChild(next);
    return moved;
}

void MainWindow::addLayoutCommands() {
    QMenu& view = workbench_->menu(MenuName::View);
    QMenu* panels = view.addMenu(tr("&Panels"));
    panels->setToolTipsVisible(true);
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) panels->addAction(dock->toggleViewAction());
    workbench_->addCommand(
        view, {"resetLayout", tr("Reset &Layout"), tr("Put the panels back where they were at first")}, [this] {
            restoreState(firstLayout_);
            workbench_->arrangeDocks();
        });
}

void MainWindow::showTitle() {
    // Qt takes [*] as the place of the modified mark, and a doubled one as text.
    setWindowTitle(workspace_.current().title().replace("[*]", "[*][*]") + "[*] – b2scene");
    setWindowModified(workspace_.current().isModified());
}

}  // namespace b2scene::editor
