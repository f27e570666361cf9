#include "app/editor/help/menu_commands.h"

#include <algorithm>

#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {
namespace {

QString keysOf(const QAction& action) {
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts()) keys << key.toString(QKeySequence::NativeText);
    return keys.join(", ");
}

/// `parent` is the entry that leads to the menu.
void gatherCommands(const QWidget& menu, const MenuCommand& parent, std::vector<MenuCommand>& found) {
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible()) continue;
        MenuCommand command{action,          parent.menus,      withoutMnemonic(action->text()).trimmed(),
                            keysOf(*action), action->toolTip(), parent.enabled && action->isEnabled()};
        if (command.tip == action->iconText()) command.tip.clear();  // what Qt gives an action that has none
        if (QMenu* inner = action->menu()) {
            Q_EMIT inner->aboutToShow();
            command.menus << command.name;
            gatherCommands(*inner, command, found);
        } else {
            found.push_back(std::move(command));
        }
    }
}

}  // namespace

std::vector<MenuCommand> commandsIn(const QMenuBar& bar) {
    std::vector<MenuCommand> found;
    gatherCommands(bar, {}, found);
    return found;
}

bool hasAllWords(const QString& text, const QString& search) {
    return std::ranges::all_of(search.simplified().split(' '),
                               [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

}  // namespace b2scene::editor
