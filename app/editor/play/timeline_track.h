#pragma once

#include <QAbstractSlider>

#include "app/editor/play/player.h"

class QPainter;

namespace b2scene::editor {

/// A slider over the recorded steps, with a scale in seconds and a mark for each input.
class TimelineTrack : public QAbstractSlider {
    Q_OBJECT

public:
    explicit TimelineTrack(Player& player);

    QSize sizeHint() const override { return {200, 44}; }
    QSize minimumSizeHint() const override { return {80, 30}; }
    double xOf(int step) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void showRun();
    QRectF lane() const;
    int shownSteps() const;
    void paintScale(QPainter& painter, const Recording& recording) const;
    void paintInputs(QPainter& painter, const Run& run) const;

    Player& player_;
};

}  // namespace b2scene::editor
