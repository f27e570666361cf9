#include "app/cli/open_project.h"

#include <fmt/format.h>

#include "app/cli/output.h"
#include "app/cli/terminal_progress.h"
#include "model/base/refusal.h"
#include "model/compile/matrix_check.h"
#include "model/project/save.h"

namespace b2scene::cli {

OpenProject::OpenProject(const Options& options)
    : options_(options), owner_(&library_->ownerOf(library_->load(options.file))) {
    library_->host.takeSurvey = [](project::Survey& survey) {
        survey.take(TerminalProgress("Reading the project").progress());
    };
    if (is_directory(owner_->path()))
        throw edit::Refusal(concat(quote(options.file), " is a folder. Name the matrix's file."));
    if (!owner_->fault().empty()) throw edit::Refusal(owner_->fault());
    if (matrix().link) throw edit::Refusal(concat(quote(shownPathOf(*owner_)), " has no matrix of its own."));
    Problems errors;
    checkMatrix(owner_->scene(), Matrix(matrix()), errors);
    if (!errors.empty())
        throw edit::Refusal(concat("Mend ", quote(shownPathOf(*owner_)), " first. ", errors.front().message));
}

project::Documents OpenProject::scenes() {
    library_->lookAgain(*owner_);
    project::Documents scenes = library_->levelsOf(*owner_);
    for (const project::Document* level : scenes) {
        if (!level->fault().empty())
            throw edit::Refusal(concat("The level ", quote(shownPathOf(*level)), " does not read. ", level->fault()));
    }
    if (!owner_->scene().bodies().empty() || !owner_->scene().instances().empty())
        scenes.insert(scenes.begin(), owner_);
    return scenes;
}

Names OpenProject::change(Change edit) {
    library_->apply(*owner_, "", std::move(edit));
    project::Save save(*library_, *owner_, owner_->path());
    if (!save.dangers().empty()) throw edit::Refusal(join(save.dangers(), " "));
    Names files;
    for (const project::Document* document : save.documents()) {
        if (document->isModified()) files.push_back(shownPathOf(*document));
    }
    if (files.empty()) return files;
    for (const project::Document* document : save.withAnchors()) warnOfAnchors(shownPathOf(*document));
    if (!options_.dryRun) save.write(TerminalProgress("Writing").progress());
    return files;
}

std::string shownPathOf(const std::filesystem::path& file) {
    return relativePath(file, realPath(std::filesystem::current_path()));
}

std::string shownPathOf(const project::Document& document) {
    return shownPathOf(document.path());
}

void printChangedFiles(const Options& options, const Names& files) {
    if (files.empty()) fmt::print("Nothing changes.\n");
    for (const std::string& file : files) fmt::print("{} {}\n", options.dryRun ? "Would write" : "Wrote", file);
}

}  // namespace b2scene::cli
