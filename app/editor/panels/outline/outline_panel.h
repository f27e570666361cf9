#pragma once

#include <QTreeView>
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
    void setUpTree();
    void keepStateThroughResets();
    void showSelection();
    void takeSelection();
    /// Whether the index is a lock or an eye.
    bool isSwitch(const QModelIndex& index) const;
    void toggle(const QModelIndex& index);
    void renameSelected();

    Workbench& bench_;
    OutlineModel* model_;
    QTreeView* tree_ = new QTreeView;
    std::set<ItemRef> expanded_;
    int scrollPosition_ = 0;
    bool syncing_ = false;
};

}  // namespace b2scene::editor
