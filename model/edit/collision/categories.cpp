#include "model/edit/collision/categories.h"

#include <bit>

#include "model/edit/collision/pairs.h"
#include "model/edit/refusal.h"

namespace b2scene::edit {
namespace {

bool hasNoCategory(const Fixture& fixture) {
    return !fixture.category && fixture.preset.empty();
}

void appendCategory(Collision& collision, const std::string& name, int bit) {
    collision.categories.push_back({name, bit});
    setCells(collision, rowOf(collision, collision.categories.size() - 1), Verdict::Collide);
}

}  // namespace

Scene newScene() {
    Scene scene;
    appendCategory(scene.collision, std::string(kDefaultCategory), 0);
    return scene;
}

Bits categoryBitsInUse(const Scene& scene, const Matrix& matrix) {
    Bits used = 0;
    for (const NamedFilter& named : matrix.filters()) used |= named.filter.category;
    for (const BodyId id : scene.bodies().ids()) {
        for (const Fixture& fixture : scene[id].fixtures) used |= matrix.filterOf(fixture).category;
    }
    return used;
}

Change addCategory(const Scene& scene, const std::string& name) {
    SceneEdit edit(scene);
    claimName(edit, MatrixList::Categories, name);

    const Matrix matrix(scene.collision);
    const Bits used = categoryBitsInUse(scene, matrix);
    const auto isOnBitZero = [](const NamedFilter& named) { return (named.filter.category & 1U) != 0; };
    const auto lacksCategory = [&scene](BodyId id) { return std::ranges::any_of(scene[id].fixtures, hasNoCategory); };
    const bool needsDefault =
        std::ranges::none_of(matrix.filters(), isOnBitZero) && std::ranges::any_of(scene.bodies().ids(), lacksCategory);

    // Fixtures without a category are on bit 0, and a row can tick them only once that bit has a name.
    const std::string defaultName(kDefaultCategory);
    if (needsDefault && !matrix.findFilter(defaultName)) {
        appendCategory(edit.collision(), defaultName, 0);
        if (name == defaultName) return edit.finish();
    }
    if (used == kAllBits) throw Refusal(concat("All ", kCategoryLimit, " bits are in use."));
    appendCategory(edit.collision(), name, std::countr_one(used));
    requireOwnSpelling(edit.collision(), {MatrixList::Categories, edit.collision().categories.size() - 1});
    return edit.finish();
}

Change recolorCategory(const Scene& scene, std::size_t category, std::optional<Color> color) {
    SceneEdit edit(scene);
    edit.collision().categories[category].color = color;
    return edit.finish();
}

Change reorderCategory(const Scene& scene, std::size_t category, std::size_t place) {
    SceneEdit edit(scene);
    std::vector<Category>& categories = edit.collision().categories;
    categories.erase(categories.begin() + static_cast<std::ptrdiff_t>(category));
    categories.insert(categories.begin() + static_cast<std::ptrdiff_t>(std::min(place, categories.size())),
                      scene.collision.categories[category]);
    return edit.finish();
}

Change moveCategoryToBit(const Scene& scene, std::size_t category, int bit) {
    const std::vector<Category>& categories = scene.collision.categories;
    if (bit == categories[category].bit) return {};
    if (bit < 0 || bit >= kCategoryLimit) throw Refusal(concat("Bits go from 0 to ", kCategoryLimit - 1, "."));
    if (const auto owner = std::ranges::find(categories, bit, &Category::bit); owner != categories.end())
        throw Refusal(concat("Bit ", bit, " belongs to ", quote(owner->name), "."));
    SceneEdit edit(scene);
    Category& moved = edit.collision().categories[category];
    if (!moved.color && defaultColor(moved.bit) != defaultColor(bit)) moved.color = defaultColor(moved.bit);
    moved.bit = bit;
    return edit.finish();
}

Change removeCategory(const Scene& scene, std::size_t category, std::optional<std::size_t> replacement,
                      OldName oldName) {
    if (replacement == category) throw Refusal("A category cannot replace itself.");
    const Names names = namesOf(scene.collision, {MatrixList::Categories, category});
    const auto heir = replacement ? std::optional(scene.collision.categories[*replacement].name) : std::nullopt;
    const auto release = [&](auto& item) {
        const auto before = item.category;
        replaceNames(item.category, names, heir);
        replaceNames(item.mask, names, std::nullopt);
        if (item.category != before && item.category == CategorySet(Names{})) item.category.reset();
    };

    SceneEdit edit(scene);
    const bool ownsBitZero = scene.collision.categories[category].bit == 0;
    rewriteFixtures(edit, [&](Fixture& fixture) {
        if (std::ranges::find(names, fixture.preset) != names.end()) {
            fixture.category = Names{fixture.preset};
            fixture.preset.clear();
        }
        if (ownsBitZero && hasNoCategory(fixture)) fixture.category = Names{names.front()};
        release(fixture);
    });
    Collision& collision = edit.collision();
    std::ranges::for_each(collision.presets, release);
    setCells(collision, rowOf(collision, category), Verdict::Pass);
    if (replacement && oldName == OldName::Keep)
        std::ranges::copy(names, std::back_inserter(collision.categories[*replacement].formerly));
    collision.categories.erase(collision.categories.begin() + static_cast<std::ptrdiff_t>(category));
    return edit.finish();
}

Change assignFilter(const Scene& scene, const Selection& selection, std::size_t filter) {
    const NamedFilter named = Matrix(scene.collision).filters()[filter];
    SceneEdit edit(scene);
    for (const FixtureRef ref : fixturesIn(scene, selection)) {
        Fixture& fixture = edit[ref];
        fixture.category = named.isPreset ? std::nullopt : std::optional<CategorySet>(Names{named.name});
        fixture.preset = named.isPreset ? named.name : "";
        fixture.mask.reset();
    }
    return edit.finish();
}

Change addToCategory(const Scene& scene, const Selection& selection, std::size_t category) {
    const Matrix matrix(scene.collision);
    const Bits added = matrix.filters()[category].filter.category;
    SceneEdit edit(scene);
    for (const FixtureRef ref : fixturesIn(scene, selection)) {
        const Filter before = matrix.filterOf(scene[ref]);
        Fixture& fixture = edit[ref];
        if (!fixture.preset.empty()) fixture.mask = asSet(matrix, before.mask);
        fixture.category = asSet(matrix, hasNoCategory(fixture) ? added : before.category | added);
        fixture.preset.clear();
    }
    return edit.finish();
}

}  // namespace b2scene::edit
