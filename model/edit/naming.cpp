#include "model/edit/naming.h"

#include "model/base/overloaded.h"
#include "model/edit/refusal.h"
#include "model/edit/targets.h"

namespace b2scene::edit {
namespace {

void replaceName(std::string& reference, const std::string& old, const std::string& name) {
    if (reference == old) reference = name;
}

void refuseSlash(const std::string& name) {
    if (name.find('/') != std::string::npos)
        throw Refusal("A name cannot hold a '/', which is kept for paths such as hero/feet.");
}

template <class Id, class Item>
void checkNewName(const ItemList<Id, Item>& list, std::string_view kind, const std::string& name) {
    if (name.find_first_not_of(" \t") == std::string::npos) throw Refusal(concat("A ", kind, " needs a name."));
    refuseSlash(name);
    if (list.find(name)) throw Refusal(concat("Another ", kind, " is already called ", quote(name), "."));
}

void renameBody(SceneEdit& edit, BodyId id, const std::string& name) {
    const Scene& scene = edit.original();
    const std::string& old = scene[id].name;
    if (name == old) return;
    checkNewName(scene.bodies(), "body", name);
    edit[id].name = name;
    for (const JointId joint : jointsOn(scene, {id})) {
        replaceName(edit[joint].bodyA, old, name);
        replaceName(edit[joint].bodyB, old, name);
    }
    if (scene.bodies().find(old) == id) redirectSettings(edit, old, name);
}

void renameJoint(SceneEdit& edit, JointId id, const std::string& name) {
    const Scene& scene = edit.original();
    const std::string& old = scene[id].name;
    if (name == old) return;
    checkNewName(scene.joints(), "joint", name);
    edit[id].name = name;
    for (const JointId gearId : gearsOn(scene, {id})) {
        auto& gear = std::get<GearJoint>(edit[gearId].kind);
        replaceName(gear.joint1, old, name);
        replaceName(gear.joint2, old, name);
    }
    if (scene.joints().find(old) != id || old.empty()) return;
    for (Control& control : edit.settings().controls) replaceName(control.joint, old, name);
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

Change rename(const Scene& scene, const ItemRef& item, const std::string& name) {
    if (!scene.contains(item)) throw Refusal("That item no longer exists.");
    SceneEdit edit(scene);
    std::visit(Overloaded{
                   [&](SceneRef ref) { edit[ref].name = name; },
                   [&](BodyId id) { renameBody(edit, id, name); },
                   [&](FixtureRef ref) { renameFixture(edit, ref, name); },
                   [&](JointId id) { renameJoint(edit, id, name); },
                   [&](ImageRef ref) { edit[ref].name = name; },
                   [](const auto& /*other*/) { throw Refusal("That cannot be renamed here."); },
               },
               item);
    return edit.finish();
}

void redirectSettings(SceneEdit& edit, const std::string& body, const std::string& successor) {
    if (body.empty()) return;
    replaceName(edit.settings().follow, body, successor);
    for (Control& control : edit.settings().controls) replaceName(control.body, body, successor);
}

}  // namespace b2scene::edit
