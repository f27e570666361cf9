#include "model/scene/keys.h"

namespace b2scene {

const Names& namedKeys() {
    static const Names keys{"Left",  "Right", "Up",  "Down", "Space", "Enter",  "Tab",     "Backspace",
                            "Shift", "Ctrl",  "Alt", "Home", "End",   "PageUp", "PageDown"};
    return keys;
}

std::optional<std::string> canonicalKey(std::string_view key) {
    if (key.size() == 1 && key[0] > ' ' && key[0] <= '~') {
        return std::string(1, key[0] >= 'a' && key[0] <= 'z' ? static_cast<char>(key[0] - 'a' + 'A') : key[0]);
    }
    const std::string wanted = lowercase(key) == "return" ? "enter" : lowercase(key);
    for (const std::string& name : namedKeys()) {
        if (lowercase(name) == wanted) return name;
    }
    return std::nullopt;
}

}  // namespace b2scene
