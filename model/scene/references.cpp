#include "model/scene/references.h"

#include "model/scene/names.h"
#include "model/scene/scene_edit.h"

namespace b2scene {
namespace {

NameMap leadingTo(const NameSet& names, const std::string& successor) {
    return [&](const std::string& name) { return names.contains(name) ? successor : name; };
}

void dropEmptyAndRepeated(Names& names) {
    NameSet seen{""};
    std::erase_if(names, [&seen](const std::string& name) { return !seen.insert(name).second; });
}

}  // namespace

bool replaceNamesIn(Value& value, const NameMap& map) {
    bool differs = false;
    forEachName(value, [&](std::string& name) {
        if (name.empty()) return;
        const std::string old = std::exchange(name, map(name));
        differs = differs || name != old;
    });
    if (!differs) return false;
    auto* set = std::get_if<CategorySet>(&value);
    if (Names* list = set ? std::get_if<Names>(set) : std::get_if<Names>(&value)) dropEmptyAndRepeated(*list);
    if (value == Value(GroupChoice(""))) value = GroupChoice(0);
    return true;
}

void mapReferences(Override& given, NameKind kind, const NameMap& map) {
    for (auto one = given.values.begin(); one != given.values.end();) {
        const bool differs = kindNamedBy(one->field->role) == kind && replaceNamesIn(one->value, map);
        const bool goes = differs && one->field->required && one->value == Value(std::string());
        one = goes ? given.values.erase(one) : std::next(one);
    }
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
    forEachReferrer(edit.original(), kind, names,
                    [&](auto ref, const auto& /*item*/) { mapReferences(edit[ref], kind, map); });
}

void redirect(SceneEdit& edit, NameKind kind, const NameSet& names, const std::string& successor) {
    const NameMap map = leadingTo(names, successor);
    forEachReferrer(edit.original(), kind, names,
                    [&](auto ref, const auto& /*item*/) { mapReferences(edit[ref], kind, map); });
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
