#include "app/cli/output.h"

#include "model/base/files.h"

namespace b2scene::cli {

Status deliver(const Options& options, const std::string& path, std::string_view content, std::string_view whyStale,
               const Json& details) {
    const bool stale = !fileHolds(path, content);
    if (stale && options.check) fmt::print(stderr, "{}:1:1: error: {}\n", path, whyStale);
    if (stale && !options.check) writeFile(path, content);
    if (options.json) {
        Json result{{"file", path}, {"was_current", !stale}, {"written", stale && !options.check}};
        result.update(details);
        printJson(result);
    }
    return stale && options.check ? Status::BadInput : Status::Success;
}

}  // namespace b2scene::cli
