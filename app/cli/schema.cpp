#include "model/codegen/schema.h"

#include <fmt/format.h>

#include "app/cli/commands.h"
#include "model/engines/runtimes.h"

namespace b2scene::cli {

Status schema(const Options& options) {
    fmt::print("{}", options.baked ? std::string(engines::bakedSchema()) : codegen::sceneSchema());
    return Status::Success;
}

}  // namespace b2scene::cli
