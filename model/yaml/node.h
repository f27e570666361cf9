#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/base/problem.h"
#include "model/base/text.h"

namespace b2scene::yaml {

/// A piece of parsed YAML. Only one body or joint is held in this form at a time.
struct Node {
    enum class Kind : std::uint8_t { Empty, Scalar, Sequence, Mapping, Alias };

    struct Comments {
        Names above;
        Names after;  // on the same line
    };

    Kind kind = Kind::Empty;
    bool quoted = false;           // so it is text, whatever it looks like
    bool mayHoldComments = false;  // itself, or anything in it
    Position position;
    std::string text;
    std::vector<Node> children;          // of a mapping: key, value, key, value, ...
    Node* target = nullptr;              // of an alias, and never an alias itself
    std::unique_ptr<Comments> comments;  // null for most

    Node& resolved() { return target ? *target : *this; }
    const Node& resolved() const { return target ? *target : *this; }

    bool is(std::string_view word) const { return text == word; }
    /// Nothing at all, `~` or `null`.
    bool isNull() const {
        return kind == Kind::Empty || (kind == Kind::Scalar && !quoted && (is("null") || is("Null") || is("NULL")));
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
