#include "model/edit/naming.h"

#include "model/base/overloaded.h"
#include "model/base/refusal.h"
#include "model/edit/targets.h"
#include "model/scene/layers.h"
#include "model/scene/references.h"

namespace b2scene::edit {
namespace {

void refuseSlash(const std::string& name) {
    if (name.find('/') != std::string::npos)
        throw Refusal("A name cannot hold a '/', which is kept for paths such as hero/feet.");
}

template <class Id, class Item>
void renameItem(SceneEdit& edit, const ItemList<Id, Item>& list, Id id, const std::string& name) {
    constexpr NameKind kKind = std::is_same_v<Id, BodyId> ? NameKind::Body : NameKind::Joint;
    constexpr std::string_view kNoun = kKind == NameKind::Body ? "body" : "joint";
    const std::string& old = list[id].name;
    if (name == old) return;
    if (name.find_first_not_of(" \t") == std::string::npos) throw Refusal(concat("A ", kNoun, " needs a name."));
    refuseSlash(name);
    if (list.find(name)) throw Refusal(concat("Another ", kNoun, " is already called ", quote(name), "."));
    edit[id].name = name;
    // Of items that share a name, references mean the first.
    if (list.find(old) == id) redirect(edit, kKind, {old}, name);
}

void renameInstance(SceneEdit& edit, InstanceId id, const std::string& name) {
    const Scene& scene = edit.original();
    const std::string& old = scene[id].name;
    if (name == old) return;
    if (name.find_first_not_of(" \t") == std::string::npos) throw Refusal("An instance needs a name.");
    refuseSlash(name);
    if (scene.instances().find(name)) throw Refusal(concat("Another instance is already called ", quote(name), "."));
    edit[id].name = name;
    if (scene.instances().find(old) == id) redirectToSuccessors(edit, {.instances = {{old, name}}});
}

void renameLayer(SceneEdit& edit, LayerRef ref, const std::string& name) {
    const Scene& scene = edit.original();
    const std::string& old = scene[ref].name;
    if (name == old) return;
    if (name.find_first_not_of(" \t") == std::string::npos) throw Refusal("A layer needs a name.");
    if (findLayer(scene.settings, name)) throw Refusal(concat("Another layer is already called ", quote(name), "."));
    edit[ref].name = name;
    if (findLayer(scene.settings, old) == ref) redirect(edit, NameKind::Layer, {old}, name);
}

void renameFixture(SceneEdit& edit, FixtureRef ref, const std::string& name) {
    if (name == edit[ref].name) return;
    refuseSlash(name);
    const std::vector<Fixture>& siblings = edit[ref.body].fixtures;
    if (!name.empty() && std::ranges::find(siblings, name, &Fixture::name) != siblings.end())
        throw Refusal(concat("Another fixture of this body is already called ", quote(name), "."));
    edit[ref].name = name;
}

}  // namespace

void redirectToSuccessors(SceneEdit& edit, const Successors& successors) {
    NameSet instances;
    for (const auto& entry : successors.instances) instances.insert(entry.first.substr(0, entry.first.find('/')));
    for (const NameKind kind : {NameKind::Body, NameKind::Joint}) {
        const Successors::Paths& items = kind == NameKind::Body ? successors.bodies : successors.joints;
        Successors::Paths paths = items;
        for (const std::string& path : pathsInto(edit.original(), kind, instances))
            paths[path] = successorOf(path, items, successors.instances);
        redirect(edit, kind, paths);
    }
}

Change rename(const Scene& scene, const ItemRef& item, const std::string& name) {
    if (!scene.contains(item)) throw Refusal("That item no longer exists.");
    refuseIfPlaced(scene, item, "renamed");
    SceneEdit edit(scene);
    std::visit(Overloaded{
                   [&](SceneRef ref) { edit[ref].name = name; },
                   [&](BodyId id) { renameItem(edit, scene.bodies(), id, name); },
                   [&](FixtureRef ref) { renameFixture(edit, ref, name); },
                   [&](JointId id) { renameItem(edit, scene.joints(), id, name); },
                   [&](ImageRef ref) { edit[ref].name = name; },
                   [&](TestRef ref) { edit[ref].name = name; },
                   [&](InstanceId id) { renameInstance(edit, id, name); },
                   [&](LayerRef ref) { renameLayer(edit, ref, name); },
                   [](const auto& /*other*/) { throw Refusal("That cannot be renamed here."); },
               },
               item);
    return edit.finish();
}

}  // namespace b2scene::edit
