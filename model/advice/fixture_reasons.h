#pragma once

#include "model/advice/explanation.h"
#include "model/scene/scene_edit.h"

namespace b2scene {

/// The rules that bear on two fixtures, whatever their bodies are.
std::vector<Reason> reasonsOfFixtures(const Scene& scene, const Matrix& matrix, FixtureRef a, FixtureRef b);

Fix fixBy(std::string label, std::function<void(SceneEdit&)> alter);

bool isOneSidedChain(const Fixture& fixture);

}  // namespace b2scene
