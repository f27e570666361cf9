#include "app/editor/files/project_census.h"

#include "model/project/placement.h"

namespace b2scene::editor {

ProjectCensus::ProjectCensus(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), job_(workspace, [this] { return recount(); }) {}

project::Documents ProjectCensus::scenes() const {
    const project::Library& library = workspace_.library();
    project::Document& owner = library.ownerOf(workspace_.current().file());
    project::Documents scenes = library.levelsOf(owner);
    std::erase_if(scenes, std::not_fn(&project::Document::exists));
    if (!scenes.empty()) scenes.insert(scenes.begin(), &owner);
    return scenes;
}

std::optional<project::ProblemCount> ProjectCensus::problemsOf(const project::Document& scene) const {
    if (const project::OpenDocument* open = scene.open())
        return {
            {static_cast<int>(open->compiled().errors().size()), static_cast<int>(open->warnings().ledger().size())}};
    if (!scene.fault().empty()) return {{.errors = 1}};
    const auto count = counts_.find(workspace_.library().find(scene.path()));
    return count == counts_.end() || !count->second.entries ? std::nullopt : std::optional(count->second.problems);
}

std::optional<project::UseCounts> ProjectCensus::uses() const {
    const project::Documents all = scenes();
    if (all.empty() || all.size() != counts_.size() || !workspace_.library().isSurveyed(*all.front()))
        return std::nullopt;
    const std::set<const project::Document*> wanted(all.begin(), all.end());
    project::UseCounts total;
    const Collision* checked = nullptr;
    for (const auto& [file, count] : counts_) {
        if (!wanted.contains(file.get()) || !count.entries) return std::nullopt;
        if (std::exchange(checked, count.entries.get()) != checked &&
            project::differInEntries(*checked, all.front()->scene().collision))
            return std::nullopt;
        for (const auto& [entry, use] : count.uses) {
            total[entry].having += use.having;
            total[entry].masking += use.masking;
        }
    }
    return total;
}

bool ProjectCensus::isComplete() const {
    const project::Document& owner = workspace_.library().ownerOf(workspace_.current().file());
    if (owner.path().empty()) return true;
    return workspace_.library().isSurveyed(owner) && (scenes().empty() || uses());
}

DeferredJob::Work ProjectCensus::recount() {
    const project::Documents all = scenes();
    const bool hadAny = !counts_.empty();
    Counts kept;
    Counts due;
    // A copy, since a prefab may have to be read.
    for (const File& file : std::vector(workspace_.library().documents())) {
        if (std::ranges::find(all, file.get()) == all.end()) continue;
        Count& count = kept[file] = std::move(counts_[file]);
        Prefabs prefabs = project::prefabsOf(workspace_.library(), *file, count.prefabs);
        if (count.entries && count.scene == file->revision() && count.matrix == all.front()->revision() &&
            !prefabs.supersede(count.prefabs))
            continue;
        due[file] = {file->revision(), all.front()->revision(),
                     count.scene == file->revision() ? count.snapshot : std::make_shared<SceneSnapshot>(file->scene()),
                     std::move(prefabs)};
    }
    counts_ = std::move(kept);
    if (!due.empty()) return countingOf(std::move(due), all.front()->scene().collision);
    if (hadAny) Q_EMIT changed();
    return {};
}

DeferredJob::Work ProjectCensus::countingOf(Counts due, const Collision& collision) {
    return [this, due = std::move(due),
            matrix = std::make_shared<const Collision>(collision)](const Progress& progress) mutable {
        for (auto& [file, count] : due) {
            progress.report(0, 1);
            Scene scene = withPrefabsNoted(count.snapshot->restore(), count.prefabs);
            count.entries = matrix;
            count.uses = project::countUses(scene, *matrix);
            count.problems = project::countProblems(std::move(scene), *matrix, count.prefabs, progress);
        }
        return [this, counted = std::move(due)] {
            for (const auto& [file, count] : counted) counts_[file] = count;
            Q_EMIT changed();
        };
    };
}

}  // namespace b2scene::editor
