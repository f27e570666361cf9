#include "app/editor/widgets/sheet_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "render/theme.h"

namespace b2scene::editor {

SheetView::SheetView(QImage sheet, QRect picked)
    : sheet_(std::move(sheet)), picked_(picked), middle_(QRectF(sheet_.rect()).center()) {
    setMinimumSize(480, 360);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
}

void SheetView::pick(QRect part) {
    if (part &= sheet_.rect(); part.isEmpty()) return;
    picked_ = part;
    update();
    Q_EMIT pickChanged();
}

void SheetView::setGrid(const Grid& grid) {
    grid_ = grid;
    if (grid.cell != QSize(1, 1)) pick(cellAt(picked_.topLeft()));
    update();
}

QTransform SheetView::toWidget() const {
    constexpr double kBorder = 8;
    const double fitting =
        std::min((width() - 2 * kBorder) / sheet_.width(), (height() - 2 * kBorder) / sheet_.height());
    // A whole factor keeps the pixels even.
    const double scale = zoom_ * (fitting < 1 ? fitting : std::floor(fitting));
    return QTransform::fromTranslate(std::floor(width() / 2.0), std::floor(height() / 2.0))
        .scale(scale, scale)
        .translate(-middle_.x(), -middle_.y());
}

QRect SheetView::cellAt(QPointF pixel) const {
    const auto start = [this](double at, int cell, int side) {
        const int pitch = cell + grid_.spacing;
        const int last = std::max(0, (side - grid_.margin - cell) / pitch);
        return grid_.margin + pitch * std::clamp(static_cast<int>(std::floor((at - grid_.margin) / pitch)), 0, last);
    };
    return {QPoint(start(pixel.x(), grid_.cell.width(), sheet_.width()),
                   start(pixel.y(), grid_.cell.height(), sheet_.height())),
            grid_.cell};
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), render::toQColor(render::theme::kCanvas));
    painter.setTransform(toWidget());
    painter.fillRect(sheet_.rect(), QColor(0x4A, 0x50, 0x5C));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toWidget().m11() < 1);
    painter.drawImage(0, 0, sheet_);
    paintGrid(painter);
    painter.resetTransform();
    for (const auto& [color, thickness] :
         {std::pair(render::theme::kCanvas, 4), std::pair(render::theme::kSelection, 2)}) {
        painter.setPen(QPen(render::toQColor(color), thickness));
        painter.drawRect(toWidget().mapRect(QRectF(picked_)));
    }
}

void SheetView::paintGrid(QPainter& painter) const {
    constexpr double kSmallestRuledCell = 6;  // on the screen
    if (std::min(grid_.cell.width(), grid_.cell.height()) * toWidget().m11() < kSmallestRuledCell ||
        grid_.cell == QSize(1, 1))
        return;
    const QTransform toSheet = toWidget().inverted();
    const QRect first = cellAt(toSheet.map(QPointF()));
    const QRect last = cellAt(toSheet.map(QPointF(width(), height())));
    painter.setPen(QPen(render::toQColor(render::theme::kAccent.withOpacity(0.2)), 0));
    for (int y = first.y(); y <= last.y(); y += grid_.cell.height() + grid_.spacing) {
        for (int x = first.x(); x <= last.x(); x += grid_.cell.width() + grid_.spacing)
            painter.drawRect(QRectF(QPoint(x, y), grid_.cell));
    }
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    pick(pressed_ = cellAt(toWidget().inverted().map(event->position())));
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    pick(pressed_ | cellAt(toWidget().inverted().map(event->position())));
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    if (grid_.cell != QSize(1, 1)) Q_EMIT chosen();
}

void SheetView::wheelEvent(QWheelEvent* event) {
    const QPointF fixed = toWidget().inverted().map(event->position());
    zoom_ = std::clamp(zoom_ * std::pow(1.25, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}), 1.0,
                       64.0);
    middle_ =
        zoom_ == 1 ? QRectF(sheet_.rect()).center() : middle_ + fixed - toWidget().inverted().map(event->position());
    update();
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const auto is = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const QPoint step((is(Qt::Key_Right) - is(Qt::Key_Left)) * (grid_.cell.width() + grid_.spacing),
                      (is(Qt::Key_Down) - is(Qt::Key_Up)) * (grid_.cell.height() + grid_.spacing));
    if (step.isNull()) return QWidget::keyPressEvent(event);
    const QRect next = event->modifiers().testFlag(Qt::ShiftModifier) ? picked_.adjusted(0, 0, step.x(), step.y())
                                                                      : picked_.translated(step);
    if (next.isValid() && sheet_.rect().contains(next)) pick(next);
}

}  // namespace b2scene::editor
