#include "model/codegen/matrix_picture.h"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

namespace b2scene::codegen {

Names drawMatrix(const Matrix& matrix, const Names& labels) {
    std::size_t width = 0;
    for (const std::string& label : labels) width = std::max(width, countCharacters(label));

    Names lines;
    std::string stems(width + 2, ' ');
    for (const std::string& label : labels) {
        lines.push_back(stems + label);
        stems += "| ";
    }
    for (std::size_t row = 0; row < labels.size(); ++row) {
        std::string line = labels[row] + std::string(width + 2 - countCharacters(labels[row]), ' ');
        for (std::size_t column = 0; column < labels.size(); ++column)
            line += matrix.collide(row, column) ? "x " : ". ";
        const NamedFilter& named = matrix.filters()[row];
        lines.push_back(fmt::format("{} category {}  mask {}{}", line, alignedBits(matrix, named.filter.category),
                                    alignedBits(matrix, matrix.shownMask(named.filter)),
                                    named.isPreset ? "  (preset)" : ""));
    }
    return lines;
}

Names plainLabels(const Matrix& matrix) {
    Names labels;
    for (const NamedFilter& named : matrix.filters()) {
        std::ranges::replace_if(
            labels.emplace_back(named.name), [](unsigned char byte) { return byte < ' '; }, ' ');
    }
    return labels;
}

std::string alignedBits(const Matrix& matrix, Bits bits) {
    Bits used = 1;
    for (const NamedFilter& named : matrix.filters()) used |= named.filter.category;
    return "0x" + hexDigits(bits, (static_cast<std::size_t>(std::bit_width(used)) + 15) / 16 * 4);
}

}  // namespace b2scene::codegen
