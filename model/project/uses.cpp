#include "model/project/uses.h"

#include "model/advice/filter_usage.h"
#include "model/edit/collision/entries.h"
#include "model/scene/names.h"
#include "model/scene/overrides.h"
#include "model/scene/references.h"
#include "model/scene/scene_edit.h"

namespace b2scene::project {
namespace {

/// Nothing for names, and for a mask that means all.
std::optional<Bits> rawBitsOf(const std::optional<CategorySet>& set) {
    const Bits* bits = set ? std::get_if<Bits>(&*set) : nullptr;
    return bits && *bits != kPlainBits && *bits != kAllBits ? std::optional(*bits) : std::nullopt;
}

bool knows(const Matrix& matrix, NameKind kind, const std::string& name) {
    if (kind == NameKind::Filter) return matrix.findFilter(name).has_value();
    return kind == NameKind::Group ? matrix.findGroup(name).has_value() : matrix.findMaterial(name) != nullptr;
}

/// A name that has gone was renamed if its bit is one of these. Undoing a rename leaves no `formerly` to tell.
Bits bitsOfNewNames(const Collision& before, const Matrix& now) {
    Bits bits = 0;
    for (const NamedFilter& category : now.categories()) {
        if (std::ranges::count(before.categories, category.name, &Category::name) == 0)
            bits |= category.filter.category;
    }
    return bits;
}

/// What became of the numbers of a matrix.
class Renumbering {
public:
    Renumbering(const Collision& before, const Collision& after) : old_(before) {
        const Matrix now(after);
        const Bits renamed = bitsOfNewNames(before, now);
        for (const NamedFilter& named : old_.filters()) {
            const auto category = now.findCategory(named.name);
            const Bits bit = category ? now.filters()[*category].filter.category : named.filter.category & renamed;
            if (!named.isPreset && bit != named.filter.category) moves_.emplace_back(named.filter.category, bit);
            tidied_ = tidied_ || (named.isPreset && category);
        }
        for (const Group& group : before.groups) {
            const bool isRenamed = std::ranges::any_of(after.groups, [&](const Group& other) {
                return other.index == group.index && std::ranges::count(before.groups, other.name, &Group::name) == 0;
            });
            const std::optional<int> index = now.findGroup(group.name);
            if (index ? *index != group.index : !isRenamed) lostIndexes_.insert(group.index);
        }
    }

    bool empty() const { return moves_.empty() && lostIndexes_.empty() && !tidied_; }

    bool concerns(const Fixture& fixture) const {
        const bool isPlain = hasNoCategory(fixture);
        const int* index = std::get_if<int>(&fixture.group);
        return splits(isPlain ? 1 : rawBitsOf(fixture.category)) || splits(rawBitsOf(fixture.mask)) ||
               (index && lostIndexes_.contains(*index)) || (tidied_ && (isPlain || departsFromMatrix(old_, fixture)));
    }

private:
    bool splits(std::optional<Bits> bits) const {
        return bits && std::ranges::any_of(moves_, [&bits](const auto& move) {
                   return ((*bits & move.first) != 0) != ((*bits & move.second) != 0);
               });
    }

    Matrix old_;
    std::vector<std::pair<Bits, Bits>> moves_;  // to 0 for a category that has gone
    std::set<int> lostIndexes_;
    bool tidied_ = false;
};

/// Calls `visit(ref, entry)` once for each category or preset that a layer, a rule or an expectation names.
template <class Visit>
void forEachMention(const Scene& scene, const Collision& collision, Visit visit) {
    const Matrix matrix(collision);
    const FilterTest isFilter = [&matrix](const std::string& name) { return matrix.findFilter(name).has_value(); };
    forEachPart(scene.settings, [&]<class Item>(auto ref, const Item& item) {
        Names names = filterSidesOf(item, isFilter);
        if constexpr (std::is_same_v<Item, Layer>) {
            if (!item.category.empty()) names.push_back(item.category);
        }
        std::set<MatrixRef> entries;
        for (const std::string& name : names) {
            if (const auto filter = matrix.findFilter(name)) entries.insert(edit::entryOfFilter(matrix, *filter));
        }
        for (const MatrixRef entry : entries) visit(ref, entry);
    });
}

NameSet layerCategoriesOf(const Settings& settings) {
    NameSet names;
    for (const Layer& layer : settings.layers) {
        if (!layer.category.empty()) names.insert(layer.category);
    }
    return names;
}

}  // namespace

void UseFinder::forEachUse(const Fixture& fixture, const std::function<void(MatrixRef, Use)>& visit) const {
    const Filter filter = matrix_.filterOf(fixture);
    const Bits masked = fixture.mask && filter.mask != kAllBits ? filter.mask : 0;
    for (std::size_t index = 0; index < matrix_.categories().size(); ++index) {
        const Bits bit = matrix_.categories()[index].filter.category;
        if (((filter.category | masked) & bit) != 0)
            visit({MatrixList::Categories, index}, (filter.category & bit) != 0 ? Use::Has : Use::Masks);
    }
    if (const auto preset = matrix_.findPreset(fixture.preset))
        visit({MatrixList::Presets, *preset - matrix_.categories().size()}, Use::Has);
    for (std::size_t index = 0; fixture.group != GroupChoice(0) && index < matrix_.groups().size(); ++index) {
        if (matrix_.groups()[index].index == filter.group) visit({MatrixList::Groups, index}, Use::Has);
    }
    if (const Material* material = matrix_.findMaterial(fixture.material))
        visit({MatrixList::Materials, static_cast<std::size_t>(material - matrix_.materials().data())}, Use::Has);
}

UseCounts countUses(const Scene& scene, const Collision& collision) {
    const UseFinder finder(collision);
    UseCounts counts;
    Scope(scene).forEachFixture([&](const Body& /*body*/, const Fixture& fixture) {
        finder.forEachUse(fixture, [&counts](MatrixRef entry, Use use) {
            ++(use == Use::Has ? counts[entry].having : counts[entry].masking);
        });
    });
    return counts;
}

std::vector<FoundUse> findUses(const Scene& scene, const Collision& collision, MatrixRef entry) {
    const UseFinder finder(collision);
    std::vector<FoundUse> uses;
    const auto offer = [&](const Fixture& fixture, const ItemRef& item, const auto& path) {
        finder.forEachUse(fixture, [&](MatrixRef used, Use use) {
            if (used == entry) uses.push_back({item, path(), use});
        });
    };
    for (const BodyId body : scene.bodies().ownIds()) {
        for (FixtureRef ref{body, 0}; ref.index < scene[body].fixtures.size(); ++ref.index)
            offer(scene[ref], ref, [&] { return pathOf(scene, ref); });
    }
    forEachDecidedFixture(scene, [&](const DecidedFixture& placed) {
        const SceneInstance& instance = scene[placed.instance];
        offer(placed.fixture, placed.instance,
              [&] { return concat(instance.name, "/", pathOf(*instance.prefab(), placed.source)); });
    });
    forEachStrandedOverride(scene, [&](OverrideRef ref, const Fixture& fixture) {
        const SceneInstance& instance = scene[ref.instance];
        offer(fixture, ref.instance, [&] { return concat(instance.name, "/", instance.overrides[ref.index].item); });
    });
    forEachMention(scene, collision, [&](auto ref, MatrixRef named) {
        if (named == entry) uses.push_back({ref, describe(scene, ref), Use::Names});
    });
    return uses;
}

std::map<MatrixRef, Mentions> findMentions(const Scene& scene, const Collision& collision) {
    std::map<MatrixRef, Mentions> mentions;
    forEachMention(scene, collision, [&mentions]<class Ref>(Ref ref, MatrixRef named) {
        if constexpr (std::is_same_v<Ref, RuleRef>) mentions[named].rules.insert(ref.index);
        if constexpr (std::is_same_v<Ref, ExpectationRef>) mentions[named].tests.insert(ref.test.index);
        if constexpr (std::is_same_v<Ref, LayerRef>) mentions[named].layers.insert(ref.index);
    });
    return mentions;
}

bool differInEntries(const Collision& a, const Collision& b) {
    const auto alike = [](const auto& mine, const auto& theirs, auto number) {
        return std::ranges::equal(mine, theirs, [&number](const auto& x, const auto& y) {
            return x.name == y.name && x.formerly == y.formerly && std::invoke(number, x) == std::invoke(number, y);
        });
    };
    const auto none = [](const auto& /*entry*/) { return 0; };
    return !alike(a.categories, b.categories, &Category::bit) || !alike(a.presets, b.presets, none) ||
           !alike(a.groups, b.groups, &Group::index) || !alike(a.materials, b.materials, none);
}

bool losesEntries(const Collision& before, const Collision& after) {
    const Matrix now(after);
    const auto losesAName = [&](MatrixRef entry) {
        return !std::ranges::all_of(edit::namesOf(before, entry), [&](const std::string& name) {
            return knows(now, edit::nameKindOf(entry.list), name);
        });
    };
    return !Renumbering(before, after).empty() || std::ranges::any_of(edit::namedEntriesOf(before), losesAName);
}

bool altersUses(const Change& change) {
    const auto usesOf = [](const Fixture& fixture) {
        return std::tie(fixture.category, fixture.mask, fixture.preset, fixture.group, fixture.material);
    };
    const auto fixturesOf = [](const Slot<Body>& slot) {
        return slot.item ? std::span(slot.item->fixtures) : std::span<const Fixture>();
    };
    const auto altersMentions = [](const Settings& before, const Settings& after) {
        return before.rules != after.rules || before.tests != after.tests ||
               layerCategoriesOf(before) != layerCategoriesOf(after);
    };
    return (change.settings && altersMentions(change.settings->before, change.settings->after)) ||
           std::ranges::any_of(change.instances, altersOverrides) ||
           std::ranges::any_of(change.bodies, [&](const BodyChange& body) {
               return !std::ranges::equal(fixturesOf(body.before), fixturesOf(body.after), {}, usesOf, usesOf);
           });
}

std::optional<std::string> findLostName(const Scene& scene, const Collision& before, const Collision& after) {
    const Matrix old(before);
    const Matrix now(after);
    const FilterTest wasFilter = filtersOf(before);
    std::optional<std::string> lost;
    forEachItem(scene, [&](auto /*ref*/, const auto& item) {
        for (const NameKind kind : {NameKind::Filter, NameKind::Group, NameKind::Material}) {
            forEachReference(
                item, kind,
                [&](const FieldInfo& field, const std::string& name) {
                    const bool isPresetNow = kind == NameKind::Filter && field.role != Role::PresetName &&
                                             field.role != Role::Side && old.findCategory(name) &&
                                             !now.findCategory(name);
                    if (!lost && (isPresetNow || (!knows(now, kind, name) && knows(old, kind, name)))) lost = name;
                },
                wasFilter);
        }
    });
    return lost;
}

bool needsRewriting(const Scene& scene, const Collision& before, const Collision& after) {
    const Renumbering renumbering(before, after);
    bool concerned = false;
    Scope(scene).forEachFixture(
        [&](const Body& /*body*/, const Fixture& fixture) { concerned = concerned || renumbering.concerns(fixture); });
    return concerned;
}

}  // namespace b2scene::project
