#pragma once

#include <QLineEdit>
#include <QTreeView>
#include <map>
#include <set>

#include "app/editor/panels/outline/outline_model.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// The scene as a searchable tree that shares the document's selection.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(Workbench& bench);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What each tab keeps.
    struct State {
        std::set<ItemRef> toggled;                  // layers that are folded, and other rows that are not
        std::set<std::pair<int, int>> openFolders;  // by the row of their layer, or -1, and their own
        int scrollPosition = 0;
        QString search;
    };

    void setUpTree();
    void addOrderCommands();
    QWidget* addLayerControls();
    void keepStateThroughResets();
    void restoreState();
    void showSelection();
    void takeSelection();
    /// Whether the index is a lock or an eye.
    bool isSwitch(const QModelIndex& index) const;
    void toggle(const QModelIndex& index);
    void renameSelected();

    Workbench& bench_;
    OutlineModel* model_;
    QTreeView* tree_ = new QTreeView;
    QLineEdit* search_;
    QList<QAction*> shifts_;
    std::map<const Document*, State> states_;
    State* state_ = nullptr;  // of the document whose rows are shown
    bool syncing_ = false;
    bool hadFocus_ = false;  // before a reset, which takes an open editor and the focus with it
};

}  // namespace b2scene::editor
