#include "model/edit/collision/categories.h"

#include <bit>

#include "model/base/lists.h"
#include "model/base/refusal.h"
#include "model/edit/collision/pairs.h"

namespace b2scene::edit {
namespace {

void appendCategory(Collision& collision, const std::string& name, int bit) {
    collision.categories.push_back({name, bit});
    setCells(collision, rowOf(collision, collision.categories.size() - 1), Verdict::Collide);
}

bool hasNoCategory(const Preset& preset) {
    return !preset.category;
}

Bits bitOf(const Scene& scene, std::size_t category) {
    return Matrix(scene.collision).categories()[category].filter.category;
}

int freeBitAmong(Bits used) {
    if (used == kAllBits) throw Refusal(concat("All ", kCategoryLimit, " bits are in use."));
    return std::countr_one(used);
}

template <class Item>
Bits* rawCategoryOf(Item& item) {
    return item.category ? std::get_if<Bits>(&*item.category) : nullptr;
}

/// `matrix` is the one after the edit.
template <class Map>
void mapRawMask(std::optional<CategorySet>& mask, const Matrix& matrix, Map map) {
    const Bits* bits = mask ? std::get_if<Bits>(&*mask) : nullptr;
    if (!bits || *bits == kPlainBits || *bits == kAllBits) return;
    const Bits mapped = map(*bits);
    mask = mapped == kPlainBits ? asSet(matrix, mapped) : mapped;
    if (mask == CategorySet(kPlainBits))
        throw Refusal("A mask would come to be 0xFFFF, which means all 64 categories. Give it by names first.");
}

/// For the presets, and for the fixtures of every scene.
template <class Rewriter>
void rewriteFilters(SceneEdit& edit, const Rewriter& rewrite) {
    std::ranges::for_each(edit.collision().presets, rewrite);
    rewriteFixtures(edit, rewrite);
}

}  // namespace

Scene newScene() {
    Scene scene;
    appendCategory(scene.collision, std::string(kDefaultCategory), 0);
    return scene;
}

Bits categoryBitsInUse(const Scope& scope, const Matrix& matrix) {
    Bits used = 0;
    for (const NamedFilter& named : matrix.filters()) used |= named.filter.category;
    scope.forEachFixture([&](const Body& /*body*/, const Fixture& fixture) {
        if (const Bits* raw = fixture.category ? std::get_if<Bits>(&*fixture.category) : nullptr) used |= *raw;
        if (hasNoCategory(fixture)) used |= 1U;
    });
    return used;
}

Change addCategory(const Scope& scope, const std::string& name) {
    SceneEdit edit(scope);
    claimName(edit, MatrixList::Categories, name);
    const Matrix matrix(scope.scene().collision);
    const auto isOnBitZero = [](const NamedFilter& named) { return (named.filter.category & 1U) != 0; };
    bool needsDefault = false;
    if (std::ranges::none_of(matrix.filters(), isOnBitZero))
        scope.forEachFixture(
            [&](const Body& /*body*/, const Fixture& fixture) { needsDefault |= hasNoCategory(fixture); });

    // Fixtures without a category are on bit 0, and a row can tick them only once that bit has a name.
    const std::string defaultName(kDefaultCategory);
    if (needsDefault && !matrix.findFilter(defaultName)) {
        appendCategory(edit.collision(), defaultName, 0);
        if (name == defaultName) return edit.finish();
    }
    appendCategory(edit.collision(), name, freeBitAmong(categoryBitsInUse(scope, matrix)));
    requireOwnSpelling(edit.collision(), {MatrixList::Categories, edit.collision().categories.size() - 1});
    return edit.finish();
}

Change duplicateCategory(const Scope& scope, std::size_t category, const std::string& name) {
    SceneEdit edit(scope);
    claimName(edit, MatrixList::Categories, name);
    const Matrix before(scope.scene().collision);
    Collision& collision = edit.collision();
    const std::size_t twin = collision.categories.size();
    collision.categories.push_back({name, freeBitAmong(categoryBitsInUse(scope, before))});
    requireOwnSpelling(collision, {MatrixList::Categories, twin});
    std::vector<Cell> cells;
    for (std::size_t other = 0; other <= twin; ++other) {
        if (before.collide(category, other == twin ? category : other)) cells.push_back({other, twin});
    }
    setCells(collision, cells, Verdict::Collide);

    rewriteFilters(edit, [category, twin, name, matrix = Matrix(collision)](auto& item) {
        const Bits original = matrix.categories()[category].filter.category;
        const Bits copy = matrix.categories()[twin].filter.category;
        mapRawMask(item.mask, matrix, [=](Bits bits) { return (bits & original) != 0 ? bits | copy : bits & ~copy; });
        Names* names = item.mask ? std::get_if<Names>(&*item.mask) : nullptr;
        const auto lists = [&](std::size_t place) {
            return std::ranges::any_of(*names,
                                       [&](const std::string& one) { return matrix.findCategory(one) == place; });
        };
        if (names && lists(category) && !lists(twin)) names->push_back(name);
    });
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
    eraseAt(categories, category);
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

    const Bits from = bitOf(scene, category);
    if (from == 0) return edit.finish();  // it was out of range
    rewriteFilters(edit, [both = from | Bits{1} << bit, matrix = Matrix(edit.collision())](auto& item) {
        const auto swapped = [both](Bits bits) { return std::has_single_bit(bits & both) ? bits ^ both : bits; };
        if (Bits* raw = rawCategoryOf(item)) *raw = swapped(*raw);
        mapRawMask(item.mask, matrix, swapped);
        if (!hasNoCategory(item) || swapped(1) == 1) return;
        item.category = asSet(matrix, swapped(1));
        if (!item.mask) item.mask = AllCategories{};
    });
    return edit.finish();
}

Change removeCategory(const Scene& scene, std::size_t category, std::optional<std::size_t> replacement) {
    if (replacement == category) throw Refusal("A category cannot replace itself.");
    const Names listed = namesOf(scene.collision, {MatrixList::Categories, category});
    const std::string heir = replacement ? scene.collision.categories[*replacement].name : "";
    const Bits heirsBit = replacement ? bitOf(scene, *replacement) : 0;
    const Bits bit = bitOf(scene, category);

    SceneEdit edit(scene);
    Collision& collision = edit.collision();
    handOverSides(edit, listed, heir);
    setCells(collision, rowOf(collision, category), Verdict::Pass);
    eraseAt(collision.categories, category);

    rewriteFilters(edit, [=, names = NameSet(listed.begin(), listed.end()),
                          matrix = Matrix(collision)]<class Item>(Item& item) {
        if constexpr (std::is_same_v<Item, Fixture>) {
            if (names.contains(item.preset)) item.category = Names{std::exchange(item.preset, {})};
        }
        if (bit == 1 && hasNoCategory(item)) item.category = Names{listed.front()};
        const auto before = item.category;
        auto mask = std::exchange(item.mask, std::nullopt);
        mapReferences(item, NameKind::Filter,
                      [&](const std::string& name) { return names.contains(name) ? heir : name; });
        if (Bits* raw = rawCategoryOf(item); raw && (*raw & bit) != 0) *raw = (*raw & ~bit) | heirsBit;
        if (item.category != before && (item.category == CategorySet(Names{}) || item.category == CategorySet(Bits{0})))
            item.category.reset();

        if (Names* masked = mask ? std::get_if<Names>(&*mask) : nullptr)
            std::erase_if(*masked, [&names](const std::string& name) { return names.contains(name); });
        mapRawMask(mask, matrix, [bit](Bits bits) { return bits & ~bit; });
        item.mask = std::move(mask);
    });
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
