#include "model/expand/expanded_file.h"

#include "model/base/files.h"
#include "model/scene/overrides.h"

namespace b2scene {
namespace {

Expansion expandFile(SceneFile& file, const FileAccess& files) {
    Scene scene = std::move(file.content.scene).value();
    if (scene.instances().empty()) return {std::move(scene), {}};
    const SceneHome home = files.homeOf(file.path, scene.collision);
    // Messages name files as the caller does.
    const bool wasResolved = file.path.is_relative() && home.path.is_absolute();
    const PrefabReader read =
        prefabReaderFor(files, scene.collision, wasResolved ? files.identify("any").parent_path() : "");
    Prefabs prefabs = gatherPrefabs(home, prefabFilesOf(scene), scene.collision.groups, read);
    return {std::move(scene), std::move(prefabs)};
}

/// The last override that gives the placed item this key.
std::optional<OverrideRef> findGiver(const Scene& scene, const ItemRef& item, std::string_view key) {
    std::optional<OverrideRef> giver;
    for (const OverrideRef ref : overridesOn(scene, item)) {
        const auto hasKey = [key](const OverriddenValue& one) {
            return one.field->key == key || (!key.empty() && one.section == key);
        };
        if (std::ranges::any_of(scene[ref.instance].overrides[ref.index].values, hasKey)) giver = ref;
    }
    return giver;
}

/// Follows a placed item to the file that says so. Returns whether that is a prefab's.
bool trace(Problem& problem, const Scene& scene, const Prefabs& prefabs, const SourceMap& sources,
           const ItemRef& item) {
    const auto placer = scene.placerOf(item);
    std::optional<ItemRef> here = placer ? std::optional<ItemRef>(findGiver(scene, item, problem.key)) : item;
    if (!here && problem.key == "layer") here = *placer;
    if (here) {
        problem.position = sources.find(*here, problem.key);
        return false;
    }
    const PrefabScene& prefab = *prefabs.find(scene[*placer].scene);
    problem.file = prefab.file->shownPath;
    trace(problem, *prefab.expanded().scene, prefab.nested, prefab.file->sources, sourceOf(scene, item));
    return true;
}

}  // namespace

ExpandedFile::ExpandedFile(SceneFile file, const FileAccess& files)
    : file_(std::move(file)), expansion_(expandFile(file_, files)) {}

void ExpandedFile::locate(Problems& problems) const {
    std::set<std::tuple<std::string, Position, ProblemCode>> inPrefabs;
    Problems located;
    for (Problem& problem : problems) {
        const bool shared = !matrixPath().empty() && std::holds_alternative<MatrixRef>(problem.item);
        // One that has been located before keeps its place.
        if (problem.file.empty()) {
            problem.file = utf8Of((shared ? matrixPath() : path()));
            if (trace(problem, scene(), prefabs(), shared ? file_.matrixSources : file_.content.sources,
                      problem.item)) {
                if (!inPrefabs.emplace(problem.file, problem.position, problem.code).second) continue;
                const Position placed = file_.content.sources.find(*scene().placerOf(problem.item), "");
                problem.message +=
                    concat(" It is placed at ", utf8Of(path()), ":", placed.line, ":", placed.column, ".");
            }
        }
        located.push_back(std::move(problem));
    }
    problems = std::move(located);
    std::ranges::stable_sort(problems, {},
                             [](const Problem& problem) { return std::tie(problem.file, problem.position); });
}

}  // namespace b2scene
