#include "app/editor/collision/matrix_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include "app/editor/collision/matrix_cell.h"

namespace b2scene::editor {
namespace {

constexpr int kSmallestCell = 15;  // pixels
constexpr int kLargestCell = 24;
constexpr int kGridMargin = 6;

edit::Verdict oppositeOf(const QModelIndex& index) {
    return index.data(Qt::CheckStateRole) == Qt::Checked ? edit::Verdict::Pass : edit::Verdict::Collide;
}

}  // namespace

MatrixView::MatrixView(Use use)
    : use_(use),
      model_(new MatrixModel(this)),
      rows_(new RowHeader(*model_)),
      columns_(new ColumnHeader(*model_, *rows_)),
      corner_(new QWidget(this)) {
    setAccessibleName(tr("Collision matrix"));
    setToolTip(use == Use::Editing ? tr("Click or drag to say which pairs collide. The arrows and Space do the same.")
                                   : tr("Which pairs collide"));
    setVerticalHeader(rows_);
    setHorizontalHeader(columns_);
    setModel(model_);
    setSelectionMode(NoSelection);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    for (QWidget* area : {viewport(), rows_->viewport(), columns_->viewport(), corner_}) area->installEventFilter(this);

    connect(model_, &MatrixModel::modelReset, this, [this] { hover(std::nullopt); });
    connect(model_, &MatrixModel::refreshed, this, [this] {
        updateGeometries();
        for (QWidget* area : {viewport(), rows_->viewport(), columns_->viewport(), corner_}) area->update();
    });
    connect(rows_, &RowHeader::rowPressed, this, [this](int row) {
        setFocus();
        const int scrolled = horizontalScrollBar()->value();
        goToFilter(model_->filterOfRow(row));
        horizontalScrollBar()->setValue(scrolled);
    });
}

std::optional<edit::Cell> MatrixView::currentCell() const {
    return currentIndex().isValid() ? std::optional(model_->cellAt(currentIndex())) : std::nullopt;
}

void MatrixView::goToFilter(std::size_t filter) {
    if (const auto row = model_->rowOfFilter(filter)) setCurrentIndex(model_->index(*row, 0));
}

void MatrixView::cancelStroke() {
    if (std::exchange(stroke_, std::nullopt)) model_->showStroke({}, edit::Verdict::Pass);
}

bool MatrixView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        const bool moves =
            key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown && key.modifiers() == Qt::NoModifier;
        if (moves || key.key() == Qt::Key_Space || (key.key() == Qt::Key_Escape && stroke_)) event->accept();
    }
    return QTableView::event(event);
}

std::optional<edit::Cell> MatrixView::cellUnder(const QObject* area, QPoint point) const {
    if (area == viewport())
        return model_->isShown(indexAt(point)) ? std::optional(model_->cellAt(indexAt(point))) : std::nullopt;
    const bool inRows = area == rows_->viewport();
    const int section = inRows ? rows_->logicalIndexAt(point) : columns_->logicalIndexAt(point);
    if (section < 0) return std::nullopt;
    const std::size_t filter = inRows ? model_->filterOfRow(section) : static_cast<std::size_t>(section);
    return edit::Cell{filter, filter};
}

bool MatrixView::eventFilter(QObject* watched, QEvent* event) {
    const bool inGrid = watched == viewport() || watched == rows_->viewport() || watched == columns_->viewport();
    if (watched == corner_ && event->type() == QEvent::Paint) {
        QPainter painter(corner_);
        painter.fillRect(corner_->rect(), palette().base());
        if (model_->rowCount() > 0) rows_->paintCaptions(painter, corner_->rect());
    } else if (inGrid && event->type() == QEvent::MouseMove) {
        hover(cellUnder(watched, static_cast<const QMouseEvent&>(*event).pos()));
    } else if (inGrid && event->type() == QEvent::ContextMenu) {
        const auto& request = static_cast<const QContextMenuEvent&>(*event);
        if (const auto cell = cellUnder(watched, request.pos())) Q_EMIT menuRequested(cell->first, request.globalPos());
        return true;
    } else if (inGrid && (event->type() == QEvent::Leave || event->type() == QEvent::Hide)) {
        hover(std::nullopt);
    }
    return QTableView::eventFilter(watched, event);
}

void MatrixView::hover(std::optional<edit::Cell> cell) {
    light(cell ? cell : currentCell());
    if (std::exchange(hovered_, cell) != cell) Q_EMIT hoverChanged();
}

void MatrixView::light(std::optional<edit::Cell> cell) {
    const auto row = cell ? model_->rowOfFilter(cell->first) : std::nullopt;
    const QModelIndex lit = row ? model_->index(*row, static_cast<int>(cell->second)) : QModelIndex();
    rows_->setLitSection(lit.row());
    columns_->setLitSection(lit.column());
    if (std::exchange(lit_, lit) != lit) viewport()->update();
}

void MatrixView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    light(currentCell());
    Q_EMIT currentCellChanged();
}

QModelIndex MatrixView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // Up from the diagonal follows it.
    const QModelIndex from = currentIndex();
    if (action == MoveUp && from.row() > 0 && !model_->isShown(from.siblingAtRow(from.row() - 1)))
        return model_->index(from.row() - 1, from.row() - 1);
    return QTableView::moveCursor(action, modifiers);
}

void MatrixView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && stroke_) {
        cancelStroke();
    } else if (event->key() != Qt::Key_Space) {
        QTableView::keyPressEvent(event);
    } else if (use_ == Use::Editing && model_->isClickable(currentIndex())) {
        Q_EMIT cellsSet({model_->cellAt(currentIndex())}, oppositeOf(currentIndex()));
    }
}

void MatrixView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    cancelStroke();
    if (!model_->isShown(index)) return;
    // Without scrolling, which would put another cell under the pointer.
    setAutoScroll(false);
    setCurrentIndex(index);
    setAutoScroll(true);
    if (event->button() != Qt::LeftButton || use_ != Use::Editing || !model_->isClickable(index)) return;
    stroke_ = Stroke{oppositeOf(index), {}, event->pos()};
    extendStroke(event->pos());
}

void MatrixView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void MatrixView::mouseMoveEvent(QMouseEvent* event) {
    if (stroke_) extendStroke(event->pos());
}

void MatrixView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Stroke> stroke = stroke_;
    cancelStroke();
    if (stroke) Q_EMIT cellsSet(stroke->cells, stroke->verdict);
}

void MatrixView::extendStroke(QPoint to) {
    const std::size_t before = stroke_->cells.size();
    // A quick drag jumps over cells, so walk the line.
    const QPoint from = std::exchange(stroke_->last, to);
    const int steps = (to - from).manhattanLength() / 4 + 1;
    for (int step = 1; step <= steps; ++step) {
        const QPoint point = from + (to - from) * step / steps;
        const QModelIndex index = indexAt(point);
        if (!viewport()->rect().contains(point) || !model_->isClickable(index)) continue;
        if (std::ranges::find(stroke_->cells, model_->cellAt(index)) == stroke_->cells.end())
            stroke_->cells.push_back(model_->cellAt(index));
    }
    if (stroke_->cells.size() != before) model_->showStroke(stroke_->cells, stroke_->verdict);
}

void MatrixView::contextMenuEvent(QContextMenuEvent* event) {
    // From the menu key; the event filter takes those from the mouse.
    if (const auto cell = currentCell()) Q_EMIT menuRequested(cell->first, event->globalPos());
}

void MatrixView::updateGeometries() {
    fitToSize();
    QTableView::updateGeometries();
    corner_->setGeometry(frameWidth(), frameWidth(), rows_->width(), columns_->height());
    corner_->raise();
    Q_EMIT fitted();
}

void MatrixView::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    // The columns' names do not simply move with the cells.
    viewport()->update();
    columns_->viewport()->update();
    if (viewport()->underMouse()) hover(cellUnder(viewport(), viewport()->mapFromGlobal(QCursor::pos())));
}

void MatrixView::fitToSize() {
    rows_->fit(width() - kGridMargin);
    columns_->fit(height());
    const int room = std::min((width() - rows_->width() - kGridMargin) / std::max(1, model_->columnCount()),
                              (height() - columns_->height()) / std::max(1, model_->rowCount()));
    const int side = std::max(std::clamp(room, kSmallestCell, kLargestCell), fontMetrics().height());
    for (QHeaderView* header : {verticalHeader(), horizontalHeader()}) {
        if (header->defaultSectionSize() != side) header->setDefaultSectionSize(side);
    }
}

void MatrixView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (model_->rowCount() == 0) return;
    if (lit_.isValid()) {
        const QRect cell = visualRect(lit_);
        painter.fillRect(
            0, cell.top(),
            model_->isSearching() ? viewport()->width() : columnViewportPosition(lit_.row()) + cell.width(),
            cell.height(), litBandColor());
        painter.fillRect(cell.left(), 0, cell.width(), rowViewportPosition(model_->rowCount() - 1) + cell.height(),
                         litBandColor());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = std::max(0, rowAt(0)); row < model_->rowCount() && rowViewportPosition(row) < viewport()->height();
         ++row) {
        for (int column = std::max(0, columnAt(0));
             column < model_->columnCount() && columnViewportPosition(column) < viewport()->width(); ++column) {
            if (const QModelIndex index = model_->index(row, column); model_->isShown(index))
                paintCell(painter, *this, *model_, index);
        }
    }
    painter.translate(0, -columns_->height());
    for (int column = 0; column < model_->columnCount(); ++column) columns_->paintLabel(painter, column);
}

}  // namespace b2scene::editor
