#include "model/edit/collision/tidy.h"

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/output.h"
#include "model/advice/filter_report.h"
#include "model/base/files.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::cli {
namespace {

void printTidyJson(const Options& options, const std::vector<Finding>& findings, const Names& notes) {
    Json list = Json::array();
    for (const Finding& finding : findings)
        list.push_back({{"code", nameOf(finding.kind)}, {"name", finding.name}, {"message", finding.message}});
    Json messages = Json::array();
    for (const std::string& note : notes) messages.push_back({{"message", note}});
    printJson({{"file", options.output}, {"findings", list}, {"notes", messages}});
}

}  // namespace

Status tidy(const Options& options) {
    const Input input(options.file);
    if (!requireSound(input)) return Status::BadInput;
    const std::vector<Finding> findings = reviewFilters(input.scene());

    Scene scene = input.scene();
    refuseToReplaceOwnMatrix(scene, folderOf(options.file), options.output);
    const Change change = edit::tidy(scene);
    Names notes = edit::consequencesOfTidy(scene);
    scene.apply(change);
    if (change.collision && scene.collision.link) {
        notes.push_back(
            concat("The result has a matrix of its own; ", quote(scene.collision.link->file), " is unchanged."));
        scene.collision.link.reset();
        scene.collision.exports.clear();
    }
    scene.apply(rebasePaths(scene, folderOf(options.file), folderOf(options.output)));
    bringUpToDate(options, options.output, writeScene(scene), Replaces::Scenes);

    if (options.json) {
        printTidyJson(options, findings, notes);
        return Status::Success;
    }
    for (const Finding& finding : findings) fmt::print("{}\n", finding.message);
    for (const std::string& note : notes) fmt::print("{}\n", note);
    fmt::print("Wrote {}. Every pair keeps its verdict.\n", options.output);
    return Status::Success;
}

}  // namespace b2scene::cli
