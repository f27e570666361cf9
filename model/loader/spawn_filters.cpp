#include "model/loader/spawn_filters.h"

#include <box2d/b2_contact_manager.h>

namespace b2scene::detail {
namespace {

/// Hands out group indexes that no fixture has, from the far ends of the range, which files and games rarely use.
class FreshGroups {
public:
    explicit FreshGroups(const b2World& world) {
        for (const b2Body* body = world.GetBodyList(); body; body = body->GetNext()) {
            for (const b2Fixture* piece = body->GetFixtureList(); piece; piece = piece->GetNext())
                taken_.insert(piece->GetFilterData().groupIndex);
        }
    }

    int replacementFor(int group) {
        int& fresh = replacements_[group];
        if (fresh != 0 || group == 0) return fresh;
        const int sign = group > 0 ? 1 : -1;
        for (fresh = sign * std::numeric_limits<int16>::max(); fresh != 0; fresh -= sign) {
            if (taken_.insert(fresh).second) return fresh;
        }
        throw std::length_error("Every group index is in use.");
    }

private:
    std::set<int> taken_;
    std::map<int, int> replacements_;
};

}  // namespace

WideFilters& sharedFilters() {
    static WideFilters filters(b2scene_filters_v1::SharedTable());
    return filters;
}

std::map<Filter, b2Filter> encodeFilters(const PrefabData& prefab, const b2World& world, GroupIndexes groups) {
    std::optional<FreshGroups> fresh;
    if (groups == GroupIndexes::Fresh) fresh.emplace(world);
    const std::size_t handlesBefore = b2scene_filters_v1::SharedTable().size;
    std::map<Filter, b2Filter> encoded;
    try {
        for (const Filter& filter : prefab.filters) {
            Filter wanted = filter;
            if (fresh) wanted.group = fresh->replacementFor(filter.group);
            // Where there are only 16 categories, all of them are stored as 0xFFFF, as the header does.
            if (!prefab.blueprint.isWide() && wanted.mask == kPlainBits) wanted.mask = kAllBits;
            encoded[filter] = sharedFilters().encode(wanted);
        }
    } catch (const std::length_error& error) {
        b2scene_filters_v1::SharedTable().size = handlesBefore;
        throwLoadError({{.code = ProblemCode::OverLimit, .message = error.what(), .file = prefab.file}});
    }
    return encoded;
}

void installSharedFilters(b2World& world) {
    // Box2D does not export its default filter, but a new contact manager points to it.
    static const b2ContactFilter* const kDefault = b2ContactManager().m_contactFilter;
    if (world.GetContactManager().m_contactFilter == kDefault) world.SetContactFilter(&sharedFilters());
}

}  // namespace b2scene::detail
