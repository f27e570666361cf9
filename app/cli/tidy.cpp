#include "model/edit/collision/tidy.h"

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/open_project.h"
#include "app/cli/output.h"
#include "model/advice/filter_report.h"
#include "model/base/files.h"
#include "model/edit/collision/sharing.h"
#include "model/edit/folding.h"
#include "model/edit/prefabs/unpacking.h"
#include "model/project/stored_scene.h"

namespace b2scene::cli {
namespace {

struct Tidied {
    std::vector<Finding> findings;
    Names notes;
    Names files;  // that change
};

Tidied tidyInPlace(const Options& options) {
    OpenProject project(options);
    const Scope scope = project.scope();
    Tidied tidied{reviewFilters(scope), edit::consequencesOfTidy(scope)};
    tidied.files = project.change(edit::tidy(scope));
    return tidied;
}

/// The copy has a matrix of its own, which its prefabs would not share.
Scene unpackedSceneOf(const Input& input) {
    Scene scene = input.scene();
    if (scene.instances().empty()) return scene;
    const Selection all(scene.instances().ids().begin(), scene.instances().ids().end());
    Expansion expansion = input.file->expansion();
    expansion.apply(
        edit::foldIntoInstances(scene, edit::unpack(scene, expansion.prefabs(), all, edit::Unpacking::Completely))
            .change);
    return std::move(expansion).release();
}

Tidied tidyIntoCopy(const Options& options, const Input& input) {
    Scene scene = unpackedSceneOf(input);
    refuseToReplaceOwnMatrix(scene, folderOf(options.file), options.output);
    Tidied tidied{reviewFilters(scene), edit::consequencesOfTidy(scene)};
    if (!input.scene().instances().empty()) tidied.notes.emplace_back("The result has its instances unpacked.");
    const Change change = edit::tidy(scene);
    scene.apply(change);
    if (change.collision && scene.collision.link) {
        tidied.notes.push_back(
            concat("The result has a matrix of its own; ", quote(scene.collision.link->file), " is unchanged."));
        scene.apply(edit::makeMatrixLocal(scene));
    }
    scene.apply(rebasePaths(scene, folderOf(options.file), folderOf(options.output)));
    if (input.usesAnchors) warnOfAnchors(options.file);
    Options writing = options;
    writing.check = options.dryRun;
    if (!bringUpToDate(writing, options.output, project::textForFile(scene, options.output), Replaces::Scenes))
        tidied.files = {options.output};
    return tidied;
}

void printTidyJson(const Options& options, const Tidied& tidied) {
    Json list = Json::array();
    for (const Finding& finding : tidied.findings)
        list.push_back({{"code", nameOf(finding.kind)}, {"name", finding.name}, {"message", finding.message}});
    Json messages = Json::array();
    for (const std::string& note : tidied.notes) messages.push_back({{"message", note}});
    printJson({{"file", options.output}, {"findings", list}, {"notes", messages}, {"files", tidied.files}});
}

}  // namespace

Status tidy(const Options& options) {
    const Input input(options.file);
    if (!requireSound(input)) return Status::BadInput;
    const bool isInPlace = !input.scene().collision.link && realPath(options.file) == realPath(options.output);
    const Tidied tidied = isInPlace ? tidyInPlace(options) : tidyIntoCopy(options, input);
    if (options.json) {
        printTidyJson(options, tidied);
        return Status::Success;
    }
    for (const Finding& finding : tidied.findings) fmt::print("{}\n", finding.message);
    for (const std::string& note : tidied.notes) fmt::print("{}\n", note);
    printChangedFiles(options, tidied.files);
    fmt::print("Every pair keeps its verdict.\n");
    return Status::Success;
}

}  // namespace b2scene::cli
