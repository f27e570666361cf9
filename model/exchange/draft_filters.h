#pragma once

#include "model/exchange/draft.h"

namespace b2scene::exchange {

/// Makes a category of each bit that has a fixture or a name, and a preset of each filter that the grid cannot express,
/// and lets the fixtures name these. No fixture's bits change. A draft without filters gets no matrix.
Collision nameFilters(Draft& draft);

}  // namespace b2scene::exchange
