#include "model/scene/scene_edit.h"

#include "model/scene/overrides.h"

namespace b2scene {

void Scope::forEachFixture(const std::function<void(const Body&, const Fixture&)>& visit) const {
    Scenes scenes = others();
    scenes.insert(scenes.begin(), &scene_);
    for (const Scene* scene : scenes) {
        for (const BodyId id : scene->bodies().ownIds()) {
            for (const Fixture& fixture : (*scene)[id].fixtures) visit((*scene)[id], fixture);
        }
        forEachDecidedFixture(*scene, [&visit](const DecidedFixture& placed) { visit(placed.body, placed.fixture); });
        forEachStrandedOverride(*scene,
                                [&visit](OverrideRef /*ref*/, const Fixture& fixture) { visit(Body(), fixture); });
    }
}

void SceneEdit::everywhere(Rewrite rewrite) {
    rewrite(*this);
    rewrites_.push_back(std::move(rewrite));
}

Change SceneEdit::finish() {
    Change change{.bodies = bodies_.finish(), .joints = joints_.finish(), .instances = instances_.finish()};
    if (settings_ && *settings_ != scene_.settings) change.settings = {scene_.settings, *settings_};
    if (collision_ && *collision_ != scene_.collision) change.collision = {scene_.collision, *collision_};
    if (!rewrites_.empty()) {
        change.inOtherScenes = [rewrites = std::move(rewrites_)](SceneEdit& other) {
            for (const Rewrite& rewrite : rewrites) rewrite(other);
        };
    }
    return change;
}

}  // namespace b2scene
