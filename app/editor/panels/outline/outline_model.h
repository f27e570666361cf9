#pragma once

#include <QAbstractItemModel>

#include "app/editor/document/workspace.h"
#include "app/editor/panels/outline/outline_tree.h"
#include "model/edit/selection.h"

namespace b2scene::editor {

/// The current scene's OutlineTree, for a view.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Locked, Hidden, ColumnCount };
    enum class Shift { Up, Down };

    OutlineModel(Workspace& workspace, QObject* parent);

    /// Keeps the items that match the text as a Query. Call it too when another document has become the current one.
    void setSearch(const QString& text);
    Selection matches() const;

    /// Whether it has a lock and an eye.
    static bool hasSwitches(const ItemRef& item);
    /// What the item itself says, whatever its layer does.
    bool isOn(const ItemRef& item, int column) const;

    /// Moves the selection, which must not be empty, past the next row of its kind.
    void shiftSelection(Shift shift);

    /// Of a folder, the first item.
    ItemRef itemAt(const QModelIndex& index) const;
    /// Empty unless it is a folder.
    std::span<const OutlineTree::Entry> folderAt(const QModelIndex& index) const;
    QModelIndex indexOf(const ItemRef& item) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    bool hasChildren(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    // What is dragged is the selection, so the data itself says nothing.
    QStringList mimeTypes() const override { return {"application/x-b2scene-outline"}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    QModelIndex indexAt(OutlineTree::Index row, int column = Name) const;
    QVariant switchData(const ItemRef& item, int column, int role) const;
    QVariant folderData(const QModelIndex& index, int role) const;
    /// The item so many rows below, also in the next folder.
    QModelIndex rowBeside(const QModelIndex& row, int step) const;
    bool dropOnLayer(const QModelIndex& parent);
    const Scene& scene() const { return workspace_.current().scene(); }
    void follow(const Change& change);
    void moveSelectionTo(int row, const QModelIndex& parent);
    void rebuild();

    Workspace& workspace_;
    QString search_;
    mutable OutlineTree tree_;
};

}  // namespace b2scene::editor
