#include "app/editor/help/shortcut_list.h"

#include <QHeaderView>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/editor/help/gestures.h"
#include "app/editor/help/menu_commands.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

ShortcutList::ShortcutList(const Workbench& bench, QWidget* parent)
    : QDialog(parent),
      search_(newSearchField("shortcutWords", tr("Search shortcuts"),
                             tr("A key, or words of what it does, in any order"))) {
    setWindowTitle(tr("Keyboard Shortcuts"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const MenuCommand& command : commandsIn(*bench.window().menuBar())) {
        if (!command.keys.isEmpty())
            rows_.push_back({command.menus.join(" › "), command.name, command.keys, command.tip});
    }
    std::vector<Gesture> gestures = builtInGestures();
    std::ranges::copy(bench.gestures, std::back_inserter(gestures));
    addGestures(std::move(gestures));

    describe(*list_, "shortcutList", tr("Shortcuts"), tr("What each key and each use of the mouse does"));
    list_->setHeaderLabels({tr("Effect"), tr("Keys or mouse")});
    list_->setHeaderHidden(true);
    list_->setAllColumnsShowFocus(true);
    list_->setAlternatingRowColors(true);
    list_->setIndentation(14);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->resizeSection(1, fontMetrics().averageCharWidth() * 30);
    hintWhenEmpty(*list_,
                  [] { return tr("No shortcut matches. Help > Search Commands also finds commands without one."); });

    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addWidget(list_, 1);
    QDialogButtonBox* buttons = newCloseButton(*this);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);  // or Enter after a search would press it
    column->addWidget(buttons);
    connect(search_, &QLineEdit::textChanged, this, &ShortcutList::listMatches);
    listMatches();
    resize(QSize(640, 720).boundedTo(parent->size() * 0.85));
}

void ShortcutList::addGestures(std::vector<Gesture> gestures) {
    std::ranges::stable_sort(gestures, {}, &Gesture::place);
    for (const Gesture& gesture : gestures) {
        const QString group = titleOf(gesture.place);
        if (!rows_.empty() && rows_.back().group == group && rows_.back().effect == gesture.effect) {
            rows_.back().input += ", " + gesture.input;
        } else {
            rows_.push_back({group, gesture.effect, gesture.input, gesture.effect});
        }
    }
}

void ShortcutList::listMatches() {
    QFont bold = font();
    bold.setBold(true);
    list_->clear();
    std::map<QString, QTreeWidgetItem*> groups;
    for (const Row& row : rows_) {
        if (!hasAllWords(QStringList{row.group, row.effect, row.input, row.tip}.join(' '), search_->text())) continue;
        QTreeWidgetItem*& group = groups[row.group];
        if (!group) {
            group = new QTreeWidgetItem(list_, {row.group});
            group->setFont(0, bold);
        }
        auto* item = new QTreeWidgetItem(group, {row.effect, row.input});
        item->setToolTip(0, plainTip(row.tip));
        item->setForeground(1, palette().link());
    }
    list_->expandAll();
}

}  // namespace b2scene::editor
