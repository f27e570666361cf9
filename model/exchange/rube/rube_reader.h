#pragma once

#include <string_view>

#include "model/exchange/draft.h"

namespace b2scene::exchange {

/// Reads R.U.B.E.'s JSON export as its reference loader, b2dJson, does. Throws SourceError.
Draft readRube(std::string_view text, const Progress& progress);

}  // namespace b2scene::exchange
