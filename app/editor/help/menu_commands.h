#pragma once

#include <QAction>
#include <QMenuBar>
#include <QPointer>
#include <vector>

namespace b2scene::editor {

/// An entry of a menu, in plain text.
struct MenuCommand {
    QPointer<QAction> action;
    QStringList menus;  // those that lead to it, from the menu bar on
    QString name;
    QString keys;
    QString tip;
    bool enabled = true;  // it and its menus
};

/// What the menus would offer if they were opened now, in their order.
std::vector<MenuCommand> commandsIn(const QMenuBar& bar);

/// Whether each word of the search is in the text, in any order and case.
bool hasAllWords(const QString& text, const QString& search);

}  // namespace b2scene::editor
