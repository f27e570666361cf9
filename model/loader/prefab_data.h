#pragma once

#include <map>
#include <set>

#include <b2scene/instance.h>
#include <b2scene/prefab.h>

#include "model/base/problem.h"
#include "model/compile/blueprint.h"

namespace b2scene::detail {

using NameIndexes = std::map<std::string, std::size_t, std::less<>>;

struct PrefabBody {
    ItemInfo info;
    std::vector<ItemInfo> fixtures;
};

struct PrefabImage {
    std::shared_ptr<const ImageInfo> info;
    std::optional<std::size_t> body;  // none for a backdrop
};

/// Bodies and joints are in file order.
struct PrefabData {
    PrefabData(Blueprint checked, const std::filesystem::path& path);

    Blueprint blueprint;
    std::string file;
    ItemInfo info;
    std::vector<PrefabBody> bodies;
    std::vector<ItemInfo> joints;
    std::vector<PrefabImage> images;  // from back to front
    NameIndexes bodyIndexes;
    NameIndexes jointIndexes;
    std::multimap<JointId, std::size_t> gears;  // from a joint to each gear that it drives
    std::set<Filter> filters;
};

[[noreturn]] void throwLoadError(const Problems& errors);
/// For a fault of the game and not of the scene, which has no ProblemCode.
[[noreturn]] void throwLoadError(std::string code, const std::string& file, const std::string& message);

}  // namespace b2scene::detail
