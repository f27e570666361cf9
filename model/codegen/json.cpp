#include "model/codegen/json.h"

#include <nlohmann/json.hpp>

#include "model/codegen/targets.h"

namespace b2scene::codegen {

std::string matrixAsJson(const Matrix& matrix) {
    using Json = nlohmann::ordered_json;
    Json filters = Json::array();
    for (const NamedFilter& named : matrix.filters()) {
        Names partners;
        for (const NamedFilter& other : matrix.filters()) {
            if (shouldCollide(named.filter, other.filter)) partners.push_back(other.name);
        }
        // The hex is for readers that would round a number above 2^53.
        const Bits mask = matrix.shownMask(named.filter);
        filters.push_back({{"name", named.name},
                           {"preset", named.isPreset},
                           {"category_bits", named.filter.category},
                           {"mask_bits", mask},
                           {"category_hex", formatBits(named.filter.category)},
                           {"mask_hex", formatBits(mask)},
                           {"collides_with", partners}});
    }
    Json groups = Json::array();
    for (const Group& group : matrix.groups()) groups.push_back({{"name", group.name}, {"index", group.index}});
    return Json{{"filters", filters}, {"groups", groups}}.dump(2) + "\n";
}

const Target kJson{"JSON", "collision.json", "", kCategoryLimit,
                   [](const Matrix& matrix, const Export& /*request*/) { return matrixAsJson(matrix); }};

}  // namespace b2scene::codegen
