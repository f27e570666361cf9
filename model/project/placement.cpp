#include "model/project/placement.h"

#include "model/base/files.h"
#include "model/edit/prefabs/path_changes.h"
#include "model/scene/names.h"

namespace b2scene::project {
namespace {

namespace fs = std::filesystem;

bool placesDirectly(const Document& placer, const Document& prefab) {
    NameSet paths = prefabFilesOf(placer.scene());
    paths.insert(placer.storedPrefabs().begin(), placer.storedPrefabs().end());
    const auto names = [&](const fs::path& file) {
        // Asking the disk for each path would slow every deletion in a large project.
        return std::ranges::any_of(paths, [&](const std::string& path) {
            return path.ends_with(file.filename().string()) && realPath(placer.baseFolder() / path) == file;
        });
    };
    return names(prefab.path()) || (prefab.isRenamed() && names(prefab.storedPath()));
}

/// The change of a prefab, with the prefabs that held it at the time. Later steps may rename their instances.
struct PrefabChange {
    fs::path file;
    edit::PathChanges paths;
    std::map<fs::path, std::shared_ptr<const PrefabFile>> holders;
};

/// Leads a path down through the prefabs that it passes, to the one that has changed.
class PathFollower {
public:
    PathFollower(Library& library, const PrefabChange& change) : library_(library), change_(change) {}

    /// `folder` is that of the scene which has the instance.
    edit::Fate follow(const fs::path& folder, const SceneInstance& instance, OverrideKind kind,
                      const std::string& path) {
        const auto [known, isNew] = files_.try_emplace(folder / instance.scene);
        if (isNew) known->second = realPath(known->first);
        const fs::path& file = known->second;
        if (file == change_.file) return change_.paths(kind, path);
        if (path.find('/') == std::string::npos) return {path};

        const auto inner = change_.holders.contains(file) ? change_.holders.at(file) : library_.load(file).asPrefab();
        const auto nested = inner->scene ? instanceOnPath(*inner->scene, path) : std::nullopt;
        if (!nested) return {path};
        edit::Fate fate = follow(inner->home.folder, (*inner->scene)[*nested], kind, pathInside(path));
        if (!fate.path.empty()) fate.path = concat((*inner->scene)[*nested].name, "/", fate.path);
        return fate;
    }

private:
    Library& library_;
    const PrefabChange& change_;
    std::map<fs::path, fs::path> files_;
};

}  // namespace

Prefabs prefabsOf(Library& library, const Document& document, const Prefabs& earlier, std::span<const Part> parts) {
    const auto changeOf = [parts](const Document& some) -> const Change& {
        static const Change none;
        const auto part = std::ranges::find(parts, &some, &Part::document);
        return part == parts.end() ? none : part->change;
    };
    const Change& own = changeOf(document);
    NameSet files;
    for (const auto& [file, count] : instanceCountsOf(document.scene(), own)) {
        if (count > 0) files.insert(file);
    }
    if (files.empty()) return {document.homeAfter(own)};

    std::map<const Document*, std::shared_ptr<const PrefabFile>> changed;
    const PrefabReader read = [&](const fs::path& path) {
        const Document& prefab = library.load(path);
        if (changeOf(prefab).empty()) return prefab.asPrefab();
        std::shared_ptr<const PrefabFile>& file = changed[&prefab];
        return file ? file : file = prefab.asPrefabAfter(changeOf(prefab));
    };
    const Document& holder = document.open() ? document : library.ownerOf(document);
    const std::vector<Group> groups = (own.collision ? own.collision->after : holder.scene().collision).groups;
    return gatherPrefabs(document.homeAfter(own), files, groups, read, earlier);
}

Prefabs prefabFor(Library& library, const Document& document, const std::string& file, const Prefabs& earlier) {
    const PrefabReader read = [&library](const fs::path& path) { return library.load(path).asPrefab(); };
    return gatherPrefabs(document.homeAfter({}), {file}, document.scene().collision.groups, read, earlier);
}

Documents placedBy(const Library& library, const Document& document) {
    Documents placed;
    const auto addThoseOf = [&](const Document& placer) {
        for (const std::string& file : prefabFilesOf(placer.scene())) {
            Document* prefab = library.find(placer.baseFolder() / file).get();
            if (prefab && prefab != &document && std::ranges::count(placed, prefab) == 0) placed.push_back(prefab);
        }
    };
    addThoseOf(document);
    for (std::size_t done = 0; done != placed.size();) addThoseOf(*placed[done++]);
    return placed;
}

Documents placersOf(const Library& library, const Document& prefab) {
    Documents placers;
    const auto addThoseOf = [&](const Document& placed) {
        for (const auto& document : library.documents()) {
            if (document.get() != &prefab && !placed.path().empty() && placesDirectly(*document, placed) &&
                std::ranges::count(placers, document.get()) == 0)
                placers.push_back(document.get());
        }
    };
    addThoseOf(prefab);
    for (std::size_t done = 0; done != placers.size();) addThoseOf(*placers[done++]);
    return placers;
}

std::shared_ptr<const Scene> sceneWithPrefabs(Library& library, const Document& document) {
    if (document.scene().instances().empty()) return {std::shared_ptr<const Scene>(), &document.scene()};
    return std::make_shared<const Scene>(withPrefabsNoted(document.scene(), prefabsOf(library, document)));
}

FollowUp followUpFor(Library& library, const Document& prefab, edit::PathChanges paths) {
    const auto change = std::make_shared<PrefabChange>(PrefabChange{prefab.path(), std::move(paths)});
    const Documents placers = placersOf(library, prefab);
    for (const Document* holder : placers) {
        const auto placesIt = [holder](const Document* other) { return placesDirectly(*other, *holder); };
        if (!holder->path().empty() && std::ranges::any_of(placers, placesIt))
            change->holders[holder->path()] = holder->asPrefab();
    }
    return [&library, change](const Document& placer, const Scene& scene, Names& losses) {
        PathFollower follower(library, *change);
        const auto map = [&](const SceneInstance& instance, OverrideKind kind, const std::string& inside) {
            return follower.follow(placer.baseFolder(), instance, kind, inside);
        };
        return edit::followPrefab(scene, map, losses);
    };
}

FollowUp followUpForRenaming(const fs::path& from, const fs::path& to) {
    return [from, to](const Document& placer, const Scene& scene, Names& /*losses*/) {
        SceneEdit edit(scene);
        for (const std::string& file : prefabFilesOf(scene)) {
            if (realPath(placer.baseFolder() / file) != from) continue;
            const std::string renamed = relativePath(to, placer.baseFolder());
            for (const InstanceId id : scene.instancesByFile().all(file)) edit[id].scene = renamed;
        }
        return edit.finish();
    };
}

}  // namespace b2scene::project
