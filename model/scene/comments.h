#pragma once

#include <string>
#include <vector>

namespace b2scene {

/// One line of a YAML comment, kept with the item that it stood at.
struct Comment {
    std::string key;   // the item's key that it stands above; empty for the item itself
    std::string text;  // after the #
    bool operator==(const Comment&) const = default;
};

using Comments = std::vector<Comment>;

}  // namespace b2scene
