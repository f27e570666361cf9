#include "model/yaml/syntax_hints.h"

#include <algorithm>

#include "model/yaml/source_text.h"

namespace b2scene::yaml {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

struct Hint {
    std::size_t column = 0;  // bytes
    std::string_view message;
};

/// Looks for a quote or bracket that opens on this line and stays open.
std::optional<Hint> findUnclosed(std::string_view line) {
    std::vector<std::size_t> brackets;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        const bool startsToken = at == 0 || std::string_view(" [{,").find(line[at - 1]) != kNowhere;
        if (letter == '#' && startsToken) break;
        if ((letter == '"' || letter == '\'') && startsToken) {
            const std::size_t end = line.find(letter, at + 1);
            if (end == kNowhere) return Hint{at, "This quote is not closed."};
            at = end;
        } else if (letter == '[' || letter == '{') {
            brackets.push_back(at);
        } else if ((letter == ']' || letter == '}') && !brackets.empty()) {
            if (line[brackets.back()] != (letter == ']' ? '[' : '{'))
                return Hint{brackets.back(), "This bracket is not closed."};
            brackets.pop_back();
        }
    }
    // A line that ends in a comma or an opening bracket goes on by intent.
    const bool continues =
        !brackets.empty() && std::string_view(",[{").find(line[line.find_last_not_of(' ')]) != kNowhere;
    if (brackets.empty() || continues) return std::nullopt;
    return Hint{brackets.back(), "This bracket is not closed."};
}

std::optional<Hint> inspectLine(std::string_view line) {
    const std::size_t indent = line.find_first_not_of(" \t");
    if (indent == kNowhere) return std::nullopt;
    if (const std::size_t tab = line.find('\t'); tab < indent)
        return Hint{tab, "This line is indented with a tab. YAML takes spaces only."};
    if (line.substr(indent).starts_with("\xC2\xA0"))
        return Hint{indent, "This line is indented with no-break spaces. YAML takes plain spaces only."};
    return findUnclosed(line);
}

}  // namespace

std::optional<ReadError> findLikelyCause(std::string_view source, std::size_t parsed, std::size_t failed) {
    std::size_t start = source.substr(0, std::min(parsed, failed)).rfind('\n') + 1;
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
