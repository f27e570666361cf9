#include "app/editor/play/contacts_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>

#include "app/editor/widgets/controls.h"

namespace b2scene::editor {

ContactsPanel::ContactsPanel(Workspace& workspace, Player& player)
    : workspace_(workspace),
      player_(player),
      events_(new ContactTable(workspace, player, this)),
      words_(newSearchField("contactFilter", tr("Filter contacts"),
                            tr("Parts of the names of fixtures or categories, such as: hero coin"))) {
    setUpTable();
    hint_->setContentsMargins(12, table_->horizontalHeader()->sizeHint().height(), 12, 0);
    describe(*kinds_, "contactKinds", tr("Kind of event"), tr("Which events to list"));
    kinds_->addItems({tr("All events"), tr("Begins"), tr("Ends"), tr("Sensors")});  // in the order of EventKinds
    count_->setObjectName("faint");
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    count_->setAlignment(Qt::AlignLeft | Qt::AlignTop);

    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 19);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(3);
    column->addWidget(words_);
    column->addWidget(kinds_);
    column->addWidget(count_, 1);
    column->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(table_, 1);
    row->addWidget(side);

    connect(words_, &QLineEdit::textChanged, this, &ContactsPanel::applyFilter);
    connect(kinds_, &QComboBox::currentIndexChanged, this, &ContactsPanel::applyFilter);
    connect(&player, &Player::sampled, this, &ContactsPanel::refresh);
}

void ContactsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ContactsPanel::resizeEvent(QResizeEvent* /*event*/) {
    count_->setVisible(height() >= kinds_->geometry().bottom() + 4 + count_->sizeHint().height());
}

void ContactsPanel::setUpTable() {
    describe(*table_, "contactTable", tr("Contact events"),
             tr("Contacts that began and ended. A click or Enter goes to that moment."));
    table_->setModel(events_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setStyleSheet("QTableView::item, QHeaderView::section { padding: 0 4px }");
    table_->setTabKeyNavigation(false);
    table_->setMinimumHeight(40);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(0);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    QHeaderView& header = *table_->horizontalHeader();
    header.setHighlightSections(false);
    header.setSectionResizeMode(QHeaderView::Stretch);
    for (const auto& [column, widest] :
         {std::pair(ContactTable::Step, "000000"), std::pair(ContactTable::Event, "Begin  "),
          std::pair(ContactTable::Impulse, "0000.00 N·s")}) {
        header.setSectionResizeMode(column, QHeaderView::Fixed);
        header.resizeSection(column, fontMetrics().horizontalAdvance(widest) + 16);
    }
    connect(table_, &QTableView::clicked, this, &ContactsPanel::goTo);
    connect(table_, &QTableView::activated, this, &ContactsPanel::goTo);
}

void ContactsPanel::applyFilter() {
    events_->setFilter(words_->text(), static_cast<EventKinds>(kinds_->currentIndex()));
    refresh();
}

void ContactsPanel::refresh() {
    if (!isVisible()) return;
    const bool showsLatest = table_->verticalScrollBar()->value() == table_->verticalScrollBar()->maximum();
    const int before = events_->rowCount();
    events_->catchUp();
    if (showsLatest && events_->rowCount() != before) table_->scrollToBottom();
    table_->viewport()->update();
    const Run* run = player_.run();
    count_->setText(run ? tr("%L1 of %L2").arg(events_->rowCount()).arg(run->recording().events().size()) : QString());
    if (!run) return hint_->present(tr("Press Play (F5). Contacts are listed here as they begin and end."));
    if (run->recording().events().empty()) return hint_->present(tr("Nothing has touched yet."));
    hint_->present(events_->rowCount() == 0 ? tr("No contact matches. Try other words, or all events.") : QString());
}

void ContactsPanel::goTo(const QModelIndex& index) {
    const ContactEvent* event = events_->eventAt(index.row());
    if (!event) return;
    const int step = event->step;
    workspace_.current().select({event->pair.a, event->pair.b});
    player_.seek(step);
}

}  // namespace b2scene::editor
