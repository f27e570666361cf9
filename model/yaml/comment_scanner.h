#pragma once

#include <string_view>
#include <utility>

#include "model/yaml/escapes.h"
#include "model/yaml/node.h"

namespace b2scene::yaml {

/// Follows the parser through the source and picks up what yaml-cpp drops: the comments between the tokens.
class CommentScanner {
public:
    explicit CommentScanner(std::string_view source) : source_(source) {}

    std::size_t offset() const { return offset_; }

    /// Moves to a node, keeping the comments on the way for takePending().
    void advanceTo(std::size_t offset);
    /// Moves past the scalar that starts here. Throws ReadError at a quote that is never closed.
    Quoting skipScalar(std::string_view value);
    /// Moves past `null`, `~` or the like, and returns it, if it stands here as this node's text.
    std::string_view skipNullWord(bool isKey);

    Names takePending() { return std::exchange(pending_, {}); }
    /// Those that are pending, and the one that ends this line if only punctuation comes before it. Null if none.
    std::unique_ptr<Node::Comments> takeAround();

    /// For offsets that never decrease, this takes constant time on average.
    Position positionOf(std::size_t offset);

private:
    char current() const { return offset_ < source_.size() ? source_[offset_] : '\0'; }
    void skipUntilAnyOf(std::string_view stops);
    void skipProperties();
    void skipQuoted();
    void skipVisibleCharacters(std::string_view value);
    std::string readComment();

    std::string_view source_;
    std::size_t offset_ = 0;
    Names pending_;
    std::size_t countedTo_ = 0;
    Position counted_;
};

}  // namespace b2scene::yaml
