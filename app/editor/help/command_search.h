#pragma once

#include <QMainWindow>

namespace b2scene::editor {

/// A popup that finds an entry of the window's menus by words of its name, menu, keys or tooltip, and runs it.
void showCommandSearch(QMainWindow& window);

}  // namespace b2scene::editor
