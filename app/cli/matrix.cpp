#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "model/codegen/json.h"
#include "model/codegen/matrix_picture.h"
#include "model/compile/engine_check.h"

namespace b2scene::cli {
namespace {

void printMatrix(const Matrix& matrix, Engine engine) {
    if (matrix.filters().empty()) fmt::print("There are no categories or presets.\n");
    for (const std::string& line : codegen::drawMatrix(matrix, codegen::plainLabels(matrix))) fmt::print("{}\n", line);
    if (!matrix.groups().empty()) fmt::print("\n");
    for (const Group& group : matrix.groups()) {
        fmt::print("Group {} has index {}{}.\n", quote(group.name), group.index,
                   group.index == 0 ? "" : concat(": its members ", group.index > 0 ? "always" : "never", " collide"));
    }
    if (const std::string need = whatWideBitsNeed(engine); matrix.isWide() && !need.empty())
        fmt::print("\nBits above 15 are in use. {}\n", need);
}

}  // namespace

Status matrix(const Options& options) {
    const Input input(options.file);
    if (!requireSoundMatrix(input)) return Status::BadInput;
    if (options.json) {
        fmt::print("{}", codegen::matrixAsJson(input.compiled->matrix()));
    } else {
        printMatrix(input.compiled->matrix(), input.scene().collision.engine);
    }
    return Status::Success;
}

}  // namespace b2scene::cli
