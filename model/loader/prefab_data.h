#pragma once

#include <map>
#include <mutex>
#include <set>

#include <b2scene/instance.h>
#include <b2scene/prefab.h>

#include "model/base/problem.h"
#include "model/compile/blueprint.h"
#include "model/loader/parts.h"

namespace b2scene::detail {

using NameIndexes = std::map<std::string, std::size_t, std::less<>>;

struct PrefabBody {
    ItemInfo info;
    std::vector<ItemInfo> fixtures;
    std::size_t part = 0;  // the innermost that holds it
};

struct PrefabImage {
    std::shared_ptr<const ImageInfo> info;
    std::optional<std::size_t> body;  // none for a backdrop
    std::size_t part = 0;             // the innermost that holds it
};

/// Bodies and joints are in file order.
struct PrefabData {
    /// The first of `sources` is the scene's own file.
    PrefabData(Blueprint checked, std::vector<Part> partsOfIt, std::vector<std::filesystem::path> sources);

    /// One of its parts as a prefab of its own, made when it is first asked for.
    std::shared_ptr<const PrefabData> partAlone(std::size_t part) const;

    Blueprint blueprint;
    std::vector<Part> parts;
    std::vector<std::filesystem::path> files;
    std::string file;
    ItemInfo info;
    std::vector<PrefabBody> bodies;
    std::vector<ItemInfo> joints;
    std::vector<PrefabImage> images;  // from back to front
    std::vector<std::vector<std::size_t>> imagesOfParts;
    NameIndexes bodyIndexes;
    NameIndexes jointIndexes;
    NameIndexes partIndexes;
    std::multimap<JointId, std::size_t> gears;  // from a joint to each gear that it drives
    std::set<Filter> filters;
    std::set<int> jointedGroups;  // see PrefabGroups::own

private:
    void addImages();
    void findJointedGroups();

    mutable std::mutex mutex_;
    mutable std::map<std::size_t, std::shared_ptr<const PrefabData>> partsAlone_;
};

[[noreturn]] void throwLoadError(const Problems& errors);
/// For a fault of the game and not of the scene, which has no ProblemCode.
[[noreturn]] void throwLoadError(std::string code, const std::string& file, const std::string& message);

}  // namespace b2scene::detail
