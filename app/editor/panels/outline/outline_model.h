#pragma once

#include <QAbstractItemModel>
#include <utility>
#include <vector>

#include "app/editor/document/workspace.h"

namespace b2scene::editor {

/// The current scene in file order: bodies with their fixtures and images, then joints, backdrops and controls.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Locked, Hidden, ColumnCount };
    enum class Shift { Up, Down };

    OutlineModel(Workspace& workspace, QObject* parent);

    /// Keeps the items whose name, tag or category holds the text.
    void setSearch(const QString& text);

    /// Moves the selection, which must not be empty, past the next row of its kind.
    void shiftSelection(Shift shift);

    ItemRef itemAt(const QModelIndex& index) const;
    QModelIndex indexOf(const ItemRef& item) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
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

Q_SIGNALS:
    /// The rows are the same, but may look different. A view repaints faster than it works through dataChanged().
    void looksChanged();

private:
    /// An item's kind, and its rank or index. Rows are sorted by it.
    using Place = std::pair<std::size_t, std::size_t>;
    struct Row {
        ItemRef item;
        Place place;
    };

    Place placeOf(const ItemRef& topLevel) const;
    const Scene& scene() const { return workspace_.current().scene(); }
    void follow(const Change& change);
    void moveSelectionTo(int row, const QModelIndex& parent);
    void rebuild();

    Workspace& workspace_;
    QString search_;
    std::vector<Row> rows_;
};

}  // namespace b2scene::editor
