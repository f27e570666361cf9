#pragma once

#include "model/edit/selection.h"
#include "model/scene/references.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

/// A body takes its joints, their gears, `follow`, and the controls, rules and expectations that name any of those with
/// it. A shape that is left with too few points goes as a whole, and so does a body that loses its last part and has no
/// joints. An instance takes what holds on to its items. What is locked stays.
Edited remove(const Scene& scene, const Selection& selection);

/// For other edits: removes joints with their gears and controls.
void removeJoints(SceneEdit& edit, const std::set<JointId>& joints);

/// For bodies and joints that have gone from a prefab: does to what names them as deleting them here would.
void letGoOf(SceneEdit& edit, const NameSet& bodies, const NameSet& joints);

/// For other edits: removes fixtures, and the bodies that this leaves bare and that nothing refers to. Returns
/// those bodies.
std::set<BodyId> removeFixtures(SceneEdit& edit, const std::set<FixtureRef>& fixtures);

}  // namespace b2scene::edit
