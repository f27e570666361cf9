#pragma once

#include <map>
#include <utility>

namespace b2scene {

class Run;

/// How many pairs of fixtures touch, by the bits of two categories, the lower first.
using ContactCounts = std::map<std::pair<int, int>, int>;

/// At the run's cursor. A fixture of several categories counts for each.
ContactCounts countContacts(const Run& run);

}  // namespace b2scene
