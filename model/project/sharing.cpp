#include "model/project/sharing.h"

#include "model/base/files.h"
#include "model/base/refusal.h"
#include "model/edit/collision/entries.h"
#include "model/yaml/scene_file.h"

namespace b2scene::project {
namespace {

void requireOwnMatrix(const Document& holder, const Document& document) {
    const std::string name = quote(holder.path().filename().string());
    if (&holder == &document) throw edit::Refusal("That is this scene's own file.");
    if (!holder.fault().empty()) throw edit::Refusal(holder.fault());
    if (const auto& link = holder.scene().collision.link)
        throw edit::Refusal(concat(name, " has no matrix of its own. It links to ", quote(link->file), "."));
}

/// It does not join the library, where a file that turns out to be of no use would stay.
std::shared_ptr<Document> lookAt(const Library& library, const std::filesystem::path& file) {
    if (auto known = library.find(file)) return known;
    return std::make_shared<Document>(readStoredScene(file), file);
}

}  // namespace

void moveMatrixOut(Library& library, Document& document, std::string label, const std::filesystem::path& file) {
    Scene holder;
    std::optional<FileVersion> version;
    if (std::error_code missing; exists(file, missing)) {
        const auto existing = lookAt(library, file);
        requireOwnMatrix(*existing, document);
        if (existing->open()) throw edit::Refusal("That file is open in another tab. Close it first.");
        if (!edit::namedEntriesOf(existing->scene().collision).empty())
            throw edit::Refusal(concat(quote(file.filename().string()),
                                       " holds a matrix already. Link to it, or choose another name."));
        holder = existing->scene();
        version = existing->version();
    } else if (const auto unsaved = library.find(file);
               unsaved && (unsaved->open() || !library.levelsOf(*unsaved).empty())) {
        throw edit::Refusal(
            concat("Other scenes already name ", quote(file.filename().string()), ". Choose another name."));
    }
    library.lookAgain(document);

    Scene moved;
    moved.collision = document.scene().collision;
    moved.apply(rebasePaths(moved, document.baseFolder(), folderOf(file)));
    holder.collision = std::move(moved.collision);
    Documents levels = library.levelsOf(document);
    levels.push_back(&document);
    for (const Document* level : levels) {
        if (level->path().empty() || Territory(folderOf(file), holder.collision.folders).covers(level->path()))
            continue;
        holder.collision.folders.push_back(relativePath(folderOf(level->path()), folderOf(file)));
    }
    library.add(std::make_shared<Document>(std::move(holder), file)).markUnsaved(version);
    library.relinkLevels(document, std::move(label), file);
}

void linkMatrix(Library& library, Document& document, std::string label, const std::filesystem::path& file) {
    const auto holder = lookAt(library, file);
    requireOwnMatrix(*holder, document);
    library.lookAgain(document);
    if (!library.levelsOf(document).empty())
        throw edit::Refusal("Other levels share this scene's own matrix, and would lose it. Link those first.");
    library.add(holder);
    library.relinkLevels(document, std::move(label), file);
}

bool addFolderOf(Library& library, Document& level, std::string label, const std::filesystem::path& path) {
    const Document& owner = library.ownerOf(level);
    if (&owner == &level || isMatrixMissing(level.scene().collision) || territoryOf(owner).covers(path)) return false;
    SceneEdit edit(level.scene());
    edit.collision().folders.push_back(relativePath(folderOf(path), owner.baseFolder()));
    library.apply(level, std::move(label), edit.finish());
    return true;
}

Scene newLevelLike(const Document& document) {
    const Scene& model = document.scene();
    Scene level;
    level.settings.world = model.settings.world;
    level.settings.pixelsPerMeter = model.settings.pixelsPerMeter;
    level.collision = model.collision;
    if (level.collision.link) return level;
    if (document.path().empty()) {
        level.collision.exports.clear();
        level.collision.baked.clear();
    } else {
        level.collision.link = MatrixLink{relativePath(document.path(), document.baseFolder())};
    }
    return level;
}

}  // namespace b2scene::project
