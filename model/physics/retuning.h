#pragma once

#include "model/physics/world_builder.h"

// Changes to a running world. Box2D's setters can alter a run even with the same value, so each is called only for a
// value that differs.
namespace b2scene {

/// The new definition has the same shapes as the old.
void retuneBody(BuiltBody& built, const std::shared_ptr<const BodyDefinition>& definition, const FilterEncoder& encode);

/// The def is of the joint's own type.
void retuneJoint(b2Joint& joint, const Box2DJointDef& def);

/// Sleepers that are newly allowed to touch a fixture have no contact with it yet, and would sleep on.
void wakeOverlapping(b2Fixture& piece);

}  // namespace b2scene
