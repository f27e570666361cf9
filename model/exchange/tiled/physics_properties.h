#pragma once

#include "model/assets/tiled/map.h"
#include "model/exchange/notes.h"
#include "model/scene/body.h"

// The properties by which games and loaders give physics to a map. Case, '_', '-' and spaces in their names do not
// count, and their values may be text, as in maps from before properties had types.
namespace b2scene::tiled {

/// Whether they ask for a body or a fixture.
bool asksForPhysics(const PropertyMap& properties);
/// What `collidable` says, if it is there.
std::optional<bool> isCollidable(const PropertyMap& properties);

/// A value that is of no use is noted under `owner`.
void applyPhysics(Body& body, const PropertyMap& properties, const std::string& owner, exchange::Notes& notes);
void applyPhysics(Fixture& fixture, const PropertyMap& properties, const std::string& owner, exchange::Notes& notes);

}  // namespace b2scene::tiled
