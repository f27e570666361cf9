#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/scene/comments.h"

namespace b2scene::yaml {

/// Writes the lines of one item, each below its comments. Comments whose line is not written go above the item.
class BlockWriter {
public:
    enum class Style { Mapping, ListElement };

    /// `indent` is that of the keys.
    BlockWriter(std::string& out, const Comments& comments, std::size_t indent, Style style);
    ~BlockWriter();
    BlockWriter(const BlockWriter&) = delete;
    BlockWriter& operator=(const BlockWriter&) = delete;

    /// `key: value`, or `key:` with nothing. `depth` is 1 for a key of a nested mapping.
    void entry(std::string_view key, std::string_view value, std::size_t depth = 0);
    /// Text of several lines as a `|` block.
    void literal(std::string_view key, std::string_view text);
    /// A line that is not a key of the item.
    void line(std::string_view text);
    void blankLine() { out_ += '\n'; }

    /// Writers for what goes under the last key.
    BlockWriter element(const Comments& comments) { return {out_, comments, indent_ + 4, Style::ListElement}; }
    BlockWriter mapping(const Comments& comments) { return {out_, comments, indent_ + 2, Style::Mapping}; }

private:
    void startLine(std::size_t depth);

    std::string& out_;
    const Comments& comments_;
    std::vector<bool> written_;
    std::size_t start_;
    std::size_t indent_;
    Style style_;
};

}  // namespace b2scene::yaml
