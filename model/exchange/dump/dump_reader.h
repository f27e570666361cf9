#pragma once

#include <string_view>

#include "model/exchange/draft.h"

namespace b2scene::exchange {

bool looksLikeDump(std::string_view text);

/// Reads what b2World::Dump() of Box2D 2.3 or 2.4 writes, also from amid a log. Of several dumps it takes the last.
/// Throws SourceError.
Draft readDump(std::string_view text, const Progress& progress);

}  // namespace b2scene::exchange
