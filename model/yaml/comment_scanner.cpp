#include "model/yaml/comment_scanner.h"

#include <algorithm>

#include "model/yaml/read_error.h"
#include "model/yaml/source_text.h"

namespace b2scene::yaml {
namespace {

constexpr std::string_view kTokenEnds = " \t\n,[]{}";

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\n';
}

bool mayPrecedeComment(char letter) {
    return letter == ' ' || letter == '\t' || letter == ':' || letter == ',' || letter == ']' || letter == '}';
}

}  // namespace

void CommentScanner::advanceTo(std::size_t offset) {
    while (offset_ < std::min(offset, source_.size())) {
        if (current() == '#') {
            pending_.push_back(readComment());
        } else if (current() == '&' || current() == '*' || current() == '!') {
            skipUntilAnyOf(kTokenEnds);
        } else {
            ++offset_;
        }
    }
}

Quoting CommentScanner::skipScalar(std::string_view value) {
    skipProperties();
    if (current() == '"' || current() == '\'') {
        const Quoting quoting = current() == '"' ? Quoting::Double : Quoting::Other;
        skipQuoted();
        return quoting;
    }
    if (current() == '|' || current() == '>') {
        skipUntilAnyOf("#\n");
        if (current() == '#') pending_.push_back(readComment());
    } else if (source_.substr(offset_).starts_with(value)) {
        offset_ += value.size();
        return Quoting::Other;
    }
    skipVisibleCharacters(value);
    return Quoting::Other;
}

std::string_view CommentScanner::skipNullWord(bool isKey) {
    for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
        if (!source_.substr(offset_).starts_with(word)) continue;
        // A value that is left out has the position of the next token, which may be a key such as `nullable`.
        const std::size_t next = source_.find_first_not_of(" \t", offset_ + word.size());
        const std::string_view endings = isKey ? ":" : "\n#,]}";
        if (next != std::string_view::npos && endings.find(source_[next]) == std::string_view::npos) break;
        offset_ += word.size();
        return word;
    }
    return {};
}

std::unique_ptr<Node::Comments> CommentScanner::takeAround() {
    std::size_t next = offset_;
    while (next < source_.size() && mayPrecedeComment(source_[next])) ++next;
    const bool trails = next < source_.size() && source_[next] == '#';
    if (!trails && pending_.empty()) return nullptr;
    auto comments = std::make_unique<Node::Comments>();
    comments->above = takePending();
    if (trails) {
        offset_ = next;
        comments->after = {readComment()};
    }
    return comments;
}

Position CommentScanner::positionOf(std::size_t offset) {
    offset = std::min(offset, source_.size());
    if (offset <= countedTo_) return counted_;
    counted_ = positionAfter(counted_, source_.substr(countedTo_, offset - countedTo_));
    countedTo_ = offset;
    return counted_;
}

void CommentScanner::skipUntilAnyOf(std::string_view stops) {
    offset_ = std::min(source_.find_first_of(stops, offset_), source_.size());
}

void CommentScanner::skipProperties() {
    while (current() == '&' || current() == '!') {
        skipUntilAnyOf(kTokenEnds);
        while (isBlank(current()) || current() == '#') advanceTo(offset_ + 1);
    }
}

void CommentScanner::skipQuoted() {
    const char mark = current();
    for (std::size_t at = offset_ + 1; at < source_.size(); ++at) {
        const bool escape = mark == '"' ? source_[at] == '\\' : source_.substr(at, 2) == "''";
        if (escape) {
            ++at;
        } else if (source_[at] == mark) {
            offset_ = at + 1;
            return;
        }
    }
    // yaml-cpp would take the rest of the file as the text.
    throw ReadError(ProblemCode::BadSyntax, positionOf(offset_), "This quote is never closed.");
}

/// Folding and indentation change only white space, so the source holds as many other characters as the value.
void CommentScanner::skipVisibleCharacters(std::string_view value) {
    auto left = std::ranges::count_if(value, [](char letter) { return !isBlank(letter); });
    for (; left > 0 && offset_ < source_.size(); ++offset_) {
        if (!isBlank(current())) --left;
    }
}

std::string CommentScanner::readComment() {
    const std::size_t start = offset_ + 1;
    skipUntilAnyOf("\n");
    const std::string_view text = source_.substr(start, offset_ - start);
    return std::string(text.substr(0, text.find_last_not_of(" \t") + 1));
}

}  // namespace b2scene::yaml
