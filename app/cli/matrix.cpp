#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"

namespace b2scene::cli {

Status matrix(const Options& options) {
    const Input input(options.file);
    if (!requireSoundMatrix(input)) return Status::BadInput;
    const Matrix& grid = input.compiled->matrix();
    Json filters = Json::array();
    for (const NamedFilter& named : grid.filters()) {
        Names partners;
        for (const NamedFilter& other : grid.filters()) {
            if (shouldCollide(named.filter, other.filter)) partners.push_back(other.name);
        }
        const Bits mask = grid.shownMask(named.filter);
        filters.push_back({{"name", named.name},
                           {"category_bits", named.filter.category},
                           {"mask_bits", mask},
                           {"category_hex", formatBits(named.filter.category)},
                           {"mask_hex", formatBits(mask)},
                           {"collides_with", partners}});
    }
    printJson({{"filters", filters}});
    return Status::Success;
}

}  // namespace b2scene::cli
