#include "model/yaml/syntax_hints.h"

#include <algorithm>

#include "model/yaml/source_text.h"

namespace b2scene::yaml {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kOpenBracket = "This bracket is not closed.";

struct Hint {
    std::size_t column = 0;  // bytes
    std::string_view message;
};

bool isOneOf(char letter, std::string_view set) {
    return set.find(letter) != kNowhere;
}

/// For a line whose `code` ends inside the bracket at `bracket`, and is followed by `comment`.
std::optional<Hint> explainOpenBracket(std::string_view code, std::string_view comment, std::size_t bracket) {
    const char last = code[code.find_last_not_of(' ')];
    if (last == ':' && !comment.empty())
        return Hint{code.size(), R"(# starts a comment. Put a colour in quotes, as in "#4f9dff".)"};
    // A line that ends in a comma or an opening bracket goes on by intent.
    if (isOneOf(last, ",[{")) return std::nullopt;
    return Hint{bracket, kOpenBracket};
}

/// Looks for a quote or bracket that opens on this line and stays open.
std::optional<Hint> findUnclosed(std::string_view line) {
    std::vector<std::size_t> brackets;
    std::size_t at = 0;
    for (; at < line.size(); ++at) {
        const char letter = line[at];
        const bool startsToken = at == 0 || isOneOf(line[at - 1], " [{,");
        if (letter == '#' && startsToken) break;
        if (isOneOf(letter, "\"'") && startsToken) {
            const std::size_t end = line.find(letter, at + 1);
            if (end == kNowhere) return Hint{at, "This quote is not closed."};
            at = end;
        } else if (isOneOf(letter, "[{")) {
            brackets.push_back(at);
        } else if (isOneOf(letter, "]}") && !brackets.empty()) {
            if ((line[brackets.back()] == '[') != (letter == ']')) return Hint{brackets.back(), kOpenBracket};
            brackets.pop_back();
        }
    }
    if (brackets.empty()) return std::nullopt;
    return explainOpenBracket(line.substr(0, at), line.substr(at), brackets.back());
}

std::optional<Hint> inspectLine(std::string_view line) {
    const std::size_t indent = line.find_first_not_of(" \t");
    if (indent == kNowhere || line[indent] == '#') return std::nullopt;
    if (const std::size_t tab = line.find('\t'); tab < indent)
        return Hint{tab, "This line is indented with a tab. YAML takes spaces only."};
    if (line.substr(indent).starts_with("```"))
        return Hint{indent, "This is a Markdown code fence. Remove it, and the one that closes it."};
    if (line.substr(indent).starts_with("\u00A0"))
        return Hint{indent, "This line is indented with no-break spaces. YAML takes plain spaces only."};
    for (const std::string_view mark : {":\u00A0", "-\u00A0"}) {
        if (const std::size_t at = line.find(mark); at != kNowhere)
            return Hint{at + 1, "This is a no-break space. YAML takes plain spaces only."};
    }
    return findUnclosed(line);
}

}  // namespace

std::optional<ReadError> findLikelyCause(std::string_view source, Span lastScalar, std::size_t failed) {
    // After an open quote or bracket, a scalar runs on into later lines, and the parser fails where it stops.
    const bool failsAtScalar = failed <= source.find('\n', lastScalar.end);
    const std::size_t suspect = std::min(failsAtScalar ? lastScalar.start : lastScalar.end, failed);
    std::size_t start = source.substr(0, suspect).rfind('\n') + 1;
    while (start <= failed && start < source.size()) {
        const std::string_view line = source.substr(start, source.find('\n', start) - start);
        if (const auto hint = inspectLine(line)) {
            return ReadError(ProblemCode::BadSyntax, positionAt(source, start + hint->column),
                             std::string(hint->message));
        }
        start += line.size() + 1;
    }
    return std::nullopt;
}

std::optional<ReadError> findConflictMarker(std::string_view source) {
    for (const std::string_view marker : {"<<<<<<<", "=======", ">>>>>>>"}) {
        for (std::size_t at = source.find(marker); at != kNowhere; at = source.find(marker, at + 1)) {
            if (at > 0 && source[at - 1] != '\n') continue;
            return ReadError(ProblemCode::BadSyntax, positionAt(source, at),
                             "This is the marker of a merge conflict. Resolve the conflict and remove its markers.");
        }
    }
    return std::nullopt;
}

}  // namespace b2scene::yaml
