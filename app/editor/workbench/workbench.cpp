#include "app/editor/workbench/workbench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenuBar>
#include <QSettings>

#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/looks.h"

namespace b2scene::editor {

Workbench::Workbench(QMainWindow& window, Workspace& workspace, Viewport& viewport)
    : window_(window),
      workspace_(workspace),
      viewport_(viewport),
      toolBar_(window.addToolBar(tr("Tools"))),
      contextMenu_(new QMenu(&window)) {
    for (const auto& [name, title] :
         {std::pair(MenuName::File, tr("&File")), std::pair(MenuName::Edit, tr("&Edit")),
          std::pair(MenuName::View, tr("&View")), std::pair(MenuName::Scene, tr("&Scene")),
          std::pair(MenuName::Arrange, tr("&Arrange")), std::pair(MenuName::Prefab, tr("&Prefab")),
          std::pair(MenuName::Simulation, tr("Si&mulation")), std::pair(MenuName::Help, tr("&Help"))}) {
        menus_[name] = window.menuBar()->addMenu(title);
        menus_[name]->setToolTipsVisible(true);
    }
    toolBar_->setObjectName("toolBar");
    toolBar_->setMovable(false);
    toolBar_->setIconSize({20, 20});
    toolBar_->toggleViewAction()->setVisible(false);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    workspace.askToLose = [&window](const QString& edit, const Names& losses) {
        return askToLose(&window, edit, losses);
    };
    connect(&workspace, &Workspace::inputWanted, this, [this] {
        commitTyping();
        viewport_.finishTool();
    });
    connect(&workspace, &Workspace::updated, this, &Workbench::updateEnabled);
    connect(&workspace, &Workspace::fileChanged, this, &Workbench::updateEnabled);
    connect(&viewport, &Viewport::takeoverChanged, this, &Workbench::updateEnabled);
}

void Workbench::showContextMenu(QPoint globalPosition, const QList<QAction*>& more) {
    auto* menu = new QMenu(&window_);
    menu->setObjectName("contextMenu");
    menu->setToolTipsVisible(true);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : contextMenu_->actions() + more) {
        if (action->isEnabled()) menu->addAction(action);
    }
    menu->popup(globalPosition);
}

QAction* Workbench::addAction(QMenu& menu, const Command& command) {
    QAction* action = menu.addAction(command.text);
    action->setObjectName(command.name);
    action->setShortcuts(command.keys);
    if (!command.icon.isEmpty()) action->setIcon(icon(command.icon));
    action->setToolTip(command.keys.isEmpty()
                           ? command.tip
                           : tr("%1 (%2)").arg(command.tip, command.keys.first().toString(QKeySequence::NativeText)));
    window_.addAction(action);
    return action;
}

QAction* Workbench::addCommand(QMenu& menu, const Command& command, std::function<void()> run) {
    QAction* action = addAction(menu, command);
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        commitTyping();
        if (!viewport_.isTakenOver()) viewport_.tool().interrupt();
        workspace_.attempt(run);
        viewport_.refresh();
    });
    return action;
}

QAction* Workbench::addToggle(QMenu& menu, const Command& command, bool initially,
                              const std::function<void(bool)>& set) {
    const QString key = "toggles/" + command.name;
    QAction* action = addAction(menu, command);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);  // it would hide the tick
    action->setChecked(QSettings().value(key, initially).toBool());
    set(action->isChecked());
    connect(action, &QAction::toggled, this, [this, key, set](bool on) {
        QSettings().setValue(key, on);
        set(on);
        viewport_.refresh();
    });
    return action;
}

void Workbench::enableWhen(QAction* action, std::function<bool()> condition) {
    action->setEnabled(condition());
    conditions_.emplace_back(action, std::move(condition));
}

QDockWidget* Workbench::addDock(const QString& name, const QString& title, QWidget* content, DockPlace place) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    dock->toggleViewAction()->setToolTip(tr("Show or hide this panel"));
    for (QAbstractButton* button : dock->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly))
        button->setToolTip(tr("Close this panel; View > Panels brings it back"));
    if (const auto [first, isNew] = firstDocks_.emplace(place, dock); !isNew) {
        window_.tabifyDockWidget(first->second, dock);
    } else if (place == DockPlace::Bottom) {
        window_.addDockWidget(Qt::BottomDockWidgetArea, dock);
    } else {
        window_.addDockWidget(place <= DockPlace::LeftBottom ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);
    }
    return dock;
}

QDockWidget& Workbench::showDock(const QString& name) {
    Q_EMIT dockWanted();
    QDockWidget& dock = *window_.findChild<QDockWidget*>(name);
    dock.show();
    dock.raise();
    return dock;
}

void Workbench::arrangeDocks() {
    struct Share {
        DockPlace place;
        double width;  // of the window's; 0 leaves it alone
        double height;
    };
    const QSizeF size = window_.size().boundedTo({1500, 2000});
    for (const Share share : {Share{DockPlace::LeftTop, 0.17, 0.55}, Share{DockPlace::LeftBottom, 0, 0.3},
                              Share{DockPlace::RightTop, 0.28, 0.5}, Share{DockPlace::RightBottom, 0, 0.38},
                              Share{DockPlace::Bottom, 0, 0.18}}) {
        const auto dock = firstDocks_.find(share.place);
        if (dock == firstDocks_.end()) continue;
        dock->second->raise();
        if (share.width > 0) window_.resizeDocks({dock->second}, {qRound(size.width() * share.width)}, Qt::Horizontal);
        window_.resizeDocks({dock->second}, {qRound(size.height() * share.height)}, Qt::Vertical);
    }
}

void Workbench::commitTyping() {
    QWidget* field = QApplication::focusWidget();
    if (!field || !field->testAttribute(Qt::WA_InputMethodEnabled)) return;
    field->clearFocus();
    field->setFocus();
}

void Workbench::updateEnabled() {
    for (const auto& [action, condition] : conditions_) action->setEnabled(condition());
}

}  // namespace b2scene::editor
