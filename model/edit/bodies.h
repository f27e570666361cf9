#pragma once

#include "model/edit/selection.h"

// Edits that change what makes up a body while everything stays where it is in the world.
namespace b2scene::edit {

Change moveOrigin(const Scene& scene, BodyId body, Vec2 world);

/// Puts the origin of each selected body in the middle of its shapes.
Change centerOrigins(const Scene& scene, const Selection& selection);

/// The first of the selected bodies in the file takes the others' fixtures, images, joints and controls. Joints among
/// them go. Selects it.
Edited joinBodies(const Scene& scene, const Selection& selection);

/// The selected fixtures of each body become one new body like it. A selected body is split into one for each fixture.
/// Joints stay with the old body. Selects the new bodies.
Edited splitFixtures(const Scene& scene, const Selection& selection);

}  // namespace b2scene::edit
