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

}  // namespace

void forEachBakeJob(Library& library, Document& member, const std::function<void(BakeJob)>& visit) {
    Document& owner = library.ownerOf(member);
    const Collision matrix = owner.scene().collision;
    if (matrix.baked.empty()) return;
    library.lookAgain(owner);
    Documents scenes = library.levelsOf(owner);
    if (!owner.scene().bodies().empty() || !owner.scene().instances().empty()) scenes.insert(scenes.begin(), &owner);

    std::map<std::filesystem::path, std::string> writers;
    for (const Export& request : matrix.exports)
        writers[realPath(owner.baseFolder() / pathFrom(request.file))] = "the export of the filters";
    for (const Document* scene : scenes) {
        const std::filesystem::path name = bakedNameOf(*scene, owner);
        BakeJob job{scene->path(), (owner.baseFolder() / pathFrom(matrix.baked) / name).lexically_normal(),
                    scene->baseFolder(), owner.path().empty() ? owner.baseFolder() : folderOf(owner.path()),
                    scene->fault()};
        if (name.empty()) {
            job.fault = "A scene is baked under the name of its file. Save it first.";
        } else if (const auto [other, isNew] =
                       writers.emplace(realPath(job.file), quote(utf8Of(scene->path().filename())));
                   !isNew) {
            job.fault = concat("It would be baked to the same file as ", other->second, ". Rename one of them.");
        }
        if (job.fault.empty()) {
            job.scene = scene->scene();
            job.scene.collision = matrix;
            job.prefabs = prefabsOf(library, *scene);
        }
        visit(std::move(job));
    }
}

std::string bake(BakeJob job, const Progress& progress) {
    if (!job.fault.empty()) throw edit::Refusal(job.fault);
    const Expansion expansion(std::move(job.scene), std::move(job.prefabs));
    const Scene& scene = expansion.scene();
    const CompiledScene compiled(scene, progress.stage(0, 0.3));
    if (!compiled.errors().empty()) throw edit::Refusal(compiled.errors().first(1).front().message);
    engines::BakedLevel level(scene, compiled, engines::PictureFolders{job.sceneFolder, job.projectFolder});
    return engines::bake(level, engines::bakeTargetFor(scene.collision.engine), utf8Of(job.file.stem()),
                         progress.stage(0.3, 1));
}

}  // namespace b2scene::project
