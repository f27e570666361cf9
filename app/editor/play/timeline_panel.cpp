#include "app/editor/play/timeline_panel.h"

#include <QBoxLayout>

#include "app/editor/play/timeline_track.h"
#include "app/editor/widgets/controls.h"

namespace b2scene::editor {

TimelinePanel::TimelinePanel(Player& player, const QList<QAction*>& transport) : player_(player) {
    position_->setObjectName("timelinePosition");
    position_->setToolTip(tr("The step that is shown, and the last that is recorded"));
    memory_->setObjectName("faint");
    memory_->setToolTip(tr("What the recording takes. Beyond the cap, the oldest steps are forgotten."));
    for (QLabel* label : {position_, memory_}) label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    memory_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    describe(*progress_, "replayProgress", tr("Replay"),
             tr("To go on from the past, the run is simulated again from its start"));
    progress_->setFormat(tr("Replaying %p%"));
    progress_->setMaximumHeight(fontMetrics().height() + 4);
    cancel_->setObjectName("cancelReplay");
    cancel_->setText(tr("Cancel"));
    cancel_->setToolTip(tr("Stop replaying, and stay paused here"));

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction* action : transport) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoRepeat(action->autoRepeat());
        row->addWidget(button);
    }
    row->addSpacing(8);
    row->addWidget(position_, 1);
    row->addWidget(memory_, 1);
    row->addWidget(progress_, 1);
    row->addWidget(cancel_);
    row->addSpacing(7);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 3, 4, 2);
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(new TimelineTrack(player), 1);
    column->addStretch();

    connect(cancel_, &QToolButton::clicked, &player, &Player::pause);
    connect(&player, &Player::sampled, this, &TimelinePanel::showRun);
    showRun();
}

void TimelinePanel::showRun() {
    const Run* run = player_.run();
    const auto progress = run ? player_.playback()->replayProgress() : std::nullopt;
    progress_->setVisible(progress.has_value());
    progress_->setValue(qRound(progress.value_or(0) * 100));
    cancel_->setVisible(progress.has_value());
    memory_->setVisible(!progress);
    if (!run) {
        position_->clear();
        return memory_->clear();
    }
    constexpr double kMebibyte = 1 << 20;
    const Recording& recording = run->recording();
    position_->setText(tr("Step %1 of %2").arg(run->cursor()).arg(recording.lastStep()));
    memory_->setText(
        (recording.firstStep() > 0 ? tr("Steps before %1 are forgotten. ").arg(recording.firstStep()) : "") +
        tr("Recorded %L1 of %L2 MiB")
            .arg(static_cast<double>(recording.bytes()) / kMebibyte, 0, 'f', 1)
            .arg(static_cast<double>(recording.cap()) / kMebibyte));
}

}  // namespace b2scene::editor
