#pragma once

#include <QTableView>

#include "app/editor/collision/matrix_headers.h"

namespace b2scene::editor {

/// The grid. It edits nothing itself: it says what the user asked for.
class MatrixView : public QTableView {
    Q_OBJECT

public:
    enum class Use { Editing, Looking };

    explicit MatrixView(Use use);

    MatrixModel& matrixModel() const { return *model_; }
    RowHeader& rowHeader() const { return *rows_; }
    /// The cell under the pointer. Over a header it is that filter's cell with itself.
    std::optional<edit::Cell> hoveredCell() const { return hovered_; }
    std::optional<edit::Cell> currentCell() const;
    void goToFilter(std::size_t filter);
    /// Drops a drag that is under way.
    void cancelStroke();

Q_SIGNALS:
    /// A click, a drag that has ended, or Space.
    void cellsSet(const std::vector<b2scene::edit::Cell>& cells, b2scene::edit::Verdict verdict);
    void hoverChanged();
    /// The headers and cells have new sizes.
    void fitted();
    void currentCellChanged();
    void menuRequested(std::size_t filter, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    struct Stroke {
        edit::Verdict verdict = edit::Verdict::Collide;
        std::vector<edit::Cell> cells;
        QPoint last;
    };

    void fitToSize();
    std::optional<edit::Cell> cellUnder(const QObject* area, QPoint point) const;
    void hover(std::optional<edit::Cell> cell);
    void light(std::optional<edit::Cell> cell);
    void extendStroke(QPoint to);

    Use use_;
    MatrixModel* model_;
    RowHeader* rows_;
    ColumnHeader* columns_;
    QWidget* corner_;
    std::optional<edit::Cell> hovered_;
    QModelIndex lit_;
    std::optional<Stroke> stroke_;
};

}  // namespace b2scene::editor
