#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/base/problem.h"
#include "model/base/text.h"

namespace b2scene::yaml {

/// A piece of parsed YAML. Only one body or joint is held in this form at a time.
struct Node {
    enum class Kind { Empty, Scalar, Sequence, Mapping, Alias };

    Kind kind = Kind::Empty;
    Position position;
    std::string text;
    bool quoted = false;           // so it is text, whatever it looks like
    std::vector<Node> children;    // of a mapping: key, value, key, value, ...
    std::shared_ptr<Node> target;  // of an alias, and never an alias itself
    Names commentsAbove;
    Names commentsAfter;  // on the same line

    Node& resolved() { return target ? *target : *this; }
    const Node& resolved() const { return target ? *target : *this; }

    /// Nothing at all, `~` or `null`.
    bool isNull() const {
        return kind == Kind::Empty ||
               (kind == Kind::Scalar && !quoted && (text == "null" || text == "Null" || text == "NULL"));
    }
    /// Null, `[]` or `{}`. Any of them stands for an empty section of either kind.
    bool isVacant() const {
        return isNull() || ((kind == Kind::Sequence || kind == Kind::Mapping) && children.empty());
    }
};

struct Entry {
    Node* key = nullptr;
    Node* value = nullptr;  // may be an alias
};

/// A mapping's entries with `<<` merges applied. Throws ReadError on a repeated key.
std::vector<Entry> entriesOf(Node& mapping);

/// Removes and returns the comments in and around a node, so that one behind an alias is kept only once.
Names takeComments(Node& node);

/// "a list", "'text'" and so on, for a message.
std::string describe(const Node& node);

}  // namespace b2scene::yaml
