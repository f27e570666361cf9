#pragma once

#include <QHeaderView>

#include "app/editor/collision/matrix_model.h"

namespace b2scene::editor {

/// What the two headers of the grid have in common.
class MatrixHeader : public QHeaderView {
    Q_OBJECT

public:
    MatrixHeader(Qt::Orientation orientation, MatrixModel& model);

    /// -1 for none.
    void setLitSection(int section);

protected:
    const MatrixModel& matrixModel() const { return model_; }
    const NamedFilter& filterOfSection(int section) const;
    int longestName() const;
    void paintBackground(QPainter& painter, const QRect& rect, int section) const;
    void paintName(QPainter& painter, const QRect& rect, int section) const;

private:
    MatrixModel& model_;
    int litSection_ = -1;
};

/// Names that read upwards, each over its colour. A name stands on its column's first cell, so it has the empty part of
/// the triangle for room, and stays in the header once that cell has scrolled away.
class ColumnHeader : public MatrixHeader {
    Q_OBJECT

public:
    ColumnHeader(MatrixModel& model, const QHeaderView& rows) : MatrixHeader(Qt::Horizontal, model), rows_(rows) {}

    /// For a view of this height.
    void fit(int height);
    /// In the header's coordinates. The grid calls this too, for the part that reaches into it.
    void paintLabel(QPainter& painter, int section) const;

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;

private:
    const QHeaderView& rows_;
};

/// Each row's mark for the selection, its colour, name, count of fixtures, and bits.
class RowHeader : public MatrixHeader {
    Q_OBJECT

public:
    enum class Part { Mark, Swatch, Name, Count, Category, Mask };

    explicit RowHeader(MatrixModel& model) : MatrixHeader(Qt::Vertical, model) {}

    /// For a view of this width.
    void fit(int width);
    QRect partRect(Part part, int row) const;
    bool showsBits() const { return widths_.back() > 0; }
    /// The titles of the parts, along the bottom of the corner above the header.
    void paintCaptions(QPainter& painter, const QRect& corner) const;

Q_SIGNALS:
    void markClicked(std::size_t filter, Qt::KeyboardModifiers modifiers);
    void swatchClicked(std::size_t filter);
    void countClicked(std::size_t filter);
    void nameDoubleClicked(std::size_t filter);
    void rowDragged(std::size_t category, std::size_t place);
    void rowPressed(int row);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRect partIn(const QRect& row, Part part) const;
    Part partAt(QPoint point) const;
    QString tipOf(Part part, int row) const;
    void paintMark(QPainter& painter, const QRect& rect, Qt::CheckState membership) const;

    std::array<int, 6> widths_{};  // by Part
    int pressedRow_ = -1;
    int dropRow_ = -1;
};

/// For hex digits, beside text in the usual font.
QFont bitsFont(const QFont& usual);
/// The band behind the row and the column under the pointer.
QColor litBandColor();

}  // namespace b2scene::editor
