#include "model/compile/matrix_check.h"

#include <map>
#include <set>

namespace b2scene {
namespace {

constexpr std::size_t kMostSuggestedFrom = 256;  // names; a million fixtures can have the same fault

Names filterNames(const Matrix& matrix, bool presets) {
    Names names;
    if (matrix.filters().size() > kMostSuggestedFrom) return names;
    for (const NamedFilter& named : matrix.filters()) {
        if (named.isPreset == presets) names.push_back(named.name);
    }
    return names;
}

/// One problem for all the names of a list that are no category's, since aliases can repeat a list without end.
void checkCategoryNames(const Names& names, std::string_view key, const Matrix& matrix, const Report& report) {
    const auto isUnknown = [&matrix](const std::string& name) { return !matrix.findCategory(name); };
    const auto name = std::ranges::find_if(names, isUnknown);
    if (name == names.end()) return;
    std::string hint = matrix.findPreset(*name) ? " That is a preset, which a fixture names with the key 'preset'."
                                                : suggestion(*name, filterNames(matrix, false));
    const auto other =
        std::find_if(name, names.end(), [&](const auto& next) { return next != *name && isUnknown(next); });
    if (other != names.end()) hint += concat(" Nor is there one named ", quote(*other), ".");
    report.add(ProblemCode::UnknownName, key, concat("there is no category named ", quote(*name), ".", hint));
}

template <class Item>
void checkCategoryNames(const Item& item, const Matrix& matrix, const Report& report) {
    for (const auto& [key, set] : {std::pair("category", &item.category), std::pair("mask", &item.mask)}) {
        if (const Names* names = *set ? std::get_if<Names>(&**set) : nullptr)
            checkCategoryNames(*names, key, matrix, report);
    }
}

template <class Item>
void checkNamedItems(const std::vector<Item>& items, MatrixList list, std::string_view kind,
                     std::set<std::string>& taken, const Report& report) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Report itemReport = report.on(MatrixRef{list, index});
        itemReport.checkRanges(items[index]);
        if (items[index].name.empty()) itemReport.add(ProblemCode::BadName, "name", "it needs a name.");
        if (!taken.insert(items[index].name).second) {
            itemReport.add(ProblemCode::RepeatedName, "name", concat("another ", kind, " has this name too."));
        }
    }
}

template <class Entry>
void reportUnknown(std::string_view key, const std::string& name, std::span<const Entry> entries,
                   const Report& report) {
    Names known;
    if (entries.size() <= kMostSuggestedFrom) std::ranges::transform(entries, std::back_inserter(known), &Entry::name);
    report.add(ProblemCode::UnknownName, key,
               concat("there is no ", key, " named ", quote(name), ".", suggestion(name, known)));
}

}  // namespace

void checkMatrix(const Scene& scene, const Matrix& matrix, Problems& problems) {
    const Collision& collision = scene.collision;
    const Report report(scene, SceneRef{}, problems);
    if (isMatrixMissing(collision)) {
        report.add(
            ProblemCode::MissingMatrix, "collision",
            concat("the shared matrix ", quote(collision.link->file), " does not open. ", collision.link->failure));
    }

    std::set<std::string> filterNamesTaken;
    std::set<std::string> groupNamesTaken;
    std::set<std::string> materialNamesTaken;
    checkNamedItems(collision.categories, MatrixList::Categories, "category or preset", filterNamesTaken, report);
    checkNamedItems(collision.presets, MatrixList::Presets, "category or preset", filterNamesTaken, report);
    checkNamedItems(collision.groups, MatrixList::Groups, "group", groupNamesTaken, report);
    checkNamedItems(collision.materials, MatrixList::Materials, "material", materialNamesTaken, report);

    std::map<int, std::string> bitOwners;
    for (std::size_t index = 0; index < collision.categories.size(); ++index) {
        const Category& category = collision.categories[index];
        if (const auto [owner, isFree] = bitOwners.emplace(category.bit, category.name); !isFree) {
            report.on(MatrixRef{MatrixList::Categories, index})
                .add(ProblemCode::RepeatedBit, "bit",
                     concat("bit ", category.bit, " already belongs to ", quote(owner->second), "."));
        }
    }
    for (std::size_t index = 0; index < collision.pairs.size(); ++index) {
        const Pair& pair = collision.pairs[index];
        checkCategoryNames({pair.first, pair.second}, "", matrix, report.on(MatrixRef{MatrixList::Pairs, index}));
    }
    for (std::size_t index = 0; index < collision.presets.size(); ++index) {
        checkCategoryNames(collision.presets[index], matrix, report.on(MatrixRef{MatrixList::Presets, index}));
    }
}

void checkLayerCategories(const Scene& scene, const Matrix& matrix, Problems& problems) {
    if (isMatrixMissing(scene.collision)) return;
    for (LayerRef ref; scene.contains(ref); ++ref.index) {
        const std::string& name = scene[ref].category;
        if (name.empty() || matrix.findFilter(name)) continue;
        Report(scene, ref, problems)
            .add(ProblemCode::UnknownName, "category",
                 concat("there is no category named ", quote(name), ".", suggestion(name, filterNames(matrix, false))));
    }
}

void checkFilter(const Fixture& fixture, const Matrix& matrix, const Report& report) {
    checkCategoryNames(fixture, matrix, report);
    if (!fixture.preset.empty() && !matrix.findFilter(fixture.preset)) {
        const std::string hint = suggestion(fixture.preset, filterNames(matrix, true));
        report.add(ProblemCode::UnknownName, "preset",
                   concat("there is no preset named ", quote(fixture.preset), ".", hint));
    }
    if (!fixture.preset.empty() && fixture.category)
        report.add(ProblemCode::ConflictingKeys, "preset", "it has both a preset and a category. Keep one.");
    if (const auto* group = std::get_if<std::string>(&fixture.group); group && !matrix.findGroup(*group))
        reportUnknown("group", *group, matrix.groups(), report);
    if (!fixture.material.empty() && !matrix.findMaterial(fixture.material))
        reportUnknown("material", fixture.material, matrix.materials(), report);
}

}  // namespace b2scene
