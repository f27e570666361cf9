#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "model/codegen/json.h"
#include "model/codegen/matrix_picture.h"

namespace b2scene::cli {
namespace {

void printMatrix(const Matrix& matrix) {
    if (matrix.filters().empty()) fmt::print("There are no categories or presets.\n");
    for (const std::string& line : codegen::drawMatrix(matrix, codegen::plainLabels(matrix))) fmt::print("{}\n", line);
    if (!matrix.groups().empty()) fmt::print("\n");
    for (const Group& group : matrix.groups()) {
        fmt::print("Group {} has index {}{}.\n", quote(group.name), group.index,
                   group.index == 0 ? "" : concat(": its members ", group.index > 0 ? "always" : "never", " collide"));
    }
    if (matrix.isWide())
        fmt::print("\nBits above 15 are in use: on Box2D 2.4 a game's own contact filter must call ShouldCollide.\n");
}

}  // namespace

Status matrix(const Options& options) {
    const Input input(options.file);
    if (!requireSoundMatrix(input)) return Status::BadInput;
    if (options.json) {
        fmt::print("{}", codegen::matrixAsJson(input.compiled->matrix()));
    } else {
        printMatrix(input.compiled->matrix());
    }
    return Status::Success;
}

}  // namespace b2scene::cli
