#pragma once

#include <map>
#include <utility>

#include "model/play/run.h"

namespace b2scene {

/// How many pairs of fixtures touch, by the bits of two categories, the lower first.
using ContactCounts = std::map<std::pair<int, int>, int>;

/// At the run's cursor. A fixture of several categories counts for each.
ContactCounts countContacts(const Run& run);

}  // namespace b2scene
