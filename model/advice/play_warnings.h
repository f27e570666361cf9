#pragma once

#include "model/advice/filter_census.h"

namespace b2scene {

/// Of the scene's own rules that no touch can set off.
void warnOfIdleRules(const Scene& scene, const CompiledScene& compiled, const FilterCensus& census, Problems& problems);
/// Of the keys in tests that do nothing.
void warnOfIdleKeys(const Scene& scene, Problems& problems);

}  // namespace b2scene
