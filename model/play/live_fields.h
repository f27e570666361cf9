#pragma once

#include "model/scene/scene.h"

// Which edits a running world can take.
namespace b2scene {

/// Each copies what can change during play, and says whether the two then simulate alike. Names stay as they were
/// played, since the played joints refer to those.
bool takeLiveFields(Body& played, const Body& edited);
bool takeLiveFields(Joint& played, const Scene& playedScene, const Joint& edited, const Scene& editedScene);

/// A run keeps the names that it began with, so an edited link might find no body there.
void dropLinks(Properties& properties);

}  // namespace b2scene
