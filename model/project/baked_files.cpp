#include "model/project/baked_files.h"

#include "model/base/files.h"
#include "model/base/refusal.h"
#include "model/engines/baking.h"
#include "model/expand/expansion.h"
#include "model/project/placement.h"

namespace b2scene::project {
namespace {

/// Its path from the project's folder, without the steps upward that one of the `folders` needs.
std::filesystem::path bakedNameOf(const Document& scene, const Document& owner) {
    if (scene.path().empty()) return {};
    std::filesystem::path name;
    for (const std::filesystem::path& step : scene.path().lexically_proximate(folderOf(owner.path())).relative_path()) {
        if (step != "..") name /= step;
    }
    const auto target = engines::bakeTargetFor(owner.scene().collision.engine);
    return name.replace_extension(engines::kBakedExtensions.at(static_cast<std::size_t>(target)));
}

Documents scenesToBake(const Library& library, Document& owner) {
    Documents scenes = library.levelsOf(owner);
    std::erase_if(scenes, std::not_fn(&Document::exists));
    if (!owner.scene().bodies().empty() || !owner.scene().instances().empty()) scenes.insert(scenes.begin(), &owner);
    return scenes;
}

/// Gives a job its scene and its prefabs, with all that can be kept of an earlier one, which may be null.
std::shared_ptr<const BakeJob> completed(BakeJob job, Library& library, const Document& scene,
                                         const std::shared_ptr<const BakeJob>& earlier) {
    if (!job.fault.empty()) return std::make_shared<BakeJob>(std::move(job));
    const bool isSameScene = earlier && earlier->scene && earlier->sceneRevision == job.sceneRevision;
    job.scene = isSameScene ? earlier->scene : std::make_shared<SceneSnapshot>(scene.scene());
    job.prefabs = earlier ? prefabsOf(library, scene, earlier->prefabs) : prefabsOf(library, scene);
    if (isSameScene && earlier->matrixRevision == job.matrixRevision && !job.prefabs.supersede(earlier->prefabs))
        return earlier;
    return std::make_shared<BakeJob>(std::move(job));
}

}  // namespace

BakePlan planBaking(Library& library, Document& member) {
    if (Document& owner = library.ownerOf(member); !owner.scene().collision.baked.empty()) library.lookAgain(owner);
    return replanBaking(library, member, {});
}

BakePlan replanBaking(Library& library, Document& member, const BakePlan& earlier) {
    Document& owner = library.ownerOf(member);
    if (owner.scene().collision.baked.empty()) return {};
    const auto matrix = std::make_shared<const Collision>(owner.scene().collision);
    const std::filesystem::path projectFolder = owner.path().empty() ? owner.baseFolder() : folderOf(owner.path());
    BakePlan plan{(owner.baseFolder() / pathFrom(matrix->baked)).lexically_normal()};

    std::map<std::filesystem::path, std::shared_ptr<const BakeJob>> earlierJobs;
    for (const auto& job : earlier.jobs) earlierJobs[job->file] = job;
    std::map<std::filesystem::path, std::string> writers;
    for (const Export& request : matrix->exports)
        writers[realPath(owner.baseFolder() / pathFrom(request.file))] = "the export of the filters";
    for (const Document* scene : scenesToBake(library, owner)) {
        const std::filesystem::path name = bakedNameOf(*scene, owner);
        BakeJob job{.source = scene->path(),
                    .file = (plan.folder / name).lexically_normal(),
                    .sceneFolder = scene->baseFolder(),
                    .projectFolder = projectFolder,
                    .fault = scene->fault(),
                    .sceneRevision = scene->revision(),
                    .matrixRevision = owner.revision(),
                    .matrix = matrix};
        if (name.empty()) {
            job.fault = "A scene is baked under the name of its file. Save it first.";
        } else if (const auto [other, isNew] =
                       writers.emplace(realPath(job.file), quote(utf8Of(scene->path().filename())));
                   !isNew) {
            job.fault = concat("It would be baked to the same file as ", other->second, ". Rename one of them.");
        }
        const std::shared_ptr<const BakeJob>& before = earlierJobs[job.file];
        plan.jobs.push_back(completed(std::move(job), library, *scene, before));
    }
    return plan;
}

std::string bake(const BakeJob& job, const Progress& progress) {
    if (!job.fault.empty()) throw edit::Refusal(job.fault);
    Scene authored = job.scene->restore();
    authored.collision = *job.matrix;
    const Expansion expansion(std::move(authored), job.prefabs);
    const Scene& scene = expansion.scene();
    const CompiledScene compiled(scene, progress.stage(0, 0.3));
    if (!compiled.errors().empty()) throw edit::Refusal(compiled.errors().first(1).front().message);
    engines::BakedLevel level(scene, compiled, engines::PictureFolders{job.sceneFolder, job.projectFolder});
    return engines::bake(level, engines::bakeTargetFor(scene.collision.engine), utf8Of(job.file.stem()),
                         progress.stage(0.3, 1));
}

}  // namespace b2scene::project
