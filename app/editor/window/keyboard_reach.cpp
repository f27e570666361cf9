#include "app/editor/window/keyboard_reach.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLayout>
#include <QStyle>
#include <QToolButton>

#include "app/editor/widgets/tab_order.h"

namespace b2scene::editor {
namespace {

struct PanelStop {
    QString dock;
    QString control;  // the one that gets the focus
    QString text;
};

void takeFocusTo(QWidget& control) {
    // The matrix may be in a window of its own.
    if (QApplication::activeWindow() != control.window()) control.activateWindow();
    control.setFocus(Qt::ShortcutFocusReason);
}

void goToPanel(Workbench& bench, const PanelStop& stop) {
    const QDockWidget& dock = bench.showDock(stop.dock);
    QList<QWidget*> controls = dock.findChildren<QWidget*>(stop.control);
    for (QToolButton* button : dock.findChildren<QToolButton*>()) controls << button;  // while that one is disabled
    const auto usable = std::ranges::find_if(
        controls, [&dock](const QWidget* control) { return control->isEnabled() && control->isVisibleTo(&dock); });
    if (usable != controls.end()) takeFocusTo(**usable);
}

void addPanelKeys(Workbench& bench) {
    QMenu& menu = *bench.menu(MenuName::View).addMenu(Workbench::tr("Go to Pa&nel"));
    menu.setToolTipsVisible(true);
    bench.addCommand(menu,
                     {"goToScene",
                      Workbench::tr("&Viewport"),
                      Workbench::tr("Give the keys back to the scene"),
                      {Qt::CTRL | Qt::Key_0}},
                     [&bench] { takeFocusTo(bench.viewport()); });
    int digit = Qt::Key_1;
    for (const PanelStop& stop : {PanelStop{"outline", "outlineTree", Workbench::tr("&Outline")},
                                  {"scenes", "sceneBrowser", Workbench::tr("&Scenes")},
                                  {"properties", "inspector", Workbench::tr("&Properties")},
                                  {"matrix", "matrixGrid", Workbench::tr("Collision &Matrix")},
                                  {"timeline", "timelineTrack", Workbench::tr("&Timeline")},
                                  {"contacts", "contactTable", Workbench::tr("&Contacts")},
                                  {"problems", "problemList", Workbench::tr("P&roblems")},
                                  {"explanation", "reasons", Workbench::tr("&Why Not Collide?")},
                                  {"prefabs", "palette", Workbench::tr("Pre&fabs")},
                                  {"tests", "testList", Workbench::tr("T&ests")}}) {
        const QList<QKeySequence> keys = digit <= Qt::Key_9
                                             ? QList<QKeySequence>{Qt::CTRL | static_cast<Qt::Key>(digit++)}
                                             : QList<QKeySequence>{Qt::CTRL | Qt::Key_F9};
        bench.addCommand(menu,
                         {"goTo." + stop.dock, stop.text, Workbench::tr("Show this panel, and give it the keys"), keys},
                         [&bench, stop] { goToPanel(bench, stop); });
    }
}

void openContextMenu(Workbench& bench) {
    QWidget* focused = QApplication::focusWidget();
    Viewport& viewport = bench.viewport();
    if (!focused || focused == &viewport) return bench.showContextMenu(viewport.mapToGlobal(viewport.rect().center()));
    // As Qt does for the menu key, which many keyboards lack.
    const QPoint at = focused->inputMethodQuery(Qt::ImCursorRectangle).toRect().center();
    QContextMenuEvent request(QContextMenuEvent::Keyboard, at, focused->mapToGlobal(at));
    QApplication::sendEvent(focused, &request);
}

/// Qt keeps a toolbar's own buttons out of the tab order.
void addToolBarToTabOrder(const Workbench& bench) {
    for (QToolButton* button : bench.toolBar().findChildren<QToolButton*>()) button->setFocusPolicy(Qt::TabFocus);
    chainTabOrder(&bench.viewport(), controlsIn(*bench.toolBar().layout()));
    if (auto* overflow = bench.toolBar().findChild<QToolButton*>("qt_toolbar_ext_button")) {
        overflow->setAccessibleName(Workbench::tr("More tools"));
        overflow->setToolTip(Workbench::tr("Show the tools that do not fit"));
    }
}

/// A list or a scroll area shows no focus of its own, so its dock's title does.
void markFocusedDock(const Workbench& bench, const QWidget* focused) {
    for (QDockWidget* dock : bench.window().findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        const bool hasFocus = focused && dock->isAncestorOf(focused);
        if (dock->property("focused").toBool() == hasFocus) continue;
        dock->setProperty("focused", hasFocus);
        dock->style()->polish(dock);
        dock->update(0, 0, dock->width(), dock->widget()->y());
    }
}

}  // namespace

void installKeyboardReach(Workbench& bench) {
    QObject::connect(qApp, &QApplication::focusChanged, &bench,
                     [&bench](QWidget* /*old*/, const QWidget* now) { markFocusedDock(bench, now); });
    addPanelKeys(bench);
    addToolBarToTabOrder(bench);
    bench.addCommand(bench.menu(MenuName::Edit),
                     {"openContextMenu",
                      Workbench::tr("Conte&xt Menu"),
                      Workbench::tr("Open the menu of the selection, or of the current row of a panel"),
                      {QKeySequence("Shift+F10")}},
                     [&bench] { openContextMenu(bench); });
}

}  // namespace b2scene::editor
