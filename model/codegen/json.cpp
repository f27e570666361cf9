#include "model/codegen/json.h"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "model/codegen/targets.h"

namespace b2scene::codegen {
namespace {

// The hex is for readers that would round a number above 2^53.
constexpr std::string_view kFilterJson = R"({{
      "name": {},
      "preset": {},
      "category_bits": {},
      "mask_bits": {},
      "category_hex": "{}",
      "mask_hex": "{}",
      "collides_with": )";

constexpr std::string_view kGroupJson = R"({{
      "name": {},
      "index": {}
    }})";

/// Calls `write` with each piece of the text. Partners grow by the square of the filters, so no tree is built.
template <class Write>
void writeMatrixJson(const Matrix& matrix, const Names& literals, Write write) {
    const auto writeList = [&write](std::string_view indent, std::size_t count, auto isListed, auto writeItem) {
        bool isEmpty = true;
        for (std::size_t index = 0; index < count; ++index) {
            if (!isListed(index)) continue;
            write(std::exchange(isEmpty, false) ? "[\n  " : ",\n  ");
            write(indent);
            writeItem(index);
        }
        write(isEmpty ? "[]" : concat("\n", indent, "]"));
    };
    const auto all = [](std::size_t /*index*/) { return true; };

    write("{\n  \"filters\": ");
    writeList("  ", literals.size(), all, [&](std::size_t row) {
        const NamedFilter& named = matrix.filters()[row];
        const Bits mask = matrix.shownMask(named.filter);
        write(fmt::format(kFilterJson, literals[row], named.isPreset, named.filter.category, mask,
                          formatBits(named.filter.category), formatBits(mask)));
        writeList(
            "      ", literals.size(), [&](std::size_t column) { return matrix.collide(row, column); },
            [&](std::size_t column) { write(literals[column]); });
        write("\n    }");
    });
    write(",\n  \"groups\": ");
    writeList("  ", matrix.groups().size(), all, [&](std::size_t index) {
        const Group& group = matrix.groups()[index];
        write(fmt::format(kGroupJson, nlohmann::json(group.name).dump(), group.index));
    });
    write("\n}\n");
}

}  // namespace

std::string matrixAsJson(const Matrix& matrix) {
    Names literals;
    for (const NamedFilter& named : matrix.filters()) literals.push_back(nlohmann::json(named.name).dump());
    std::size_t size = 0;
    writeMatrixJson(matrix, literals, [&size](std::string_view piece) { size += piece.size(); });
    std::string text;
    text.reserve(size);
    writeMatrixJson(matrix, literals, [&text](std::string_view piece) { text += piece; });
    return text;
}

const Target kJson{"JSON", "collision.json", "", kCategoryLimit,
                   [](const Matrix& matrix, const Export& /*request*/) { return matrixAsJson(matrix); }};

}  // namespace b2scene::codegen
