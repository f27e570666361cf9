#include "app/editor/play/timeline_track.h"

#include <QMouseEvent>
#include <QPainter>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/qt_text.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

constexpr double kTrackInset = 7;      // pixels, for the handle at either end
constexpr double kTickSpacing = 56;    // pixels, at least
constexpr int kLeastShownSteps = 300;  // so that a young run grows along the track

/// The least of 1, 2 and 5 times a power of ten that is at least this.
double niceInterval(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least) return power * factor;
    }
    return power * 10;
}

}  // namespace

TimelineTrack::TimelineTrack(Player& player) : player_(player) {
    describe(
        *this, "timelineTrack", tr("Timeline"),
        tr("Drag to go back through the run. Marks show drags and keys, bombs (round) and live edits (diamonds)."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMaximumHeight(48);
    setPageStep(60);
    connect(this, &QAbstractSlider::valueChanged, &player, &Player::seek);
    connect(&player, &Player::sampled, this, &TimelineTrack::showRun);
    showRun();
}

double TimelineTrack::xOf(int step) const {
    return lane().left() + lane().width() * (step - minimum()) / shownSteps();
}

void TimelineTrack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? palette().color(QPalette::Link) : Qt::transparent);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(lane(), 3, 3);
    const Run* run = player_.run();
    if (!run) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(lane(), Qt::AlignCenter,
                         tr("Press Play (F5). The run is recorded here, to rewind and resume."));
        return;
    }
    const auto fill = [&](int from, int to, const QColor& color) {
        painter.fillRect(QRectF(QPointF(xOf(from), lane().top()), QPointF(xOf(to), lane().bottom())), color);
    };
    fill(minimum(), value(), palette().color(QPalette::Highlight));
    fill(value(), maximum(), palette().color(QPalette::Mid));
    paintScale(painter, run->recording());
    paintInputs(painter, *run);
    if (const auto& remark = player_.remark(); remark && remark->step && *remark->step >= minimum())
        painter.fillRect(QRectF(xOf(*remark->step) - 1, lane().top(), 2, lane().height()),
                         render::toQColor(render::theme::kWarning));

    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    painter.drawRoundedRect(QRectF(xOf(value()) - 2, lane().top() - 3, 4, lane().height() + 6), 2, 2);
}

void TimelineTrack::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    player_.seek(minimum() + qRound((event->position().x() - lane().left()) / lane().width() * shownSteps()));
}

void TimelineTrack::showRun() {
    const Run* run = player_.run();
    const QSignalBlocker silence(this);
    setEnabled(run != nullptr);
    setRange(run ? run->recording().firstStep() : 0, run ? run->recording().lastStep() : 0);
    setValue(run ? run->cursor() : 0);
    update();
}

QRectF TimelineTrack::lane() const {
    return QRectF(rect()).adjusted(kTrackInset, 3.5, -kTrackInset, -fontMetrics().height() - 3.5);
}

int TimelineTrack::shownSteps() const {
    return std::max(maximum() - minimum(), kLeastShownSteps);
}

void TimelineTrack::paintScale(QPainter& painter, const Recording& recording) const {
    // The range follows only on the beat, and by now the recording may have lost steps at either end.
    const int firstStep = std::max(minimum(), recording.firstStep());
    const int lastStep = std::min(maximum(), recording.lastStep());
    if (lastStep <= firstStep) return;
    const double first = recording.secondsAt(firstStep);
    const double last = recording.secondsAt(lastStep);
    const double interval = niceInterval((last - first) * kTickSpacing / (xOf(lastStep) - xOf(firstStep)));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (auto tick = static_cast<std::int64_t>(std::ceil(first / interval));
         static_cast<double>(tick) * interval <= last; ++tick) {
        const double seconds = static_cast<double>(tick) * interval;
        const double x = std::floor(xOf(recording.stepAt(seconds))) + 0.5;
        painter.drawLine(QPointF(x, lane().bottom()), QPointF(x, lane().bottom() + 5));
        const QString label = tr("%1 s").arg(locale().toString(seconds));
        if (x + 4 + fontMetrics().horizontalAdvance(label) <= width())
            painter.drawText(QPointF(x + 4, height() - fontMetrics().descent()), label);
    }
}

void TimelineTrack::paintInputs(QPainter& painter, const Run& run) const {
    painter.setPen(Qt::NoPen);
    std::set<std::pair<int, std::size_t>> drawn;  // columns, and kinds of input
    for (const TimedInput& timed : run.inputs().all()) {
        const QPointF at(xOf(timed.step), lane().center().y());
        if (timed.step < minimum() || !drawn.emplace(qRound(at.x()), timed.input.index()).second) continue;
        if (std::holds_alternative<Bomb>(timed.input)) {
            painter.setBrush(render::toQColor(render::theme::kError));
            painter.drawEllipse(at, 3.5, 3.5);
        } else if (std::holds_alternative<Retune>(timed.input)) {
            painter.setBrush(render::toQColor(render::theme::kWarning));
            painter.drawPolygon(
                QPolygonF({at + QPointF(-4, 0), at + QPointF(0, 4), at + QPointF(4, 0), at + QPointF(0, -4)}));
        } else {
            painter.fillRect(QRectF(at.x() - 1, lane().bottom() - 5, 2, 5), render::toQColor(render::theme::kJoint));
        }
    }
}

}  // namespace b2scene::editor
