#include "model/scene/references.h"

#include "model/base/refusal.h"
#include "model/scene/names.h"
#include "model/scene/scene_edit.h"

namespace b2scene {
namespace {

NameMap leadingTo(const NameSet& names, const std::string& successor) {
    return [&](const std::string& name) { return names.contains(name) ? successor : name; };
}

void mapReferrers(SceneEdit& edit, NameKind kind, const NameSet& names, const NameMap& map) {
    const FilterTest isFilter = filterTestFor(edit.original(), kind);
    forEachReferrer(edit.original(), kind, names,
                    [&](auto ref, const auto& /*item*/) { mapReferences(edit[ref], kind, map, isFilter); });
}

void dropEmptyAndRepeated(Names& names) {
    NameSet seen{""};
    std::erase_if(names, [&seen](const std::string& name) { return !seen.insert(name).second; });
}

}  // namespace

bool replaceNamesIn(Value& value, Role role, const NameMap& map) {
    bool differs = false;
    forEachName(value, [&](std::string& name) {
        if (name.empty()) return;
        const std::string old = std::exchange(name, map(name));
        differs = differs || name != old;
    });
    if (!differs || role == Role::Side) return differs;
    auto* set = std::get_if<CategorySet>(&value);
    if (Names* list = set ? std::get_if<Names>(set) : std::get_if<Names>(&value)) dropEmptyAndRepeated(*list);
    if (value == Value(GroupChoice(""))) value = GroupChoice(0);
    return true;
}

FilterTest filtersOf(const Collision& collision) {
    const auto names = std::make_shared<NameSet>();
    const auto add = [&names](const auto& entry) {
        names->insert(entry.name);
        names->insert(entry.formerly.begin(), entry.formerly.end());
    };
    std::ranges::for_each(collision.categories, add);
    std::ranges::for_each(collision.presets, add);
    return [names](const std::string& name) { return names->contains(name); };
}

FilterTest filterTestFor(const Scene& scene, NameKind kind) {
    // Whoever asks for filters knows their names, and a closed level's own matrix may be out of date.
    if (kind == NameKind::Filter) return [](const std::string& /*name*/) { return true; };
    const bool hasSides = !scene.settings.rules.empty() || !scene.settings.tests.empty();
    return kind == NameKind::Body && hasSides ? filtersOf(scene.collision) : FilterTest();
}

std::map<std::string, bool> sidesIn(const Scene& scene, const Collision& collision) {
    std::map<std::string, bool> sides;
    const FilterTest isFilter = filtersOf(collision);
    forEachPart(scene.settings, [&](auto /*ref*/, const auto& item) {
        for (const std::string& side : filterSidesOf(item, filterTestFor(scene, NameKind::Filter)))
            sides[side] = isFilter(side);
    });
    return sides;
}

void refuseNewFilterSides(const Names& before, const Names& after) {
    for (const std::string& side : after) {
        if (std::ranges::count(after, side) > std::ranges::count(before, side))
            throw edit::Refusal(concat("A rule or a test would take the body ", quote(side),
                                       " for the category of that name. Choose another name."));
    }
}

void mapReferences(Override& given, NameKind kind, const NameMap& map) {
    for (auto one = given.values.begin(); one != given.values.end();) {
        const bool differs = kindNamedBy(one->field->role) == kind && replaceNamesIn(one->value, one->field->role, map);
        const bool goes = differs && one->field->required && one->value == Value(std::string());
        one = goes ? given.values.erase(one) : std::next(one);
    }
}

bool isReferredTo(const Scene& scene, NameKind kind, const std::string& name) {
    bool found = false;
    forEachReferrer(scene, kind, {name}, [&found](auto /*ref*/, const auto& /*item*/) { found = true; });
    return found;
}

NameSet pathsInto(const Scene& scene, NameKind kind, const NameSet& instances) {
    NameSet paths;
    if (instances.empty()) return paths;
    const auto offer = [&](const std::string& path, const auto& /*users*/) {
        const std::size_t slash = path.find('/');
        if (slash != std::string::npos && instances.contains(std::string_view(path).substr(0, slash)))
            paths.insert(path);
    };
    const Scene::Referrers& index = kind == NameKind::Body ? scene.referrersToBodies() : scene.referrersToJoints();
    index.bodies.forEach(offer);
    index.joints.forEach(offer);
    index.instances.forEach(offer);
    forEachPart(scene.settings, [&](auto /*ref*/, const auto& item) {
        forEachReference(item, kind, [&](const FieldInfo& field, const std::string& path) { offer(path, field); });
    });
    return paths;
}

bool isOuterName(const Scene& scene, NameKind kind, const std::string& name) {
    if (name.find('/') != std::string::npos) return instanceOnPath(scene, name).has_value();
    return kind == NameKind::Body ? scene.bodies().find(name).has_value() : scene.joints().find(name).has_value();
}

void redirect(SceneEdit& edit, NameKind kind, const Successors::Paths& successors) {
    NameSet names;
    for (const auto& entry : successors) names.insert(names.end(), entry.first);
    const NameMap map = [&](const std::string& name) { return names.contains(name) ? successors.at(name) : name; };
    mapReferrers(edit, kind, names, map);
}

void redirect(SceneEdit& edit, NameKind kind, const NameSet& names, const std::string& successor) {
    const NameMap map = leadingTo(names, successor);
    mapReferrers(edit, kind, names, map);
}

void redirect(Collision& collision, NameKind kind, const NameSet& names, const std::string& successor) {
    const NameMap map = leadingTo(names, successor);
    forEachEntry(collision, [&](auto& entry) { mapReferences(entry, kind, map); });
    if (kind != NameKind::Filter) return;
    for (Pair& pair : collision.pairs) pair = {map(pair.first), map(pair.second), pair.comments};
}

Change mapPaths(const Scene& scene, const NameMap& map) {
    SceneEdit edit(scene);
    if (scene.collision.link) {
        edit.collision().link->file = map(scene.collision.link->file);
    } else {
        forEachEntry(edit.collision(), [&map](auto& entry) { mapReferences(entry, NameKind::File, map); });
    }
    forEachItem(scene, [&](auto ref, const auto& item) {
        bool differs = false;
        forEachReference(item, NameKind::File, [&](const FieldInfo& /*field*/, const std::string& file) {
            differs = differs || map(file) != file;
        });
        if (differs) mapReferences(edit[ref], NameKind::File, map);
    });
    return edit.finish();
}

}  // namespace b2scene
