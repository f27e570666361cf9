#include "app/editor/help/command_search.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <map>

#include "app/editor/help/menu_commands.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/empty_hint.h"
#include "app/editor/widgets/looks.h"
#include "render/theme.h"

namespace b2scene::editor {
namespace {

/// The best first.
enum class Match { WholeName, StartOfName, InName, InMenuOrKeys, InTip, None };

Match matchOf(const MenuCommand& command, const QString& search) {
    if (search.isEmpty() || command.name.compare(search, Qt::CaseInsensitive) == 0) return Match::WholeName;
    if (command.name.startsWith(search, Qt::CaseInsensitive)) return Match::StartOfName;
    if (hasAllWords(command.name, search)) return Match::InName;
    const QString shown = (QStringList{command.name, command.keys} + command.menus).join(' ');
    if (hasAllWords(shown, search)) return Match::InMenuOrKeys;
    return hasAllWords(shown + ' ' + command.tip, search) ? Match::InTip : Match::None;
}

class CommandSearch : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(CommandSearch)

public:
    explicit CommandSearch(QMainWindow& window)
        : QFrame(&window, Qt::Popup),
          commands_(commandsIn(*window.menuBar())),
          search_(newSearchField("commandWords", tr("Search commands"),
                                 tr("Words of a command's name, menu or keys, in any order"))) {
        setObjectName("commandSearch");
        setAccessibleName(tr("Search commands"));
        setAttribute(Qt::WA_DeleteOnClose);
        search_->setPlaceholderText(tr("Type words of a command. Up and Down choose, and Enter runs it."));
        tip_->setTextFormat(Qt::PlainText);
        tip_->setObjectName("caption");
        tip_->setIndent(4);
        tip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setUpList();
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 6, 6, 6);
        column->addWidget(search_);
        column->addWidget(list_, 1);
        column->addWidget(tip_);

        connect(search_, &QLineEdit::textChanged, this, &CommandSearch::listMatches);
        listMatches();
        search_->setFocus();
    }

protected:
    /// Gets the keys that the search field and the list have no use for.
    void keyPressEvent(QKeyEvent* event) override {
        const int page = list_->viewport()->height() / std::max(1, list_->sizeHintForRow(0));
        const int row = list_->currentIndex().row();
        const int count = list_->topLevelItemCount();
        switch (event->key()) {
            case Qt::Key_Up: return choose(row > 0 ? row - 1 : count - 1);
            case Qt::Key_Down: return choose(row + 1 < count ? row + 1 : 0);
            case Qt::Key_PageUp: return choose(std::max(row - page, 0));
            case Qt::Key_PageDown: return choose(std::min(row + page, count - 1));
            case Qt::Key_Return:
            case Qt::Key_Enter: return runChosen();
            default: QFrame::keyPressEvent(event);
        }
    }

private:
    enum Column { Name, Menu, Keys };

    void setUpList() {
        describe(*list_, "commandList", tr("Commands"),
                 tr("A click or Enter runs a command; a grey one does not apply now"));
        list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setAllColumnsShowFocus(true);
        list_->setIconSize({14, 14});
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
        list_->header()->resizeSection(Menu, fontMetrics().averageCharWidth() * 33);
        list_->header()->resizeSection(Keys, fontMetrics().averageCharWidth() * 23);
        hintWhenEmpty(*list_, [] { return tr("No command matches. Try fewer words, or other ones."); });
        connect(list_, &QTreeWidget::currentItemChanged, this, &CommandSearch::showTip);
        connect(list_, &QTreeWidget::itemClicked, this, &CommandSearch::runChosen);
    }

    void listMatches() {
        std::multimap<std::pair<Match, bool>, std::size_t> ranked;
        const QString search = search_->text().simplified();
        for (std::size_t index = 0; index < commands_.size(); ++index) {
            const MenuCommand& command = commands_[index];
            if (const Match match = matchOf(command, search); match != Match::None && command.action)
                ranked.emplace(std::pair(match, !command.enabled), index);
        }
        list_->clear();
        for (const auto& [rank, index] : ranked) list_->addTopLevelItem(newItem(index));
        choose(0);
        showTip();
    }

    QTreeWidgetItem* newItem(std::size_t index) const {
        const MenuCommand& command = commands_[index];
        auto* item = new QTreeWidgetItem({command.name, command.menus.join(" › "), command.keys});
        item->setData(Name, Qt::UserRole, qulonglong{index});
        // A clear icon keeps the names in line.
        item->setIcon(Name, tintedIcon("check", render::theme::kText.withOpacity(command.action->isChecked() ? 1 : 0)));
        item->setTextAlignment(Keys, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(Menu, palette().placeholderText());
        if (command.enabled) return item;
        item->setText(Name, tr("%1 (not available)").arg(command.name));
        for (const Column column : {Name, Menu, Keys})
            item->setForeground(column, palette().brush(QPalette::Disabled, QPalette::Text));
        return item;
    }

    void choose(int row) { list_->setCurrentItem(list_->topLevelItem(row)); }

    const MenuCommand* chosen() const {
        const QTreeWidgetItem* item = list_->currentItem();
        return item ? &commands_.at(item->data(Name, Qt::UserRole).toULongLong()) : nullptr;
    }

    void showTip() { tip_->setText(chosen() ? chosen()->tip : QString()); }

    void runChosen() {
        const MenuCommand* command = chosen();
        if (!command || !command->enabled || !command->action) return;
        close();
        // Once the focus is back where it was.
        QMetaObject::invokeMethod(command->action.data(), &QAction::trigger, Qt::QueuedConnection);
    }

    std::vector<MenuCommand> commands_;
    QLineEdit* search_;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* tip_ = new QLabel;
};

}  // namespace

void showCommandSearch(QMainWindow& window) {
    auto* popup = new CommandSearch(window);
    popup->resize(QSize(720, 400).boundedTo(window.size() * 0.9));
    popup->move(window.mapToGlobal(QPoint((window.width() - popup->width()) / 2, window.centralWidget()->y())));
    popup->show();
}

}  // namespace b2scene::editor
