#include "model/edit/collision/references.h"

#include <bit>

#include "model/collision/spelling.h"
#include "model/edit/refusal.h"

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
    return entry.list == MatrixList::Presets ? of(collision.presets) : of(collision.groups);
}

/// Categories and presets share their names; groups have their own.
std::vector<MatrixRef> rivalsIn(const Collision& collision, MatrixList list) {
    std::vector<MatrixRef> entries;
    const auto add = [&entries](MatrixList kind, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) entries.push_back({kind, index});
    };
    if (list == MatrixList::Groups) {
        add(MatrixList::Groups, collision.groups.size());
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

}  // namespace

void rewriteFixtures(SceneEdit& edit, const std::function<void(Fixture&)>& rewrite) {
    const Scene& scene = edit.original();
    for (const BodyId body : scene.bodies().ids()) {
        for (FixtureRef ref{body, 0}; ref.index < scene[body].fixtures.size(); ++ref.index) {
            Fixture copy = scene[ref];
            rewrite(copy);
            if (copy != scene[ref]) rewrite(edit[ref]);  // the draft may hold earlier changes
        }
    }
}

void replaceNames(std::optional<CategorySet>& set, const Names& names, const std::optional<std::string>& replacement) {
    Names* listed = set ? std::get_if<Names>(&*set) : nullptr;
    if (!listed || std::ranges::find_first_of(*listed, names) == listed->end()) return;
    Names rewritten;
    for (const std::string& name : *listed) {
        const auto kept = isListed(names, name) ? replacement : name;
        if (kept && !isListed(rewritten, *kept)) rewritten.push_back(*kept);
    }
    *listed = std::move(rewritten);
}

void redirect(SceneEdit& edit, MatrixList list, const Names& names, const std::string& name) {
    const auto follow = [&](std::string& used) {
        if (isListed(names, used)) used = name;
    };
    const auto followSets = [&](auto& item) {
        replaceNames(item.category, names, name);
        replaceNames(item.mask, names, name);
    };
    if (list == MatrixList::Categories) {
        std::ranges::for_each(edit.collision().presets, followSets);
        for (Pair& pair : edit.collision().pairs) {
            follow(pair.first);
            follow(pair.second);
        }
    }
    rewriteFixtures(edit, [&](Fixture& fixture) {
        if (list == MatrixList::Categories) followSets(fixture);
        if (list != MatrixList::Groups && !fixture.preset.empty()) follow(fixture.preset);
        if (auto* group = std::get_if<std::string>(&fixture.group); group && list == MatrixList::Groups) follow(*group);
    });
}

void claimName(SceneEdit& edit, MatrixList list, const std::string& name) {
    if (name.find_first_not_of(' ') == std::string::npos) throw Refusal("A name cannot be blank.");
    Collision& collision = edit.collision();
    const bool servesLevels = collision.link || edit.original().bodies().empty();
    for (const MatrixRef rival : rivalsIn(collision, list)) {
        const auto [current, formerly] = namingOf(collision, rival);
        if (current == name) throw Refusal(concat("The name ", quote(name), " is taken."));
        if (!isListed(formerly, name)) continue;
        if (servesLevels) {
            throw Refusal(concat(quote(name), " is an old name of ", quote(current),
                                 ", which levels may still use. Forget its old names first."));
        }
        std::erase(formerly, name);
        redirect(edit, rival.list, {name}, current);
    }
}

void requireOwnSpelling(const Collision& collision, MatrixRef entry) {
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
    const Names names = namesOf(edit.collision(), entry);
    const auto [current, formerly] = namingOf(edit.collision(), entry);
    if (current == name) return;
    std::erase(formerly, name);
    claimName(edit, entry.list, name);
    if (oldName == OldName::Keep && !isListed(formerly, current)) formerly.push_back(current);
    current = name;
    requireOwnSpelling(edit.collision(), entry);
    redirect(edit, entry.list, names, name);
}

Change renameEntry(const Scene& scene, MatrixRef entry, const std::string& name, OldName oldName) {
    SceneEdit edit(scene);
    renameEntry(edit, entry, name, oldName);
    return edit.finish();
}

Change forgetOldNames(const Scene& scene, MatrixRef entry) {
    SceneEdit edit(scene);
    const auto [current, formerly] = namingOf(edit.collision(), entry);
    redirect(edit, entry.list, workingOldNames(scene.collision, entry), current);
    formerly.clear();
    return edit.finish();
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
