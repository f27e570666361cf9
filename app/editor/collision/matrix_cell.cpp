#include "app/editor/collision/matrix_cell.h"

#include <QPainter>

#include "render/theme.h"

namespace b2scene::editor {
namespace {

/// A cell has room for two characters; the line below the grid gives the whole number.
void paintContactCount(QPainter& painter, const QRectF& box, int count) {
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(render::toQColor(render::theme::kWarning));
    painter.drawRoundedRect(box, 3, 3);
    QFont font = painter.font();
    font.setPixelSize(static_cast<int>(box.height() * 0.5) + 4);
    painter.setFont(font);
    painter.setPen(render::toQColor(render::theme::kCanvas));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                     count < 100 ? QString::number(count) : QStringLiteral("++"));
    painter.restore();
}

}  // namespace

void paintCell(QPainter& painter, const QAbstractItemView& view, const MatrixModel& model, const QModelIndex& index) {
    const QRectF box = QRectF(view.visualRect(index)).adjusted(2, 2, -1, -1);
    const bool collides = index.data(Qt::CheckStateRole) == Qt::Checked;
    const bool clickable = model.isClickable(index);
    painter.setPen(Qt::NoPen);
    if (clickable) {
        painter.setBrush(collides ? view.palette().highlight() : view.palette().button());
        painter.drawRoundedRect(box, 3, 3);
    } else if (!collides) {
        painter.setBrush(view.palette().mid());
        painter.drawEllipse(box.center(), 1.5, 1.5);
    }
    if (const int contacts = model.contactsOf(model.cellAt(index)); contacts > 0) {
        paintContactCount(painter, box, contacts);
    } else if (collides) {
        const auto at = [&box](double x, double y) {
            return box.topLeft() + QPointF(x * box.width(), y * box.height());
        };
        painter.setPen(QPen(clickable ? view.palette().highlightedText() : view.palette().link(), 1.5, Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF{at(0.26, 0.52), at(0.44, 0.7), at(0.75, 0.32)});
    }
    if (index == view.currentIndex() && view.hasFocus()) {
        painter.setPen(QPen(view.palette().text(), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);
    }
}

}  // namespace b2scene::editor
