#include "app/editor/window/status_line.h"

#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

StatusLine::StatusLine(Workspace& workspace, Viewport& viewport)
    : viewport_(viewport),
      position_(addReading("x -000.00   y -000.00", tr("Where the mouse is, in metres"))),
      zoom_(addReading("00000%", tr("Zoom"))),
      frameTime_(addReading("000.0 ms", tr("The time that the last frame took to draw"))) {
    setSizeGripEnabled(false);
    setContentsMargins(0, 0, 6, 0);
    hint_->setObjectName("hint");
    notice_->setObjectName("notice");
    for (QLabel* label : {hint_, notice_}) {
        label->setTextFormat(Qt::PlainText);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setIndent(6);
        addWidget(label, 1);
    }
    notice_->hide();

    noticeTimer_.setSingleShot(true);
    noticeTimer_.callOnTimeout(this, [this] {
        notice_->hide();
        hint_->show();
    });
    connect(&workspace, &Workspace::notice, this, [this](const QString& text) { showNotice(text, {}); });
    connect(&workspace, &Workspace::news, this, [this](const QString& text) { showNotice(text, "color: #7fd69a"); });
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        // An edit that goes through ends an old notice, but not one that it has just raised itself.
        constexpr int kSameMoment = 300;  // ms
        if (noticeTimer_.isActive() && noticeTimer_.interval() - noticeTimer_.remainingTime() > kSameMoment)
            noticeTimer_.start(0);
    });
    const auto follow = [this, &workspace] {
        hint_->setText(viewport_.tool().hint());
        workspace.askForBeat();
    };
    connect(&viewport, &Viewport::statusChanged, this, follow);
    connect(&viewport, &Viewport::painted, this, follow);
    connect(&workspace, &Workspace::beat, this, &StatusLine::showReadings);
}

QLabel* StatusLine::addReading(const QString& widest, const QString& tip) {
    auto* label = new QLabel;
    label->setObjectName("faint");
    label->setToolTip(tip);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setFixedWidth(fontMetrics().horizontalAdvance(widest));
    addPermanentWidget(label);
    return label;
}

void StatusLine::showNotice(const QString& text, const QString& style) {
    constexpr int kMillisecondsPerLetter = 50;
    if (text.isEmpty()) return noticeTimer_.start(0);
    notice_->setStyleSheet(style);
    notice_->setText(text.simplified());
    notice_->setToolTip(plainTip(text));
    hint_->hide();
    notice_->show();
    noticeTimer_.start(2500 + kMillisecondsPerLetter * static_cast<int>(text.size()));
}

void StatusLine::showReadings() {
    frameTime_->setText(tr("%L1 ms").arg(viewport_.frameMilliseconds(), 0, 'f', 1));
    const auto mouse = viewport_.mousePosition();
    const auto written = [](double metres) {
        return QLocale().toString(std::abs(metres) < 0.005 ? 0 : metres, 'f', 2);
    };
    position_->setText(mouse ? tr("x %1   y %2").arg(written(mouse->x), written(mouse->y)) : QString());
    zoom_->setText(tr("%1%").arg(qRound(100 * viewport_.camera().scale / render::Camera::kNaturalScale)));
}

}  // namespace b2scene::editor
