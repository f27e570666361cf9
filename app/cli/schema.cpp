#include "model/codegen/schema.h"

#include <fmt/format.h>

#include "app/cli/commands.h"

namespace b2scene::cli {

Status schema(const Options& /*options*/) {
    fmt::print("{}", codegen::sceneSchema());
    return Status::Success;
}

}  // namespace b2scene::cli
