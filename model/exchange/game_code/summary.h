#pragma once

#include "model/exchange/game_code/findings.h"
#include "model/exchange/game_code/game_filters.h"

namespace b2scene::exchange::code {

/// Fits what was found to the engine's bits, names it, and lists every line about a filter that gave none.
GameReading summarize(Evaluator& evaluator, Findings& findings);

}  // namespace b2scene::exchange::code
