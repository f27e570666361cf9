#pragma once

#include <map>
#include <set>

#include <b2scene/instance.h>
#include <b2scene/prefab.h>

#include "model/compile/definitions.h"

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

/// Bodies and joints are in file order. A scene that has just been read numbers its handles so too.
struct PrefabData {
    PrefabData(const Scene& scene, Blueprint checked, const std::filesystem::path& path);

    Blueprint blueprint;
    std::string file;
    ItemInfo info;
    std::vector<PrefabBody> bodies;
    std::vector<ItemInfo> joints;
    std::vector<PrefabImage> images;  // from back to front
    NameIndexes bodyIndexes;
    NameIndexes jointIndexes;
    std::set<Filter> filters;
};

[[noreturn]] void throwLoadError(const Problems& errors);

}  // namespace b2scene::detail
