#pragma once

#include "model/base/vec2.h"

namespace b2scene::edit {

/// The outlines of what the given ones cover together, to 0.1 mm and with gaps of up to 2 mm closed. Going in and
/// coming out, solids run counter-clockwise and holes clockwise. Refuses outlines that lie absurdly far out.
std::vector<Points> unionOf(const std::vector<Points>& outlines);

}  // namespace b2scene::edit
