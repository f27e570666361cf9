#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/terminal_progress.h"
#include "model/base/files.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::cli {

Status format(const Options& options) {
    SceneFile file = openSceneFile(options.file, TerminalProgress("Reading").progress());
    printProblems(file.content.errors);
    if (!file.content.scene) return Status::BadInput;

    const std::string& output = options.output.empty() ? options.file : options.output;
    if (file.content.usesAnchors && !options.check) warnOfAnchors(options.file);
    Scene& scene = *file.content.scene;
    refuseToReplaceOwnMatrix(scene, folderOf(options.file), output);
    scene.apply(rebasePaths(scene, folderOf(options.file), folderOf(output)));
    return deliver(options, output, writeScene(scene), Replaces::Scenes,
                   "The file is not in the canonical form. Run fmt without --check.");
}

}  // namespace b2scene::cli
