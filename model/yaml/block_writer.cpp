#include "model/yaml/block_writer.h"

#include <algorithm>

namespace b2scene::yaml {
namespace {

std::string commentLine(const Comment& comment, std::size_t indent) {
    return std::string(indent, ' ') + '#' + comment.text + '\n';
}

}  // namespace

BlockWriter::BlockWriter(std::string& out, const Comments& comments, std::size_t indent, Style style)
    : out_(out), comments_(comments), written_(comments.size()), start_(out.size()), indent_(indent), style_(style) {}

BlockWriter::~BlockWriter() {
    std::string above;
    for (std::size_t i = 0; i < comments_.size(); ++i) {
        if (!written_[i]) above += commentLine(comments_[i], style_ == Style::ListElement ? indent_ - 2 : indent_);
    }
    if (!above.empty()) out_.insert(start_, above);
}

void BlockWriter::entry(std::string_view key, std::string_view value, std::size_t depth) {
    for (std::size_t i = 0; i < comments_.size() && out_.size() > start_; ++i) {
        if (written_[i] || comments_[i].key != key) continue;
        out_ += commentLine(comments_[i], indent_ + 2 * depth);
        written_[i] = true;
    }
    startLine(depth);
    out_ += key;
    out_ += value.empty() ? ":" : ": ";
    out_ += value;
    out_ += '\n';
}

void BlockWriter::literal(std::string_view key, std::string_view text) {
    entry(key, text.ends_with('\n') ? "|" : "|-");
    while (!text.empty()) {
        const std::string_view first = text.substr(0, text.find('\n'));
        if (!first.empty()) startLine(1);
        out_ += first;
        out_ += '\n';
        text.remove_prefix(std::min(first.size() + 1, text.size()));
    }
}

void BlockWriter::line(std::string_view text) {
    startLine(0);
    out_ += text;
    out_ += '\n';
}

void BlockWriter::startLine(std::size_t depth) {
    const bool dash = style_ == Style::ListElement && out_.size() == start_;
    out_.append(indent_ + 2 * depth, ' ');
    if (dash) out_[out_.size() - 2] = '-';
}

}  // namespace b2scene::yaml
