#pragma once

#include <optional>
#include <string>

namespace b2scene::editor {

/// What a control calls a Qt::Key. Nothing for a key that no control can name.
std::optional<std::string> nameOfKey(int key);

}  // namespace b2scene::editor
