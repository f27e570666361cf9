#pragma once

#include <map>
#include <unordered_set>

#include <b2scene/stage.h>

#include "model/loader/prefab_data.h"

namespace b2scene::detail {

/// Hands out group indexes that no fixture has, from the far ends of the range, which files and games rarely use.
///
/// Looking through the whole world for each spawning would take quadratic time. So each looks at the newest bodies, and
/// earns a share of the next whole look. An index comes round again only after all the others, and a whole look.
class FreshGroups {
public:
    /// What the prefab's indexes become in one spawning; those that are missing stay. Throws std::length_error.
    std::map<int, int> replacementsFor(const PrefabData& prefab, GroupIndexes groups, const b2World& world);

private:
    void lookAtNewest(const b2World& world, std::size_t bodies);
    void lookAtAll(const b2World& world, const PrefabData& prefab, const std::map<int, int>& handedOut);
    void note(const PrefabData& prefab);
    std::optional<int> takeNext(int sign);

    std::unordered_set<int> taken_;
    std::map<int, int> passed_;          // by the sign: how many indexes, since the last start from the far end
    std::optional<std::size_t> credit_;  // bodies that may be looked at; none until an index is wanted
};

}  // namespace b2scene::detail
