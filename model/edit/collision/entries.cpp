#include "model/edit/collision/entries.h"

#include <bit>

#include "model/base/refusal.h"
#include "model/collision/spelling.h"
#include "model/edit/overriding.h"
#include "model/scene/names.h"

namespace b2scene::edit {
namespace {

bool isListed(const Names& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

/// An entry's `name` and `formerly`.
template <class SomeCollision>
auto namingOf(SomeCollision& collision, MatrixRef entry) {
    const auto of = [&entry](auto& list) { return std::tie(list[entry.index].name, list[entry.index].formerly); };
    if (entry.list == MatrixList::Categories) return of(collision.categories);
    if (entry.list == MatrixList::Materials) return of(collision.materials);
    return entry.list == MatrixList::Presets ? of(collision.presets) : of(collision.groups);
}

/// Categories and presets share their names; groups and materials have their own.
std::vector<MatrixRef> rivalsIn(const Collision& collision, MatrixList list) {
    std::vector<MatrixRef> entries;
    const auto add = [&entries](MatrixList kind, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) entries.push_back({kind, index});
    };
    if (list == MatrixList::Groups) {
        add(MatrixList::Groups, collision.groups.size());
    } else if (list == MatrixList::Materials) {
        add(MatrixList::Materials, collision.materials.size());
    } else {
        add(MatrixList::Categories, collision.categories.size());
        add(MatrixList::Presets, collision.presets.size());
    }
    return entries;
}

/// Its old names that do lead to it: one that another entry bears today leads there.
Names workingOldNames(const Collision& collision, MatrixRef entry) {
    Names formerly = std::get<1>(namingOf(collision, entry));
    for (const MatrixRef rival : rivalsIn(collision, entry.list))
        std::erase(formerly, std::get<0>(namingOf(collision, rival)));
    return formerly;
}

/// A level that is not written anew may spell that mask `"all"` or `All`, which a category of that name would take
/// over.
bool mayHaveQuotedAll(const Scope& scope) {
    if (!scope.scene().collision.link && scope.others().empty()) return false;
    bool found = false;
    scope.forEachFixture([&found](const Body& /*body*/, const Fixture& fixture) {
        found = found || fixture.mask == CategorySet(AllCategories{});
    });
    return found;
}

void refuseToTakeOverSide(const Scope& scope, const std::string& name) {
    Scope::Scenes scenes = scope.others();
    scenes.push_back(&scope.scene());
    for (const Scene* scene : scenes) {
        if (!scene->bodies().find(name)) continue;
        const std::map<std::string, bool> sides = sidesIn(*scene, scope.scene().collision);
        if (sides.contains(name) && !sides.at(name))
            throw Refusal(concat("A rule or a test names the body ", quote(name),
                                 ", and would come to mean this instead. Choose another name."));
    }
}

/// Adds to its overrides whatever the prefab's own rewriting, if there is one, does not bring about.
void rewritePlaced(SceneEdit& edit, const DecidedFixture& placed, const std::function<void(Fixture&)>& rewrite) {
    const SceneInstance& instance = edit.original()[placed.instance];
    const Scene& prefab = *instance.prefab();
    Fixture original = prefab[placed.source];
    if (instance.placing->sharesMatrix) rewrite(original);
    Fixture reached = original;
    for (const Override& given : instance.overrides) {
        if (OverrideTarget(prefab, placed.source)(given)) applyOverride(reached, given);
    }
    Fixture wanted = placed.fixture;
    rewrite(wanted);
    if (reached != wanted)
        recordDifferences(overrideFor(edit[placed.instance], prefab, placed.source), original, reached, wanted);
}

/// What the override should become depends on the fixture beneath it, which is unknown.
void refuseIfRewritten(const Scene& scene, OverrideRef ref, const Fixture& stranded,
                       const std::function<void(Fixture&)>& rewrite) {
    Fixture wanted = stranded;
    rewrite(wanted);
    const auto differs = [&](const OverriddenValue& one) {
        const auto* field = findField(stranded, one.section, one.field->key);
        return field && field->get(stranded) != field->get(wanted);
    };
    if (std::ranges::any_of(scene[ref.instance].overrides[ref.index].values, differs))
        throw Refusal(
            concat(describe(scene, ref), " cannot follow while its prefab cannot be placed. Mend that first."));
}

}  // namespace

void rewriteFixtures(SceneEdit& edit, std::function<void(Fixture&)> rewrite) {
    edit.everywhere([rewrite = std::move(rewrite)](SceneEdit& level) {
        const Scene& scene = level.original();
        for (const BodyId body : scene.bodies().ownIds()) {
            for (FixtureRef ref{body, 0}; ref.index < scene[body].fixtures.size(); ++ref.index) {
                Fixture copy = scene[ref];
                rewrite(copy);
                if (copy != scene[ref]) rewrite(level[ref]);  // the draft may hold earlier changes
            }
        }
        forEachDecidedFixture(scene, [&](const DecidedFixture& placed) { rewritePlaced(level, placed, rewrite); });
        forEachStrandedOverride(
            scene, [&](OverrideRef ref, const Fixture& fixture) { refuseIfRewritten(scene, ref, fixture, rewrite); });
    });
}

std::map<std::string, bool> sidesInScope(const Scope& scope) {
    std::map<std::string, bool> sides = sidesIn(scope.scene(), scope.scene().collision);
    for (const Scene* other : scope.others()) sides.merge(sidesIn(*other, scope.scene().collision));
    return sides;
}

void handOverSides(SceneEdit& edit, const Names& listed, const std::string& heir) {
    edit.everywhere([names = NameSet(listed.begin(), listed.end()), heir](SceneEdit& level) {
        const Scene& scene = level.original();
        const FilterTest isGoing = [&names](const std::string& name) { return names.contains(name); };
        for (LayerRef layer; scene.contains(layer); ++layer.index) {
            if (isGoing(scene[layer].category)) level[layer].category = heir;
        }
        forEachPart(scene.settings, [&](auto ref, const auto& item) {
            const Names sides = filterSidesOf(item, isGoing);
            if (sides.empty()) return;
            if (heir.empty())
                throw Refusal(concat(describe(scene, ref), " names ", quote(sides.front()),
                                     ". Change that first, or say what takes its place."));
            mapReferences(
                level[ref], NameKind::Filter, [&heir](const std::string& /*going*/) { return heir; }, isGoing);
        });
    });
}

void redirectEntry(SceneEdit& edit, MatrixRef entry, const std::string& successor) {
    const Names listed = namesOf(edit.collision(), entry);
    const NameSet names(listed.begin(), listed.end());
    const NameKind kind = nameKindOf(entry.list);
    redirect(edit.collision(), kind, names, successor);
    edit.everywhere([=](SceneEdit& level) { redirect(level, kind, names, successor); });
}

std::optional<MatrixRef> findEntry(const Collision& collision, MatrixList list, const std::string& name) {
    std::optional<MatrixRef> former;
    for (const MatrixRef entry : rivalsIn(collision, list)) {
        const auto [current, formerly] = namingOf(collision, entry);
        if (current == name) return entry;
        if (!former && isListed(formerly, name)) former = entry;
    }
    return former;
}

std::vector<MatrixRef> namedEntriesOf(const Collision& collision) {
    std::vector<MatrixRef> entries;
    for (const MatrixList list : {MatrixList::Categories, MatrixList::Groups, MatrixList::Materials})
        std::ranges::copy(rivalsIn(collision, list), std::back_inserter(entries));
    return entries;
}

NameKind nameKindOf(MatrixList list) {
    if (list == MatrixList::Groups) return NameKind::Group;
    return list == MatrixList::Materials ? NameKind::Material : NameKind::Filter;
}

void claimName(SceneEdit& edit, MatrixList list, const std::string& name) {
    if (name.find_first_not_of(' ') == std::string::npos) throw Refusal("A name cannot be blank.");
    if (list == MatrixList::Categories && lowercase(name) == "all" && mayHaveQuotedAll(edit.scope()))
        throw Refusal(
            concat("Levels have the mask 'all', which could come to mean ", quote(name), ". Choose another name."));
    if (nameKindOf(list) == NameKind::Filter) refuseToTakeOverSide(edit.scope(), name);
    Collision& collision = edit.collision();
    for (const MatrixRef rival : rivalsIn(collision, list)) {
        const auto [current, formerly] = namingOf(collision, rival);
        if (current == name) throw Refusal(concat("The name ", quote(name), " is taken."));
        if (!isListed(formerly, name)) continue;
        if (collision.link || edit.original().bodies().empty() || !edit.scope().others().empty()) {
            throw Refusal(concat(quote(name), " is an old name of ", quote(current),
                                 ", which levels may still use. Forget its old names first."));
        }
        std::erase(formerly, name);
        redirect(collision, nameKindOf(list), {name}, current);
        redirect(edit, nameKindOf(list), {name}, current);
    }
}

void requireOwnSpelling(const Collision& collision, MatrixRef entry) {
    if (entry.list == MatrixList::Materials) return;  // they are not exported
    const std::string& name = std::get<0>(namingOf(collision, entry));
    const auto isAlike = [&name](const std::string& other) { return spelling::areAlike(name, other); };
    for (const MatrixRef rival : rivalsIn(collision, entry.list)) {
        if (rival.list == entry.list && rival.index == entry.index) continue;
        const auto [current, formerly] = namingOf(collision, rival);
        if (isAlike(current)) {
            throw Refusal(concat(quote(name), " and ", quote(current),
                                 " would be spelled alike in exported code. Choose another name."));
        }
        if (const auto old = std::ranges::find_if(formerly, isAlike); old != formerly.end()) {
            throw Refusal(concat("In exported code ", quote(name), " would be spelled like ", quote(*old),
                                 ", an old name of ", quote(current), ". Forget its old names first."));
        }
    }
}

void renameEntry(SceneEdit& edit, MatrixRef entry, const std::string& name, OldName oldName) {
    const auto [current, formerly] = namingOf(edit.collision(), entry);
    if (current == name) return;
    std::erase(formerly, name);
    claimName(edit, entry.list, name);
    redirectEntry(edit, entry, name);
    if (oldName == OldName::Keep && !isListed(formerly, current)) formerly.push_back(current);
    current = name;
    requireOwnSpelling(edit.collision(), entry);
}

Change renameEntry(const Scope& scope, MatrixRef entry, const std::string& name, OldName oldName) {
    SceneEdit edit(scope);
    renameEntry(edit, entry, name, oldName);
    return edit.finish();
}

Change forgetOldNames(const Scene& scene, MatrixRef entry) {
    SceneEdit edit(scene);
    const auto [current, formerly] = namingOf(edit.collision(), entry);
    redirectEntry(edit, entry, current);
    formerly.clear();
    return edit.finish();
}

const std::string& entryName(const Collision& collision, MatrixRef entry) {
    return std::get<0>(namingOf(collision, entry));
}

Names namesOf(const Collision& collision, MatrixRef entry) {
    Names names = workingOldNames(collision, entry);
    names.insert(names.begin(), std::get<0>(namingOf(collision, entry)));
    return names;
}

CategorySet asSet(const Matrix& matrix, Bits bits) {
    if (bits == kAllBits) return AllCategories{};
    Names names = matrix.namesOf(bits);
    if (std::ssize(names) == std::popcount(bits)) return names;
    return bits;
}

}  // namespace b2scene::edit
