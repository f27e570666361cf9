#include "model/engines/runtimes.h"

#include <algorithm>
#include <map>

#include "model/base/text.h"

namespace b2scene::engines {
namespace {

// kEmbeddedFiles, by their paths below resources/runtimes.
#include "runtime_files.inc"

std::vector<SourceFile> embeddedIn(const std::string& folder) {
    std::vector<SourceFile> files;
    for (const auto& [path, text] : kEmbeddedFiles) {
        if (path.substr(0, path.rfind('/')) == folder) files.push_back({path.substr(folder.size() + 1), text});
    }
    return files;
}

}  // namespace

std::vector<SourceFile> runtimeOf(Engine engine) {
    return embeddedIn(std::string(keyOf(engine)));
}

std::vector<SourceFile> runnerOf(Engine engine) {
    std::vector<SourceFile> files = embeddedIn(concat(keyOf(engine), "/runner"));
    std::ranges::copy(runtimeOf(engine), std::back_inserter(files));
    return files;
}

std::string_view bakedSchema() {
    return kEmbeddedFiles.at("baked.schema.json");
}

}  // namespace b2scene::engines
