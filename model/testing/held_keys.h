#pragma once

#include "model/play/input_log.h"

// A test's keys as a run's inputs, and the other way round.
namespace b2scene {

/// The keys are sound. Holds of one key that overlap count as one; where they only meet, it is pressed anew.
InputLog inputsOf(const LevelTest& test);

/// What was held in so many steps.
std::vector<KeyHold> keyHoldsOf(const InputLog& inputs, int steps);

}  // namespace b2scene
