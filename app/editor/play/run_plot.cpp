#include "app/editor/play/run_plot.h"

#include <QMouseEvent>
#include <QPainter>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

RunPlot::RunPlot(Player& player) : player_(player) {
    describe(*this, "runPlot", tr("Plot over the run"),
             tr("The chosen value over the whole run. Click to go to a moment."));
    setFixedHeight(64);
}

void RunPlot::plot(const std::optional<Reading>& reading) {
    constexpr int kColumns = 400;
    trace_.clear();
    if (reading) {
        const Recording& recording = player_.run()->recording();
        firstStep_ = recording.firstStep();
        steps_ = std::max(recording.lastStep() - firstStep_, 1);
        trace_ = traceOf(*reading, firstStep_, recording.lastStep(), kColumns);
        unit_ = modelText(reading->unit);
    }
    update();
}

void RunPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 3, 3);
    if (trace_.size() < 2) return;

    constexpr double kLeastSpan = 0.01;  // so that noise at rest stays flat
    const double least = std::min(0.0, std::ranges::min(trace_, {}, &Extent::least).least);
    const double most = std::max({0.0, least + kLeastSpan, std::ranges::max(trace_, {}, &Extent::most).most});
    const auto pointAt = [&](double share, double value) {
        return QPointF(area().left() + area().width() * share,
                       area().bottom() - area().height() * (value - least) / (most - least));
    };
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawLine(pointAt(0, 0), pointAt(1, 0));

    QPolygonF curve;
    for (std::size_t column = 0; column < trace_.size(); ++column) {
        const double share = static_cast<double>(column) / static_cast<double>(trace_.size() - 1);
        curve << pointAt(share, trace_[column].least) << pointAt(share, trace_[column].most);
    }
    painter.setPen(palette().color(QPalette::Link));
    painter.drawPolyline(curve);

    const double now = std::min(1.0, static_cast<double>(player_.run()->cursor() - firstStep_) / steps_);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawLine(pointAt(now, least), pointAt(now, most));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(area(), Qt::AlignLeft | Qt::AlignTop, tr("%L1 %2").arg(most, 0, 'f', 2).arg(unit_));
    if (least < 0)
        painter.drawText(area(), Qt::AlignLeft | Qt::AlignBottom, tr("%L1 %2").arg(least, 0, 'f', 2).arg(unit_));
}

void RunPlot::mouseMoveEvent(QMouseEvent* event) {
    player_.seek(firstStep_ + qRound((event->position().x() - area().left()) / area().width() * steps_));
}

}  // namespace b2scene::editor
