#include "model/edit/collision/tidy.h"

#include <bit>

#include "model/base/refusal.h"
#include "model/collision/spelling.h"
#include "model/compile/engine_check.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/entries.h"
#include "model/edit/collision/pairs.h"
#include "model/scene/names.h"

namespace b2scene::edit {
namespace {

/// Sorts fixtures into kinds.
class KindIndex {
public:
    explicit KindIndex(const Scope& scope)
        : matrix_(scope.scene().collision),
          used_(categoryBitsInUse(scope, matrix_)),
          names_([this](const std::string& name) { return spellings_.contains(spelling::pascalCase(name)); }) {
        for (const MatrixRef entry : namedEntriesOf(scope.scene().collision)) {
            if (nameKindOf(entry.list) != NameKind::Filter) continue;
            for (const std::string& name : namesOf(scope.scene().collision, entry))
                spellings_.insert(spelling::pascalCase(name));
        }
        for (const auto& side : sidesInScope(scope)) spellings_.insert(spelling::pascalCase(side.first));
        for (const NamedFilter& named : matrix_.filters()) {
            byFilter_.emplace(essenceOf(named.filter), kinds.size());
            kinds.push_back(named);
        }
        scope.forEachFixture([this](const Body& body, const Fixture& fixture) {
            Filter filter = matrix_.filterOf(fixture);
            filter.group = 0;
            if (!byFilter_.emplace(essenceOf(filter), kinds.size()).second) return;
            kinds.push_back({names_.like(wishFor(body, fixture)), filter, matrix_.colorOf(filter)});
            spellings_.insert(spelling::pascalCase(kinds.back().name));
        });
    }

    /// Two presets may have the same bits, so a fixture's own word for its kind comes first.
    std::size_t kindOf(const Fixture& fixture) const {
        forEachReference(fixture, NameKind::Filter, [this](const FieldInfo& field, const std::string& name) {
            if (field.role == Role::PresetName ? !matrix_.findFilter(name) : !matrix_.findCategory(name))
                throw Refusal(concat("A fixture has the unknown name ", quote(name), ". Mend that first."));
        });
        const Filter filter = essenceOf(matrix_.filterOf(fixture));
        if (!byFilter_.contains(filter)) throw Refusal("A fixture has a filter that tidying has not seen.");
        const auto named = matrix_.findFilter(fixture.preset);
        return named && essenceOf(matrix_.filters()[*named].filter) == filter ? *named : byFilter_.at(filter);
    }

    std::vector<NamedFilter> kinds;

private:
    /// Without its group, and without mask bits that nothing has.
    Filter essenceOf(const Filter& filter) const { return {filter.category, filter.mask & used_}; }

    static std::string wishFor(const Body& body, const Fixture& fixture) {
        if (!fixture.category && !fixture.mask) return std::string(kDefaultCategory);
        const Names* categories = fixture.category ? std::get_if<Names>(&*fixture.category) : nullptr;
        if (categories && !categories->empty()) return join(*categories, "");
        if (!fixture.preset.empty()) return fixture.preset;
        return fixture.name.empty() ? body.name : fixture.name;
    }

    Matrix matrix_;
    Bits used_;
    NameSet spellings_;  // in exported code, where no new name may take an old one's identifier
    NameSource names_;
    std::map<Filter, std::size_t> byFilter_;
};

std::vector<int> chooseBits(const std::vector<NamedFilter>& kinds) {
    if (kinds.size() > kCategoryLimit) {
        throw Refusal(concat("There are ", kinds.size(), " different filters, and room for only ", kCategoryLimit,
                             " categories."));
    }
    std::vector<int> bits(kinds.size(), -1);
    Bits taken = 0;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const Bits own = kinds[kind].filter.category;
        if (!std::has_single_bit(own) || (taken & own) != 0) continue;
        bits[kind] = std::countr_zero(own);
        taken |= own;
    }
    for (int& bit : bits) {
        if (bit >= 0) continue;
        bit = std::countr_one(taken);
        taken |= Bits{1} << bit;
    }
    return bits;
}

/// A rule or a test that names a category means all that has its bit, which afterwards only that category does.
void refuseToNarrowSides(const Scope& scope, const std::vector<NamedFilter>& kinds) {
    const Matrix matrix(scope.scene().collision);
    for (const auto& side : sidesInScope(scope)) {
        const auto category = matrix.findCategory(side.first);
        for (std::size_t kind = 0; category && kind < kinds.size(); ++kind) {
            if (kind == *category || (kinds[kind].filter.category & kinds[*category].filter.category) == 0) continue;
            throw Refusal(concat("A rule or a test names ", quote(side.first),
                                 ", and would no longer hold for what becomes ", quote(kinds[kind].name),
                                 ". Have it name bodies or presets first."));
        }
    }
}

/// One that names a preset means the fixtures that name it too, whatever their bits.
void refuseToRegroupPresets(const Scope& scope, const KindIndex& index) {
    const Matrix matrix(scope.scene().collision);
    std::set<std::size_t> named;
    for (const auto& side : sidesInScope(scope)) {
        if (const auto preset = matrix.findPreset(side.first)) named.insert(*preset);
    }
    if (named.empty()) return;
    scope.forEachFixture([&](const Body& body, const Fixture& fixture) {
        const std::size_t after = index.kindOf(fixture);
        const std::size_t before = matrix.findPreset(fixture.preset).value_or(index.kinds.size());
        if (before == after || (!named.contains(before) && !named.contains(after))) return;
        throw Refusal(concat("A rule or a test names ",
                             quote(index.kinds[named.contains(before) ? before : after].name), ", and would ",
                             named.contains(before) ? "no longer" : "come to", " hold for ", quote(body.name),
                             ". Have it name bodies first."));
    });
}

void makeCategories(Collision& collision, const std::vector<NamedFilter>& kinds) {
    const std::vector<int> bits = chooseBits(kinds);
    const std::size_t categoryCount = collision.categories.size();
    std::vector<Cell> cells;
    for (std::size_t kind = categoryCount; kind < kinds.size(); ++kind) {
        Category& category = collision.categories.emplace_back(Category{kinds[kind].name, bits[kind]});
        if (kinds[kind].isPreset) {
            category.formerly = collision.presets[kind - categoryCount].formerly;
            category.comments = collision.presets[kind - categoryCount].comments;
            for (Comment& comment : category.comments) comment.key.clear();
        }
        for (std::size_t other = 0; other <= kind; ++other) {
            if (shouldCollide(kinds[kind].filter, kinds[other].filter)) cells.push_back({other, kind});
        }
    }
    collision.presets.clear();
    setCells(collision, cells, Verdict::Collide);
}

}  // namespace

std::vector<NamedFilter> filterKindsOf(const Scope& scope) {
    return KindIndex(scope).kinds;
}

Change tidy(const Scope& scope) {
    const auto index = std::make_shared<const KindIndex>(scope);
    refuseToNarrowSides(scope, index->kinds);
    refuseToRegroupPresets(scope, *index);
    SceneEdit edit(scope);
    makeCategories(edit.collision(), index->kinds);
    rewriteFixtures(edit, [index](Fixture& fixture) {
        fixture.category = Names{index->kinds[index->kindOf(fixture)].name};
        fixture.mask.reset();
        fixture.preset.clear();
    });
    return edit.finish();
}

bool isTidy(const Scope& scope) {
    const Change change = tidy(scope);
    return change.empty() && std::ranges::all_of(scope.others(), [&change](const Scene* other) {
               SceneEdit edit(*other);
               change.inOtherScenes(edit);
               return edit.finish().empty();
           });
}

Names consequencesOfTidy(const Scope& scope) {
    const Matrix matrix(scope.scene().collision);
    const std::vector<NamedFilter> kinds = filterKindsOf(scope);
    const std::vector<int> bits = chooseBits(kinds);
    Names notes;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const NamedFilter& named = kinds[kind];
        const Bits category = Bits{1} << bits[kind];
        if (kind >= matrix.filters().size()) {
            notes.push_back(concat("Fixtures with category ", formatBits(named.filter.category), " and mask ",
                                   formatBits(matrix.shownMask(named.filter)), " become ", quote(named.name), ", on ",
                                   formatBits(category), "."));
        } else if (category != named.filter.category) {
            notes.push_back(concat(quote(named.name), " moves from ", formatBits(named.filter.category), " to ",
                                   formatBits(category), "."));
        }
    }
    const std::string need = whatWideBitsNeed(scope.scene().collision.engine);
    if (!matrix.isWide() && !need.empty() && std::ranges::any_of(bits, [](int bit) { return bit >= kPlainBitCount; }))
        notes.push_back("This takes bits above 15. " + need);
    return notes;
}

}  // namespace b2scene::edit
