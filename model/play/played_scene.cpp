#include "model/play/played_scene.h"

#include <algorithm>

#include "model/base/overloaded.h"
#include "model/play/live_fields.h"
#include "model/scene/scene_edit.h"

namespace b2scene {
namespace {

bool simulatesAlike(const Matrix& a, const Matrix& b) {
    const auto ofFilter = [](const NamedFilter& named) { return std::tie(named.name, named.filter); };
    return std::ranges::equal(a.filters(), b.filters(), {}, ofFilter, ofFilter);
}

template <class Id, class Item>
void sortInFileOrder(std::vector<Id>& ids, const ItemList<Id, Item>& items) {
    std::ranges::sort(ids, {}, [&items](Id id) { return items.slot(id).rank; });
}

}  // namespace

PlayedScene::PlayedScene(Scene scene, CompiledScene compiled)
    : scene_(std::move(scene)),
      compiled_(std::move(compiled)),
      world_(scene_.settings.world),
      matrix_(std::make_shared<Matrix>(compiled_.matrix())),
      script_(scriptOf(scene_, *matrix_)) {
    for (const BodyId id : scene_.bodies().ids()) bodies_[id] = compiled_.body(id);
}

Retune PlayedScene::follow(const Scene& edited, const Change& change) {
    const Change live = livePartOf(edited, change);
    scene_.apply(live);
    const bool wasHeldBack = !isSound(MatrixRef{});
    Affected affected = compiled_.update(scene_, live);
    if (wasHeldBack) affected.bodies.assign(scene_.bodies().ids().begin(), scene_.bodies().ids().end());
    Retune retune;
    if (isSound(SceneRef{}) && world_ != scene_.settings.world) retune.world = world_ = scene_.settings.world;
    if (Script script = playableScript(edited); script != script_) retune.script = script_ = std::move(script);
    if (isSound(MatrixRef{})) retuneBodies(std::move(affected.bodies), retune);
    retuneJoints(live, retune);
    return retune;
}

void PlayedScene::retuneBodies(std::vector<BodyId> affected, Retune& retune) {
    if (!simulatesAlike(*matrix_, compiled_.matrix()))
        retune.matrix = matrix_ = std::make_shared<Matrix>(compiled_.matrix());
    sortInFileOrder(affected, scene_.bodies());
    for (const BodyId id : affected) {
        if (isSound(id) && *bodies_[id] != *compiled_.body(id))
            retune.bodies.push_back(bodies_[id] = compiled_.body(id));
    }
}

void PlayedScene::retuneJoints(const Change& live, Retune& retune) const {
    std::vector<JointId> joints;
    for (const JointChange& joint : live.joints) {
        if (joint.before.item->kind != joint.after.item->kind) joints.push_back(joint.id);
    }
    // A spring in hertz depends on its bodies' masses.
    for (const auto& body : retune.bodies)
        std::ranges::copy(scene_.jointsOn(scene_[body->id].name), back_inserter(joints));
    sortInFileOrder(joints, scene_.joints());
    joints.erase(std::unique(joints.begin(), joints.end()), joints.end());
    for (const JointId id : joints) {
        if (const auto& definition = compiled_.joint(id)) retune.joints.push_back(definition);
    }
}

Change PlayedScene::livePartOf(const Scene& edited, const Change& change) {
    SceneEdit edit(scene_);
    if (change.settings) {
        Settings& settings = edit.settings() = edited.settings;
        // These name bodies as the edited scene does, and are resolved there.
        settings.controls.clear();
        settings.rules.clear();
        settings.tests.clear();
        settings.follow.clear();
        dropLinks(settings.properties);
        for (Image& backdrop : settings.images) dropLinks(backdrop.metadata.properties);
    }
    if (change.collision) edit.collision() = edited.collision;

    const auto followItem = [&]<class Id, class Item>(const ItemChange<Id, Item>& item,
                                                      const ItemList<Id, Item>& played, const auto& takeLive) {
        if (!played.contains(item.id) || !item.after.item) {
            markOutdated(item.id, played.contains(item.id) || item.after.item);
        } else {
            markOutdated(item.id,
                         !takeLive(edit[item.id], *item.after.item) || played.slot(item.id).rank != item.after.rank);
        }
    };
    for (const BodyChange& body : change.bodies)
        followItem(body, scene_.bodies(), [](Body& played, const Body& now) { return takeLiveFields(played, now); });
    for (const JointChange& joint : change.joints) {
        followItem(joint, scene_.joints(),
                   [&](Joint& played, const Joint& now) { return takeLiveFields(played, scene_, now, edited); });
    }
    return edit.finish();
}

void PlayedScene::markOutdated(const ItemRef& item, bool outdated) {
    if (outdated) {
        outdated_.insert(item);
    } else {
        outdated_.erase(item);
    }
}

Script PlayedScene::playableScript(const Scene& edited) const {
    const Overloaded isInWorld{
        [this](BodyId id) { return scene_.contains(id); },
        [&](JointId id) { return scene_.contains(id) && typeOf(scene_[id]) == typeOf(edited[id]); },
        [](auto /*categoryOrPreset*/) { return true; },
    };
    const Overloaded canAct{
        [&](const Reaction::OnBody& effect) { return std::visit(isInWorld, effect.target); },
        [&](const Reaction::OnMotor& effect) { return isInWorld(effect.joint); },
    };
    Script script = scriptOf(edited, compiled_.matrix());
    std::erase_if(script.bindings, [&](const Binding& binding) { return !std::visit(isInWorld, binding.target); });
    std::erase_if(script.reactions, [&](const Reaction& reaction) { return !std::visit(canAct, reaction.effect); });
    return script;
}

}  // namespace b2scene
