#include "model/yaml/parser_feed.h"

#include <algorithm>
#include <utility>

#include "model/base/text.h"
#include "model/yaml/read_error.h"
#include "model/yaml/source_text.h"

namespace b2scene::yaml {
namespace {

constexpr std::size_t kChunkSize = 4096;

/// Past the blank lines and comments at `offset`.
std::size_t nextToken(std::string_view source, std::size_t offset) {
    offset = source.find_first_not_of(" \n", offset);
    while (offset < source.size() && source[offset] == '#')
        offset = source.find_first_not_of(" \n", source.find('\n', offset));
    return std::min(offset, source.size());
}

bool startsToken(char letter) {
    switch (letter) {
        case '[':
        case '{':
        case ',':
        case ':':
        case '?':
        case '"':
        case '\'':
        case '&':
        case '*':
        case '!':
        case '#': return true;
        default: return false;
    }
}

}  // namespace

ParserFeed::ParserFeed(std::string_view source) : source_(source) {
    std::size_t first = nextToken(source, 0);
    if (source.substr(first).starts_with("---\n")) first = nextToken(source, first + 3);
    // Nothing on the line of `---` can be a key, so a scene that is written as JSON is parsed as it comes.
    if (source.substr(first).starts_with('{')) {
        prefix_ = "--- ";
        start_ = fed_ = lastEvent_ = first;
    }
    chunk_ = prefix_;
    appendChunk();
}

std::size_t ParserFeed::offsetOf(const YAML::Mark& mark) const {
    return start_ + static_cast<std::size_t>(std::max(mark.pos - static_cast<int>(prefix_.size()), 0));
}

void ParserFeed::noteProgress(std::size_t offset) {
    lastEvent_ = offset;
    signsAhead_ = 0;
    stalled_ = false;
}

ParserFeed::int_type ParserFeed::underflow() {
    if (fed_ == source_.size()) return traits_type::eof();
    if (std::exchange(stalled_, true))
        signsAhead_ += static_cast<std::size_t>(std::ranges::count_if(chunk_, startsToken));
    if (fed_ - lastEvent_ > kLongestLookahead || signsAhead_ > kMostSignsAhead) {
        throw ReadError(ProblemCode::OverLimit, positionAt(source_, lastEvent_),
                        concat("The next text, comment or item in brackets is over the limit of ",
                               kLongestLookahead >> 20, " MB or ", kMostSignsAhead, " punctuation marks."));
    }
    chunk_.clear();
    appendChunk();
    return traits_type::to_int_type(chunk_.front());
}

void ParserFeed::appendChunk() {
    const std::string_view next = source_.substr(fed_, kChunkSize);
    fed_ += next.size();
    chunk_ += next;
    setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
}

}  // namespace b2scene::yaml
