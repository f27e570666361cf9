#pragma once

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <functional>
#include <map>

#include "app/editor/viewport/viewport.h"
#include "model/edit/creation.h"

namespace b2scene::editor {

enum class MenuName { File, Edit, View, Scene, Arrange, Prefab, Simulation, Help };

/// Docks at the same place become tabs.
enum class DockPlace { LeftTop, LeftBottom, RightTop, RightBottom, Bottom };

struct Command {
    QString name;  // never translated: tests and settings use it
    QString text;
    QString tip;
    QList<QKeySequence> keys;
    QString icon;
};

/// A key or a use of the mouse that is no command, for the list of shortcuts.
struct Gesture {
    enum class Place { Viewport, Drawing, Selecting, Playing, Matrix, Panels };

    Place place = Place::Viewport;
    QString input;
    QString effect;
};

/// What a feature needs to put itself into the window. Features know this, and not each other.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench(QMainWindow& window, Workspace& workspace, Viewport& viewport);

    QMainWindow& window() const { return window_; }
    Workspace& workspace() const { return workspace_; }
    Document& document() const { return workspace_.current(); }
    Viewport& viewport() const { return viewport_; }
    QMenu& menu(MenuName name) const { return *menus_.at(name); }
    QToolBar& toolBar() const { return *toolBar_; }
    /// What a right click in the viewport or the outline offers, as far as it is enabled.
    QMenu& contextMenu() const { return *contextMenu_; }
    void showContextMenu(QPoint globalPosition, const QList<QAction*>& more = {});

    /// Before `run`, a half-typed field is committed and a gesture abandoned. A Refusal from it becomes a notice.
    QAction* addCommand(QMenu& menu, const Command& command, std::function<void()> run);
    /// A switch that is remembered between starts. `set` is called at once, and on each change.
    QAction* addToggle(QMenu& menu, const Command& command, bool initially, const std::function<void(bool)>& set);
    /// For a command that must not disturb a gesture.
    QAction* addAction(QMenu& menu, const Command& command);
    /// Asked again whenever the document, the selection or the takeover changes.
    void enableWhen(QAction* action, std::function<bool()> condition);

    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content, DockPlace place);
    /// Opens a dock, and brings it to the front.
    QDockWidget& showDock(const QString& name);
    /// Gives the docks their share of the window, and brings the first at each place to the front.
    void arrangeDocks();

    /// Holds a tool for as long as the viewport may use it.
    template <class SomeTool>
    SomeTool& keep(std::unique_ptr<SomeTool> tool) {
        return static_cast<SomeTool&>(*tools_.emplace_back(std::move(tool)));
    }

    /// Makes the field that has the focus hand over what was typed into it.
    static void commitTyping();

    /// The toolbar's body type and category.
    edit::NewShape newShape{BodyType::Dynamic};

    /// For a tool that has done its one job.
    std::function<void()> returnToSelecting;

    /// Those that features have declared as they bound them.
    std::vector<Gesture> gestures;

Q_SIGNALS:
    /// Before showDock() opens one.
    void dockWanted();

private:
    void updateEnabled();

    QMainWindow& window_;
    Workspace& workspace_;
    Viewport& viewport_;
    std::map<MenuName, QMenu*> menus_;
    QToolBar* toolBar_;
    QMenu* contextMenu_;
    std::vector<std::unique_ptr<Tool>> tools_;
    std::map<DockPlace, QDockWidget*> firstDocks_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
};

}  // namespace b2scene::editor
