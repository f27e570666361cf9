#pragma once

#include <gmock/gmock.h>

#include "model/exchange/game_code/game_filters.h"

namespace b2scene::test {

/// Each type as "category/mask" with its group if it has one, then each skipped line as "!line".
inline std::string gist(std::vector<exchange::GameSource> sources) {
    const exchange::GameReading reading = exchange::readGameFilters(std::move(sources));
    std::vector<Filter> filters;
    for (const edit::GameType& type : reading.filters.types) filters.push_back(type.filter);
    std::sort(filters.begin(), filters.end());
    Names parts;
    for (const Filter& filter : filters)
        parts.push_back(concat(filter.category, "/", filter.mask, filter.group == 0 ? "" : concat("/", filter.group)));
    for (const exchange::SkippedLine& skipped : reading.skipped) parts.push_back(concat("!", skipped.line));
    return join(parts, " ");
}

}  // namespace b2scene::test
