#include "app/editor/collision/matrix_headers.h"

#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <numeric>

#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/qt_text.h"
#include "model/codegen/matrix_picture.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

constexpr int kHeaderGap = 7;  // pixels
constexpr int kShortestName = 44;
constexpr int kSnugCell = 19;  // cells shrink to this before names are cut short

QString hexOf(const Matrix& matrix, Bits bits) {
    return toQt(codegen::alignedBits(matrix, bits)).mid(2);
}

}  // namespace

QFont bitsFont(const QFont& usual) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(usual.pointSizeF() - 1);
    return font;
}

QColor litBandColor() {
    return render::toQColor(render::theme::kAccent.withOpacity(0.16));
}

MatrixHeader::MatrixHeader(Qt::Orientation orientation, MatrixModel& model) : QHeaderView(orientation), model_(model) {
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(1);
    setMouseTracking(true);
    setStyleSheet("QHeaderView { background: palette(base); }");
}

void MatrixHeader::setLitSection(int section) {
    if (std::exchange(litSection_, section) != section) viewport()->update();
}

const NamedFilter& MatrixHeader::filterOfSection(int section) const {
    return model_.matrix()
        .filters()[orientation() == Qt::Vertical ? model_.filterOfRow(section) : static_cast<std::size_t>(section)];
}

int MatrixHeader::longestName() const {
    int longest = 0;
    for (const NamedFilter& named : model_.matrix().filters())
        longest = std::max(longest, fontMetrics().horizontalAdvance(toQt(named.name)));
    return longest + 2;
}

void MatrixHeader::paintBackground(QPainter& painter, const QRect& rect, int section) const {
    painter.fillRect(rect, palette().base());
    if (section == litSection_) painter.fillRect(rect, litBandColor());
    painter.setRenderHint(QPainter::Antialiasing);
}

void MatrixHeader::paintName(QPainter& painter, const QRect& rect, int section) const {
    QFont nameFont = font();
    nameFont.setItalic(filterOfSection(section).isPreset);
    painter.setFont(nameFont);
    painter.setPen(section == litSection_ ? palette().highlightedText().color() : palette().text().color());
    // In the middle, since long names often differ only at their ends.
    const QString name = model_.headerData(section, orientation(), Qt::DisplayRole).toString();
    painter.drawText(rect, Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(name, Qt::ElideMiddle, rect.width()));
}

void ColumnHeader::fit(int height) {
    setFixedHeight(std::min(longestName(), std::max(kShortestName, height / 4)) + 2 * kHeaderGap);
}

void ColumnHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    paintBackground(*painter, rect, section);
    paintLabel(*painter, section);
}

void ColumnHeader::paintLabel(QPainter& painter, int section) const {
    const int drop = matrixModel().isSearching()
                         ? 0
                         : std::clamp(rows_.sectionViewportPosition(section), 0, std::max(0, rows_.height()));
    const QRect rect(sectionViewportPosition(section), 0, sectionSize(section), height() + drop);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(render::toQColor(filterOfSection(section).color));
    painter.drawRoundedRect(QRectF(rect.left() + 2, rect.bottom() - 3, rect.width() - 3, 3), 1.5, 1.5);
    painter.translate(rect.left(), rect.bottom());
    painter.rotate(-90);
    paintName(painter, {kHeaderGap, 0, rect.height() - kHeaderGap - 2, rect.width()}, section);
    painter.restore();
}

void RowHeader::fit(int width) {
    const Matrix& matrix = matrixModel().matrix();
    const QFontMetrics digits(bitsFont(font()));
    int largestCount = 0;
    for (std::size_t filter = 0; filter < matrix.filters().size(); ++filter)
        largestCount = std::max(largestCount, matrixModel().countOf(filter).value_or(MatrixModel::Count()).fixtures);
    const bool counted = matrixModel().countOf(0).has_value();
    const int count = counted ? digits.horizontalAdvance(QString::number(std::max(largestCount, 10))) + kHeaderGap : 0;

    // Sixteen digits twice would leave a narrow dock no room for the grid. The line below it has them then.
    const int bits = digits.horizontalAdvance(hexOf(matrix, 0)) + kHeaderGap;
    const int shownBits = !matrix.isWide() || 2 * bits < width / 3 ? bits : 0;
    widths_ = {counted ? 19 : 4, 17, 0, count, shownBits, shownBits};
    const int spare =
        width - std::accumulate(widths_.begin(), widths_.end(), kHeaderGap) - kSnugCell * matrixModel().columnCount();
    widths_[static_cast<std::size_t>(Part::Name)] =
        std::min(longestName(), std::max({kShortestName, width / 4, spare}));
    setFixedWidth(std::accumulate(widths_.begin(), widths_.end(), kHeaderGap));
}

QRect RowHeader::partIn(const QRect& row, Part part) const {
    const auto* const own = widths_.begin() + static_cast<int>(part);
    return {std::accumulate(widths_.begin(), own, 0), row.top(), *own, row.height()};
}

QRect RowHeader::partRect(Part part, int row) const {
    return partIn({0, sectionViewportPosition(row), width(), sectionSize(row)}, part);
}

RowHeader::Part RowHeader::partAt(QPoint point) const {
    for (const Part part : {Part::Mark, Part::Swatch, Part::Count, Part::Category, Part::Mask}) {
        if (partIn(rect(), part).contains(point)) return part;
    }
    return Part::Name;
}

void RowHeader::paintCaptions(QPainter& painter, const QRect& corner) const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() - 1);
    painter.setFont(small);
    painter.setPen(palette().placeholderText().color());
    for (const auto& [part, caption] :
         {std::pair(Part::Count, tr("#")), {Part::Category, tr("cat.")}, {Part::Mask, tr("mask")}}) {
        const QRect place = partIn(corner.adjusted(0, 0, 0, -2), part);
        if (place.width() > 0) painter.drawText(place, Qt::AlignRight | Qt::AlignBottom, caption);
    }
}

void RowHeader::paintMark(QPainter& painter, const QRect& rect, Qt::CheckState membership) const {
    const QPointF center = QRectF(rect).center() + QPointF(1, 0);
    const QColor color = membership == Qt::Unchecked ? palette().placeholderText().color() : palette().text().color();
    painter.setPen(QPen(color, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(center, 4.5, 4.5);
    painter.setBrush(color);
    if (membership == Qt::Checked) painter.drawEllipse(center, 2, 2);
    if (membership == Qt::PartiallyChecked) painter.drawLine(center - QPointF(2, 0), center + QPointF(2, 0));
}

void RowHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    const MatrixModel& grid = matrixModel();
    const NamedFilter& named = filterOfSection(section);
    paintBackground(*painter, rect, section);
    if (const auto membership = grid.membershipOf(grid.filterOfRow(section)))
        paintMark(*painter, partIn(rect, Part::Mark), *membership);

    const QColor color = render::toQColor(named.color);
    painter->setPen(QPen(color, 1.5));
    painter->setBrush(named.isPreset ? QBrush() : QBrush(color));
    painter->drawRoundedRect(QRectF(QRectF(partIn(rect, Part::Swatch)).center() - QPointF(5.5, 4.5), QSizeF(9, 9)), 2,
                             2);
    paintName(*painter, partIn(rect, Part::Name), section);

    painter->setFont(bitsFont(font()));
    const auto write = [&](Part part, const QString& text, const QBrush& brush) {
        painter->setPen(brush.color());
        if (partIn(rect, part).width() > 0)
            painter->drawText(partIn(rect, part), Qt::AlignRight | Qt::AlignVCenter, text);
    };
    const MatrixModel::Count count = grid.countOf(grid.filterOfRow(section)).value_or(MatrixModel::Count());
    if (count.isUnused) {
        icon("warning").paint(painter, partIn(rect, Part::Count).adjusted(0, 3, 0, -3),
                              Qt::AlignRight | Qt::AlignVCenter);
    } else {
        write(Part::Count, QString::number(count.fixtures),
              count.fixtures == 0 ? palette().brush(QPalette::Disabled, QPalette::Text) : palette().link());
    }
    write(Part::Category, hexOf(grid.matrix(), named.filter.category), palette().placeholderText());
    const qsizetype digitCount = hexOf(grid.matrix(), 0).size();  // which `all` would exceed
    write(Part::Mask, hexOf(grid.matrix(), grid.matrix().shownMask(named.filter)).right(digitCount), palette().text());

    if (section == dropRow_ && dropRow_ != pressedRow_)
        painter->fillRect(rect.left(), dropRow_ < pressedRow_ ? rect.top() : rect.bottom() - 1, rect.width(), 2,
                          palette().link());
}

QString RowHeader::tipOf(Part part, int row) const {
    const NamedFilter& named = filterOfSection(row);
    const QString name = toQt(named.name);
    const std::size_t filter = matrixModel().filterOfRow(row);
    if (part == Part::Mark && matrixModel().membershipOf(filter))
        return (named.isPreset ? tr("Make the selection %1") : tr("Make the selection %1; with Shift, %1 as well"))
            .arg(name);
    if (part == Part::Swatch && !named.isPreset) return tr("Change the colour of %1").arg(name);
    if (const auto count = matrixModel().countOf(filter); count && part == Part::Count) {
        if (count->isUnused) return tr("No level uses %1").arg(name);
        return (count->isOfProject ? tr("Find the uses of %1 in all levels") : tr("Select the fixtures of %1"))
            .arg(name);
    }
    return matrixModel().bitsInWords(filter);
}

bool RowHeader::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return MatrixHeader::viewportEvent(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const int row = logicalIndexAt(help.pos());
    if (row >= 0)
        QToolTip::showText(help.globalPos(), plainTip(tipOf(partAt(help.pos()), row)), this,
                           partRect(partAt(help.pos()), row));
    return true;
}

void RowHeader::mousePressEvent(QMouseEvent* event) {
    const int row = logicalIndexAt(event->pos());
    if (row < 0) return;
    Q_EMIT rowPressed(row);
    if (event->button() == Qt::LeftButton) pressedRow_ = row;
}

void RowHeader::mouseMoveEvent(QMouseEvent* event) {
    const int categoryCount = static_cast<int>(matrixModel().matrix().categories().size());
    if (pressedRow_ < 0 || pressedRow_ >= categoryCount || matrixModel().isSearching()) return;
    dropRow_ = std::clamp((event->pos().y() + offset()) / defaultSectionSize(), 0, categoryCount - 1);
    viewport()->update();
}

void RowHeader::mouseReleaseEvent(QMouseEvent* event) {
    const int row = std::exchange(pressedRow_, -1);
    const int drop = std::exchange(dropRow_, -1);
    viewport()->update();
    if (row < 0 || row >= count()) return;
    const std::size_t filter = matrixModel().filterOfRow(row);
    const Part part = partAt(event->pos());
    if (drop >= 0 && drop != row) {
        Q_EMIT rowDragged(filter, static_cast<std::size_t>(drop));
    } else if (part == Part::Mark) {
        Q_EMIT markClicked(filter, event->modifiers());
    } else if (part == Part::Swatch) {
        Q_EMIT swatchClicked(filter);
    } else if (part == Part::Count) {
        Q_EMIT countClicked(filter);
    }
}

void RowHeader::mouseDoubleClickEvent(QMouseEvent* event) {
    const int row = logicalIndexAt(event->pos());
    if (row >= 0 && partAt(event->pos()) == Part::Name) Q_EMIT nameDoubleClicked(matrixModel().filterOfRow(row));
}

}  // namespace b2scene::editor
