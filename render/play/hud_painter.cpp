#include <QFontMetrics>

#include "render/play/hud.h"

namespace b2scene::render {
namespace {

constexpr Color kHudBacking = Color::fromRgb(0x22252C).withOpacity(0.88);
constexpr double kHudMargin = 10;  // pixels, as is all below
constexpr double kHudPadding = 7;
constexpr double kKeyGap = 3;
constexpr double kGridLabelRoom = 20;

/// Lays out the parts of a Hud.
class HudPainter {
public:
    explicit HudPainter(Canvas& canvas)
        : canvas_(canvas),
          view_(QRectF({}, canvas.camera().size)
                    .adjusted(kHudMargin + kGridLabelRoom, kHudMargin, -kHudMargin, -kHudMargin - kGridLabelRoom)) {}

    /// Returns where the next row would be.
    QPointF paintStatus(const Hud& hud) {
        const QString title = metrics_.elidedText(hud.title, Qt::ElideRight, qRound(view_.width() / 3));
        QPointF at = view_.topLeft();
        const double clockStart = kHudPadding + widthOf(title) + 12;
        const double clockWidth = widthOf(hud.clock);
        plate({at, QSizeF(clockStart + clockWidth + kHudPadding, rowHeight())}, kHudBacking);
        write(at + QPointF(kHudPadding, 0), title, theme::kText);
        write(at + QPointF(clockStart, 0), hud.clock, theme::kFaintText);
        for (const Hud::Notice& notice : hud.notices) {
            at.ry() += rowHeight() + 4;
            plate({at, QSizeF(widthOf(notice.text) + 2 * kHudPadding, rowHeight())}, notice.color);
            write(at + QPointF(kHudPadding, 0), notice.text, theme::kCanvas);
        }
        return at + QPointF(0, rowHeight() + 2 * kKeyGap);
    }

    void paintKeyNames(const std::vector<Hud::Key>& keys) {
        QPointF at(view_.left(), view_.bottom() - rowHeight() - kKeyGap);
        for (const Hud::Key& key : keys) {
            const double width = widthOf(key.name) + 2 * kHudPadding;
            paintKeyCap(at, width, key);
            at.rx() += width + kKeyGap;
        }
    }

    void paintKeysWithEffects(QPointF at, const std::vector<Hud::Key>& keys) {
        double nameWidth = 0;
        for (const Hud::Key& key : keys) nameWidth = std::max(nameWidth, widthOf(key.name) + 2 * kHudPadding);
        const double pitch = rowHeight() + kKeyGap;
        for (const Hud::Key& key : keys) {
            const QString effects = metrics_.elidedText(key.effects, Qt::ElideRight, qRound(view_.width() * 0.7));
            plate({at, QSizeF(nameWidth + widthOf(effects) + 2 * kHudPadding, rowHeight())}, kHudBacking);
            paintKeyCap(at, nameWidth, key);
            write(at + QPointF(nameWidth + kHudPadding, 0), effects, key.held ? theme::kText : theme::kFaintText);
            at.ry() += pitch;
        }
    }

    /// In the two corners on the right.
    void paintTables(const std::vector<Hud::Table>& tables) {
        if (!tables.empty()) paintTable(tables.front(), Qt::AlignTop);
        if (tables.size() > 1) paintTable(tables.back(), Qt::AlignBottom);
    }

private:
    void paintKeyCap(QPointF at, double width, const Hud::Key& key) {
        plate({at, QSizeF(width, rowHeight())}, key.held ? theme::kAccent : Color::fromRgb(0x3A3F4A));
        write(at + QPointF((width - widthOf(key.name)) / 2, 0), key.name, key.held ? theme::kCanvas : theme::kText);
    }

    void paintTable(const Hud::Table& table, Qt::AlignmentFlag side) {
        const double columnWidth = widthOf("0000.00") + 8;
        double labelWidth = 0;
        for (const QStringList& row : table) labelWidth = std::max(labelWidth, widthOf(row.front()));
        const QSizeF size(labelWidth + columnWidth * static_cast<double>(table.front().size() - 1),
                          metrics_.height() * static_cast<double>(table.size()));
        const double top =
            side == Qt::AlignTop ? view_.top() + kHudPadding : view_.bottom() - kHudPadding - size.height();
        const QRectF inside({view_.right() - kHudPadding - size.width(), top}, size);
        plate(inside.adjusted(-kHudPadding, -kHudPadding, kHudPadding, kHudPadding), kHudBacking);
        QPointF at = inside.topLeft();
        for (const QStringList& row : table) {
            const bool isHeading = &row == &table.front();
            canvas_.text(at, row.front(), isHeading ? theme::kAccent : theme::kFaintText);
            for (qsizetype column = 1; column < row.size(); ++column) {
                canvas_.text(at + QPointF(labelWidth + columnWidth * static_cast<double>(column), 0), row[column],
                             isHeading ? theme::kAccent : theme::kText, Qt::AlignRight | Qt::AlignTop);
            }
            at.ry() += metrics_.height();
        }
    }

    void plate(const QRectF& area, Color color) {
        const Camera& camera = canvas_.camera();
        canvas_.box({camera.toWorld(area.center())}, {camera.metres(area.width()), camera.metres(area.height())},
                    {color}, {}, camera.metres(4));
    }

    void write(QPointF rowStart, const QString& text, Color color) {
        canvas_.text(rowStart + QPointF(-1, rowHeight() / 2), text, color, Qt::AlignLeft | Qt::AlignVCenter);
    }

    double widthOf(const QString& text) const { return metrics_.horizontalAdvance(text); }
    double rowHeight() const { return metrics_.height() + 8; }

    Canvas& canvas_;
    QRectF view_;
    QFontMetrics metrics_{QFont()};
};

}  // namespace

void paintHud(Canvas& canvas, const Hud& hud) {
    HudPainter painter(canvas);
    painter.paintTables(hud.tables);
    const QPointF belowStatus = painter.paintStatus(hud);
    // A level often starts at the bottom left, where the long list would hide its hero.
    if (hud.explainsKeys) return painter.paintKeysWithEffects(belowStatus, hud.keys);
    painter.paintKeyNames(hud.keys);
}

}  // namespace b2scene::render
