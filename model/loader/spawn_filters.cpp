#include "model/loader/spawn_filters.h"

#include "model/physics/wide_filters.h"

namespace b2scene::detail {
namespace {

/// As a header does, so that the two agree even in modules that never meet. The scene's own filters come first if the
/// table might not hold both.
void reserveRows(const PrefabData& prefab, b2scene_filters_v2::Module& module) {
    const std::span<const NamedFilter> rows = prefab.blueprint.matrix().filters();
    const std::size_t taken = std::max(module.table.size, b2scene_filters_v2::kSkippedHandles);
    if (!prefab.blueprint.isWide() || taken + rows.size() + prefab.filters.size() > WideFilters::kMostHandles) return;
    module.SkipFirstHandles();
    if (!prefab.blueprint.matrix().isWide()) return;
    for (const NamedFilter& row : rows) WideFilters(module.table).encode(row.filter);
}

}  // namespace

std::map<Filter, b2Filter> encodeFilters(const PrefabData& prefab, const b2World& world, GroupIndexes groups,
                                         FreshGroups& fresh) {
    auto& module = b2scene_filters_v2::Module::This();
    module.Share();
    const std::size_t handlesBefore = module.table.size;
    reserveRows(prefab, module);
    std::map<Filter, b2Filter> encoded;
    try {
        const std::map<int, int> replacements = fresh.replacementsFor(prefab, groups, world);
        for (const Filter& filter : prefab.filters) {
            Filter wanted = filter;
            if (replacements.contains(filter.group)) wanted.group = replacements.at(filter.group);
            // Where there are only 16 categories, all of them are stored as 0xFFFF, as the header does.
            if (!prefab.blueprint.isWide() && wanted.mask == kPlainBits) wanted.mask = kAllBits;
            encoded[filter] = WideFilters(module.table).encode(wanted);
        }
    } catch (const std::length_error& error) {
        module.table.size = handlesBefore;
        throwLoadError({{.code = ProblemCode::OverLimit, .message = error.what(), .file = prefab.file}});
    }
    module.Share();
    return encoded;
}

}  // namespace b2scene::detail
