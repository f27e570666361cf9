#include "tests/support/matrices.h"

namespace b2scene::test {
namespace {

Collision matrixOfNames(const Names& names) {
    Collision collision;
    for (std::size_t row = 0; row < names.size(); ++row) {
        collision.categories.push_back({names[row], static_cast<int>(row)});
        for (std::size_t column = 0; column <= row; ++column) {
            if ((row * 7 + column * column * 3) % 5 < 3) collision.pairs.push_back({names[column], names[row]});
        }
    }
    return collision;
}

}  // namespace

Collision patternedMatrix(int categoryCount) {
    Names names;
    for (int bit = 0; bit < categoryCount; ++bit) names.push_back(concat("Kind", bit));
    return matrixOfNames(names);
}

Collision awkwardMatrix() {
    Collision collision =
        matrixOfNames({"class", "Class", "NULL", "two words", "two-words", "1st", "Герой", "敵😀", "\"quoted\" 'too'",
                       "*/", "line\nbreak\r", "back\\", "\\u000a ?\?/", "]] --", "end", "errno"});
    collision.presets = {{"@p@ {} %s", Names{"class", "1st"}, Names{"NULL", "errno"}},
                         {"__proto__", Bits{0x8000}, AllCategories{}},
                         {"M_PI", Bits{0}, Bits{0x5001}}};
    collision.groups = {{"rag doll", -32768}, {"class", 2}};
    return collision;
}

std::string verdictsOf(const Matrix& matrix) {
    std::string text;
    for (std::size_t row = 0; row < matrix.filters().size(); ++row) {
        text += matrix.filters()[row].name + "\t";
        for (std::size_t column = 0; column < matrix.filters().size(); ++column)
            text += matrix.collide(row, column) ? "1" : "0";
        text += "\n";
    }
    return text;
}

}  // namespace b2scene::test
