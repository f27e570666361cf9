#include <QActionGroup>
#include <QSettings>

#include "app/editor/actions/commands.h"
#include "app/editor/actions/number_dialog.h"
#include "app/editor/viewport/document_marks.h"
#include "app/editor/widgets/empty_hint.h"

namespace b2scene::editor {
namespace {

constexpr double kZoomPerCommand = 1.5;
constexpr double kFinestGrid = 0.001;  // m
constexpr double kFinestAngle = 0.01;  // degrees

void frameSelection(const Workbench& bench) {
    const Document& document = bench.document();
    Bounds bounds;
    for (const ItemRef& item : document.selection()) bounds.include(document.index().boundsOf(document.scene(), item));
    if (bounds.empty()) return bench.viewport().frameAll();
    bench.viewport().frame(bounds.grown(length(bounds.size()) / 8));
}

void askForSnapSteps(const Workbench& bench) {
    SnapSettings& snapping = bench.viewport().snapping;
    NumberDialog dialog(Workbench::tr("Snapping"), Workbench::tr("Set"), &bench.window());
    dialog.addNumber(Workbench::tr("Grid"), "m", snapping.grid, kFinestGrid, 1000);
    dialog.addNumber(Workbench::tr("Angle"), "°", snapping.angle, kFinestAngle, 90);
    if (dialog.exec() != QDialog::Accepted) return;
    snapping.grid = dialog.number(0);
    snapping.angle = dialog.number(1);
    QSettings settings;
    settings.setValue("snapping/grid", snapping.grid);
    settings.setValue("snapping/angle", snapping.angle);
}

void addSnappingCommands(Workbench& bench, QMenu& menu) {
    SnapSettings& snapping = bench.viewport().snapping;
    const auto restore = [](const char* key, double& step, double finest) {
        const double stored = QSettings().value(key).toDouble();
        if (stored >= finest && std::isfinite(stored)) step = stored;
    };
    restore("snapping/grid", snapping.grid, kFinestGrid);
    restore("snapping/angle", snapping.angle, kFinestAngle);

    bench.toolBar().addAction(
        bench.addToggle(menu,
                        {"snap",
                         Workbench::tr("&Snap"),
                         Workbench::tr("Snap to the grid, to angles and to points; Ctrl reverses this while dragging"),
                         {QKeySequence("Shift+G")},
                         "magnet"},
                        true, [&snapping](bool on) { snapping.enabled = on; }));
    bench.addToggle(menu,
                    {"snapToPoints", Workbench::tr("Snap to P&oints"),
                     Workbench::tr("Let other shapes' corners and centres attract")},
                    true, [&snapping](bool on) { snapping.toPoints = on; });
    bench.addCommand(
        menu, {"snapSteps", Workbench::tr("Grid and Angle S&teps…"), Workbench::tr("Set what snapping rounds to")},
        [&bench] { askForSnapSteps(bench); });
}

void addShowingCommands(Workbench& bench, QMenu& menu) {
    auto* group = new QActionGroup(&bench);
    const auto add = [&](const Command& command, Viewport::Showing showing) {
        QAction* action = group->addAction(bench.addAction(menu, command));
        action->setCheckable(true);
        action->setChecked(showing == bench.viewport().showing);
        QObject::connect(action, &QAction::toggled, &bench, [&bench, showing](bool on) {
            if (on) bench.viewport().showing = showing;
            bench.viewport().refresh();
        });
        QObject::connect(action, &QAction::triggered, &bench, [&bench, showing] {
            const bool isArt = showing == Viewport::Showing::Art;
            Q_EMIT bench.workspace().notice(
                isArt ? Workbench::tr("Only images are shown. Alt+1 brings back the shapes.") : QString());
        });
    };
    add({"showBoth",
         Workbench::tr("Art and Ph&ysics"),
         Workbench::tr("Show shapes and joints over the images"),
         {QKeySequence("Alt+1")}},
        Viewport::Showing::Both);
    add({"showArt",
         Workbench::tr("A&rt Alone"),
         Workbench::tr("Show only the images, as the player will see them"),
         {QKeySequence("Alt+2")}},
        Viewport::Showing::Art);
    add({"showPhysics", Workbench::tr("P&hysics Alone"), Workbench::tr("Show no images"), {QKeySequence("Alt+3")}},
        Viewport::Showing::Physics);
}

void hintInEmptyScene(Workbench& bench) {
    Viewport& viewport = bench.viewport();
    auto* hint = new EmptyHint(viewport);
    hint->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    hint->setMargin(36);
    const auto follow = [&bench, hint] {
        const bool empty = bench.document().scene().isBare() && !bench.viewport().isTakenOver();
        hint->present(empty ? Workbench::tr("Press R and drag to draw a box, or C for a circle. F5 plays the scene.\n"
                                            "Ctrl+Shift+P finds any command, and F1 opens the tutorial.")
                            : QString());
    };
    QObject::connect(&bench.workspace(), &Workspace::updated, hint, follow);
    QObject::connect(&viewport, &Viewport::takeoverChanged, hint, follow);
    follow();
}

}  // namespace

void installViewCommands(Workbench& bench) {
    QMenu& menu = bench.menu(MenuName::View);
    Viewport& viewport = bench.viewport();
    const auto addView = [&](const Command& command, const std::function<void()>& run) {
        QObject::connect(bench.addAction(menu, command), &QAction::triggered, &bench, run);
    };
    addView({"frameSelection",
             Workbench::tr("&Frame Selection"),
             Workbench::tr("Bring the selection, or everything, into view"),
             {Qt::Key_F}},
            [&bench] { frameSelection(bench); });
    addView({"frameAll", Workbench::tr("Frame &All"), Workbench::tr("Bring the whole scene into view"), {Qt::Key_Home}},
            [&viewport] { viewport.frameAll(); });
    addView({"zoomIn",
             Workbench::tr("Zoom &In"),
             Workbench::tr("Come closer"),
             {QKeySequence::ZoomIn, QKeySequence("Ctrl+=")}},
            [&viewport] { viewport.zoom(kZoomPerCommand); });
    addView({"zoomOut", Workbench::tr("Zoom O&ut"), Workbench::tr("Move away"), {QKeySequence::ZoomOut}},
            [&viewport] { viewport.zoom(1 / kZoomPerCommand); });
    menu.addSeparator();
    addShowingCommands(bench, menu);
    menu.addSeparator();
    addSnappingCommands(bench, menu);
    menu.addSeparator();
    bench.addToggle(menu, {"grid", Workbench::tr("&Grid"), Workbench::tr("Show the grid and the axes"), {Qt::Key_G}},
                    true, [&viewport](bool on) { viewport.showsGrid = on; });
    bench.addToggle(menu,
                    {"pieces", Workbench::tr("&Convex Pieces"), Workbench::tr("Show how polygons are split for Box2D")},
                    false, [&viewport](bool on) { viewport.sceneStyle.pieces = on; });

    hintInEmptyScene(bench);
    viewport.addLayer([&bench](render::Canvas& canvas, const render::SceneView& view) {
        paintSelection(canvas, view, bench.document());
        if (bench.viewport().isTakenOver()) return;
        paintInstances(canvas, bench.document());
        paintLinks(canvas, view, bench.document());
        paintRules(canvas, bench.document());
        paintBodyPaths(canvas, view, bench.document());
        paintProblems(canvas, view, bench.document());
    });
}

}  // namespace b2scene::editor
