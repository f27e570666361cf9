#pragma once

#include <QImage>
#include <QWidget>

namespace b2scene::editor {

/// A sprite sheet, in which a click, a drag or the arrow keys pick a part. The wheel zooms.
class SheetView : public QWidget {
    Q_OBJECT

public:
    /// In pixels of the sheet. Cells of one pixel make any rectangle.
    struct Grid {
        QSize cell{1, 1};
        int margin = 0;
        int spacing = 0;
    };

    SheetView(QImage sheet, QRect picked);

    QRect picked() const { return picked_; }
    void pick(QRect part);
    void setGrid(const Grid& grid);
    /// Where the middle of a pixel of the sheet is shown.
    QPointF placeOf(QPoint pixel) const { return toWidget().map(QPointF(pixel) + QPointF(0.5, 0.5)); }

Q_SIGNALS:
    void pickChanged();
    void chosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform toWidget() const;
    QRect cellAt(QPointF pixel) const;
    void paintGrid(QPainter& painter) const;

    QImage sheet_;
    QRect picked_;
    QRect pressed_;
    Grid grid_;
    double zoom_ = 1;  // 1 fits it all
    QPointF middle_;   // the pixel that is shown there
};

}  // namespace b2scene::editor
