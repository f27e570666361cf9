#pragma once

#include "model/collision/matrix.h"
#include "model/edit/selection.h"
#include "model/scene/names.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

/// Bodies and joints outside any scene, on their way to being copies.
struct Assembly {
    std::vector<Body> bodies;
    std::vector<Joint> joints;
    std::vector<Control> controls;
};

/// The bodies with the joints among them and the gears among those, in file order. Of `extraJoints`, those with one end
/// among the bodies come too.
Assembly assemblyOf(const Scene& scene, const std::set<BodyId>& bodies, const std::set<JointId>& extraJoints = {});

/// Adds copies of an assembly to a scene, under names that are free.
class AssemblyPlacer {
public:
    AssemblyPlacer(SceneEdit& edit, Assembly assembly);

    /// Adds the new bodies to `placed`.
    void place(Vec2 offset, Selection& placed);

private:
    /// By the old name.
    using Copies = std::map<std::string, std::pair<const Body*, BodyId>>;

    void findOwnGroups();
    GroupChoice newGroupLike(const GroupChoice& group);
    std::vector<JointId> placeJoints(const Copies& copies, Vec2 offset);

    SceneEdit& edit_;
    Assembly assembly_;
    Matrix matrix_;
    NameSource bodyNames_;
    NameSource jointNames_;
    NameSource groupNames_;
    std::map<int, GroupChoice> ownGroups_;  // by index: those that each copy replaces, as a ragdoll's
    int lowestGroup_ = 0;
};

}  // namespace b2scene::edit
