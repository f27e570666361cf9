#pragma once

#include <set>
#include <unordered_map>

#include "model/compile/compiled_scene.h"
#include "model/play/inputs.h"

namespace b2scene {

/// The scene as a run has it: as it was when Play began, with those later edits that a running world can take.
class PlayedScene {
public:
    /// The scene has no errors.
    PlayedScene(Scene scene, CompiledScene compiled);

    const Scene& scene() const { return scene_; }
    const CompiledScene& compiled() const { return compiled_; }
    const Script& script() const { return script_; }
    const Bindings& bindings() const { return script_.bindings; }

    /// Takes the live part of a change, which `edited` has applied already, and returns what the world must hear of
    /// it. An item with errors is held back until it is mended.
    Retune follow(const Scene& edited, const Change& change);

    /// Whether the edited scene differs in something that needs a new world.
    bool needsRestart() const { return !outdated_.empty(); }

private:
    Change livePartOf(const Scene& edited, const Change& change);
    void retuneBodies(std::vector<BodyId> affected, Retune& retune);
    void retuneJoints(const Change& live, Retune& retune) const;
    bool isSound(const ItemRef& item) const { return compiled_.errors().of(item).empty(); }
    void markOutdated(const ItemRef& item, bool outdated);
    Script playableScript(const Scene& edited) const;

    Scene scene_;
    CompiledScene compiled_;
    // What the world last heard.
    World world_;
    std::shared_ptr<const Matrix> matrix_;
    Script script_;
    std::unordered_map<BodyId, std::shared_ptr<const BodyDefinition>> bodies_;
    std::set<ItemRef> outdated_;
};

}  // namespace b2scene
