#pragma once

#include <QWidget>

#include "app/editor/play/player.h"
#include "model/play/readings.h"

namespace b2scene::editor {

/// One reading over the recorded run. A click moves the timeline there.
class RunPlot : public QWidget {
    Q_OBJECT

public:
    explicit RunPlot(Player& player);

    /// It is of the present run. Nothing clears the plot.
    void plot(const std::optional<Reading>& reading);
    const std::vector<Extent>& trace() const { return trace_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF area() const { return QRectF(rect()).adjusted(4, 4, -4, -4); }

    Player& player_;
    std::vector<Extent> trace_;
    QString unit_;
    int firstStep_ = 0;
    int steps_ = 1;
};

}  // namespace b2scene::editor
