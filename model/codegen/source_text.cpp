#include "model/codegen/source_text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "model/codegen/identifiers.h"
#include "model/codegen/matrix_picture.h"

namespace b2scene::codegen {

std::string fill(std::string_view pattern, const std::map<std::string_view, std::string>& values) {
    std::string text;
    for (std::size_t open = pattern.find('@'); open != std::string_view::npos; open = pattern.find('@')) {
        const std::size_t close = pattern.find('@', open + 1);
        text += concat(pattern.substr(0, open), values.at(pattern.substr(open + 1, close - open - 1)));
        pattern.remove_prefix(close + 1);
    }
    return concat(text, pattern);
}

std::string openingComment(const Matrix& matrix, const Names& labels, std::string_view marker) {
    Names lines{concat(marker, " ", kSignature, " Change the matrix and export it again."), std::string(marker)};
    // The grid grows by the square of its rows, and nobody could read a larger one.
    constexpr std::size_t kMostDrawnRows = 128;
    const Names grid = labels.size() <= kMostDrawnRows ? drawMatrix(matrix, labels)
                                                       : Names{"It is too large to draw here: run b2scene-cli matrix."};
    for (const std::string& line : grid) lines.push_back(concat(marker, " ", line));
    return join(lines, "\n");
}

std::string cLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool mayBeTrigraph = letter == '?' && literal.back() == '?';
        if (letter == '"' || letter == '\\' || mayBeTrigraph) literal += '\\';
        literal += byte < ' ' || byte > '~' ? fmt::format("\\{:03o}", byte) : std::string(1, letter);
    }
    return literal + '"';
}

std::string javaLiteral(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', true);
}

std::string luaLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') literal += '\\';
        literal += byte < ' ' ? fmt::format("\\{:03}", byte) : std::string(1, letter);
    }
    return literal + '"';
}

std::string luaKey(const std::string& name) {
    constexpr std::string_view kKeywords =
        "and break do else elseif end false for function goto if in local nil not or repeat return then true until "
        "while";
    return isIdentifier(name) && !isAmong(name, kKeywords) ? name : concat("[", luaLiteral(name), "]");
}

}  // namespace b2scene::codegen
