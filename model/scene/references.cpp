#include "model/scene/references.h"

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
    for (std::string& name : namesIn(value)) {
        if (name.empty()) continue;
        const std::string old = std::exchange(name, map(name));
        differs = differs || name != old;
    }
    if (!differs) return false;
    auto* set = std::get_if<CategorySet>(&value);
    if (Names* list = set ? std::get_if<Names>(set) : std::get_if<Names>(&value)) dropEmptyAndRepeated(*list);
    if (value == Value(GroupChoice(""))) value = GroupChoice(0);
    return true;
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
        forEachReferenceField(item, NameKind::File, [&](const auto& field) {
            if (Value value = field.get(item); replaceNamesIn(value, map)) field.set(edit[ref], std::move(value));
        });
    });
    return edit.finish();
}

}  // namespace b2scene
