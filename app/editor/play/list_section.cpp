#include "app/editor/play/list_section.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

ListSection::ListSection(Workspace& workspace, const Wording& wording)
    : SectionBox(wording.name + "s", wording.heading, Initially::Open, nullptr),
      workspace_(workspace),
      icon_(icon(wording.icon)) {
    describe(*list_, wording.name.toLower() + "List", wording.heading, wording.listTip);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setIconSize({16, 16});
    addRow(list_);
    auto* adder = new MenuButton([this](QMenu& menu) { listOffers(menu); });
    describe(*adder, "add" + wording.name, wording.add, wording.addTip);
    adder->showChoice(wording.add, icon("plus"));
    addRow(adder_ = adder);
    const auto open = [this](const QListWidgetItem* item) {
        workspace_.current().select({rows_.at(static_cast<std::size_t>(list_->row(item))).first});
    };
    connect(list_, &QListWidget::itemClicked, this, open);
    connect(list_, &QListWidget::itemActivated, this, open);
}

void ListSection::showOffers(QPoint globalPosition) {
    QMenu& menu = *adder_->menu();
    menu.popup(globalPosition);
    menu.setActiveAction(menu.actions().value(0));
}

bool ListSection::showList(Rows rows) {
    constexpr int kMostShown = 6;
    rows_ = std::move(rows);
    int count = 0;
    list_->clearSelection();
    for (const auto& [ref, caption] : rows_) {
        // Rows are reused, because a click on one leads here.
        QListWidgetItem* item = count < list_->count() ? list_->item(count) : new QListWidgetItem(icon_, {}, list_);
        item->setText(caption);
        item->setToolTip(plainTip(caption));
        item->setHidden(false);
        item->setSelected(workspace_.current().selection().contains(ref));
        ++count;
    }
    for (int spare = count; spare < list_->count(); ++spare) list_->item(spare)->setHidden(true);
    list_->setVisible(count > 0);
    if (count > 0) list_->setFixedHeight(list_->sizeHintForRow(0) * std::min(count, kMostShown) + 2);
    adder_->setVisible(canAdd());
    return count > 0 || !adder_->isHidden();
}

}  // namespace b2scene::editor
