#include "app/editor/play/live_section.h"

#include <QGridLayout>
#include <QToolButton>

#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

LiveSection::LiveSection(Workspace& workspace, Player& player)
    : SectionBox("Live", tr("Live"), Initially::Open, nullptr),
      workspace_(workspace),
      player_(player),
      plot_(new RunPlot(player)) {
    setObjectName("liveValues");
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    for (int index = 0; index < kMostReadings; ++index) {
        auto* choice = new QToolButton;
        choice->setCheckable(true);
        choice->setChecked(index == 0);
        choice->setFocusPolicy(Qt::TabFocus);  // the keys go on driving
        choice->setToolTip(tr("Plot this value over the run"));
        choice->setStyleSheet("padding: 0");
        choices_->addButton(choice, index);
        auto* value = values_.at(static_cast<std::size_t>(index)) = new QLabel;
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(choice, index / 2, index % 2 * 2);
        grid->addWidget(value, index / 2, index % 2 * 2 + 1);
        grid->setColumnStretch(index % 2 * 2 + 1, 1);
    }
    grid->setRowMinimumHeight(kMostReadings / 2, 3);
    grid->addWidget(plot_, kMostReadings / 2 + 1, 0, 1, 4);

    addRow(content);

    connect(choices_, &QButtonGroup::idClicked, this, &LiveSection::present);
    connect(&player, &Player::sampled, this, &LiveSection::present);
}

bool LiveSection::present() {
    const std::vector<Reading> readings = selectedReadings();
    if (readings.empty()) {
        plot_->plot(std::nullopt);
        return false;
    }
    if (choices_->checkedId() >= std::ssize(readings)) choices_->button(0)->setChecked(true);
    for (std::size_t index = 0; index < values_.size(); ++index) {
        QAbstractButton& choice = *choices_->button(static_cast<int>(index));
        choice.setVisible(index < readings.size());
        values_[index]->setVisible(index < readings.size());
        if (index >= readings.size()) continue;
        const Reading& reading = readings[index];
        choice.setText(modelText(reading.label));
        values_[index]->setAccessibleName(choice.text());
        // Adding zero turns -0.00 into 0.00.
        const double shown = std::round(reading.at(player_.run()->cursor()) * 100) / 100 + 0.0;
        values_[index]->setText(tr("%L1 %2").arg(shown, 0, 'f', 2).arg(modelText(reading.unit)));
    }
    plot_->plot(readings[static_cast<std::size_t>(choices_->checkedId())]);
    return true;
}

std::vector<Reading> LiveSection::selectedReadings() const {
    // Of a pair from the list of contacts, one is often static.
    constexpr std::size_t kMostSelected = 2;
    const Selection& selection = workspace_.current().selection();
    if (!player_.run() || selection.size() > kMostSelected) return {};
    std::vector<Reading> found;
    for (const ItemRef& item : selection) {
        std::vector<Reading> readings = readingsOf(player_.run()->recording(), item);
        if (readings.empty()) continue;
        if (!found.empty()) return {};  // it would not be clear whose they are
        found = std::move(readings);
    }
    return found;
}

}  // namespace b2scene::editor
