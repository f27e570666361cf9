#pragma once

#include "model/collision/matrix.h"
#include "model/edit/targets.h"
#include "model/motion/assembly.h"
#include "model/scene/names.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

/// The joints among the bodies and instances and the gears among those, in file order, but not those that the instances
/// bring themselves. Of the targets' own joints, those with one end there come too.
std::vector<JointId> jointsAmong(const Scene& scene, const Targets& targets);

/// The scene's own controls that drive those bodies, instances or joints.
std::vector<ControlRef> controlsOn(const Scene& scene, const Targets& targets);

enum class Naming { Any, Only };

/// The scene's own rules that name any of those, or only those and categories.
std::vector<RuleRef> rulesOn(const Scene& scene, const Targets& targets, Naming naming);

/// The bodies and instances with those joints and rules, in file order. A body that is taken out of its instance gets a
/// plain name.
Assembly assemblyOf(const Scene& scene, const Targets& targets, Naming rules);

/// Adds copies of an assembly, apart from its backdrops, to a scene, under names that are free.
class AssemblyPlacer {
public:
    AssemblyPlacer(SceneEdit& edit, Assembly assembly);

    /// Adds the new bodies and instances to `placed`.
    void place(Vec2 offset, Selection& placed);

private:
    void findOwnGroups();
    GroupChoice newGroupLike(const GroupChoice& group);
    /// The copy's joints still name the originals.
    void shiftJoints(Assembly& copy, Vec2 offset) const;
    void rename(Assembly& copy);

    SceneEdit& edit_;
    Assembly assembly_;
    Matrix matrix_;
    NameSource bodyNames_;
    NameSource jointNames_;
    NameSource instanceNames_;
    NameSource groupNames_;
    std::map<int, GroupChoice> ownGroups_;  // by index: those that each copy replaces, as a ragdoll's
    int lowestGroup_ = 0;
};

}  // namespace b2scene::edit
