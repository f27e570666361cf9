#pragma once

#include "app/cli/commands.h"
#include "model/project/baked_files.h"
#include "model/project/placement.h"

namespace b2scene::cli {

/// The project of the file that the command line names, with all its levels read.
class OpenProject {
public:
    /// Throws if the matrix does not read or has errors.
    explicit OpenProject(const Options& options);
    OpenProject(const OpenProject&) = delete;
    OpenProject& operator=(const OpenProject&) = delete;
    /// The scenes are left to the system, since the program ends and taking them apart is slow.
    ~OpenProject() { std::ignore = library_.release(); }

    const Collision& matrix() const { return owner_->scene().collision; }
    Scope scope() { return library_->scopeOf(*owner_); }

    std::shared_ptr<const Scene> sceneOf(const project::Document& document) {
        return project::sceneWithPrefabs(*library_, document);
    }

    /// The levels, after the matrix's own file if that has bodies.
    project::Documents scenes();

    project::BakePlan planBaking() { return project::planBaking(*library_, *owner_); }

    /// Makes an edit of the matrix in every scene and saves them as one, unless it is a dry run. Returns the files that
    /// change. Throws if a level cannot follow, and then has written nothing.
    Names change(Change edit);

private:
    const Options& options_;
    std::unique_ptr<project::Library> library_ = std::make_unique<project::Library>();
    project::Document* owner_;
};

/// From the working folder.
std::string shownPathOf(const std::filesystem::path& file);
std::string shownPathOf(const project::Document& document);

/// For people: what was written, or would be.
void printChangedFiles(const Options& options, const Names& files);

}  // namespace b2scene::cli
