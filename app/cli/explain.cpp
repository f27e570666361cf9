#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "model/advice/explanation.h"

namespace b2scene::cli {

Status explain(const Options& options) {
    const Input input(options.file);
    if (!requireSound(input)) return Status::BadInput;
    const Party first = findParty(input.scene(), options.first);
    const Party second = findParty(input.scene(), options.second);
    const Explanation explanation = b2scene::explain(input.scene(), *input.compiled, first, second);

    if (options.json) {
        Json reasons = Json::array();
        for (const Reason& reason : explanation.reasons)
            reasons.push_back({{"rule", nameOf(reason.rule)}, {"message", reason.message}});
        printJson({{"collides", explanation.collides}, {"reasons", reasons}});
        return Status::Success;
    }
    fmt::print("{} and {} {} touch.\n", quote(options.first), quote(options.second),
               explanation.collides ? "can" : "cannot");
    for (const Reason& reason : explanation.reasons) fmt::print("  {}: {}\n", nameOf(reason.rule), reason.message);
    return Status::Success;
}

}  // namespace b2scene::cli
