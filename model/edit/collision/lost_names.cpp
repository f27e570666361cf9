#include "model/edit/collision/lost_names.h"

#include "model/collision/matrix.h"

namespace b2scene::edit {
namespace {

template <class Entry, class Find>
bool findsEveryName(const std::vector<Entry>& entries, const Find& find) {
    return std::ranges::all_of(
        entries, [&find](const Entry& entry) { return find(entry.name) && std::ranges::all_of(entry.formerly, find); });
}

Names filterNamesUsedBy(const Fixture& fixture) {
    Names names{fixture.preset};
    for (const auto* set : {&fixture.category, &fixture.mask}) {
        if (const Names* listed = *set ? std::get_if<Names>(&**set) : nullptr)
            names.insert(names.end(), listed->begin(), listed->end());
    }
    return names;
}

}  // namespace

bool losesNames(const Collision& before, const Collision& after) {
    const Matrix matrix(after);
    const auto isFilter = [&matrix](const std::string& name) { return matrix.findFilter(name).has_value(); };
    const auto isGroup = [&matrix](const std::string& name) { return matrix.findGroup(name).has_value(); };
    return !findsEveryName(before.categories, isFilter) || !findsEveryName(before.presets, isFilter) ||
           !findsEveryName(before.groups, isGroup);
}

std::optional<std::string> nameLostTo(const Scene& level, const Collision& next) {
    const Matrix before(level.collision);
    const Matrix after(next);
    for (const BodyId id : level.bodies().ids()) {
        for (const Fixture& fixture : level[id].fixtures) {
            for (const std::string& name : filterNamesUsedBy(fixture)) {
                if (before.findFilter(name) && !after.findFilter(name)) return name;
            }
            const auto* group = std::get_if<std::string>(&fixture.group);
            if (group && before.findGroup(*group) && !after.findGroup(*group)) return *group;
        }
    }
    return std::nullopt;
}

}  // namespace b2scene::edit
