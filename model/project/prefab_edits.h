#pragma once

#include "model/edit/overriding.h"
#include "model/edit/prefabs/extraction.h"
#include "model/project/open_document.h"

// Steps that change a prefab together with scenes that place it. Each throws edit::Refusal, and writes no file.
namespace b2scene::project {

/// The selection of a level as a prefab, and the equal copies in its project.
class PrefabPlan {
public:
    explicit PrefabPlan(OpenDocument& level);

    /// Where the project keeps its prefabs, and a name that is free there.
    std::filesystem::path suggestedFile() const;
    const Names& losses() const { return draft_.losses; }
    std::size_t copyCount() const;
    std::size_t sceneCount() const { return copies_.size(); }

    /// Where the level's own matrix has to move first, for the two to share it. Empty if it is shared already.
    std::filesystem::path newMatrixFile() const;

    enum class Copies { Leave, Replace };
    void carryOut(const std::string& label, const std::filesystem::path& file, Copies copies);

private:
    edit::Assembly itemsFrom(const std::filesystem::path& folder) const;

    OpenDocument& level_;
    edit::PrefabDraft draft_;
    std::vector<std::pair<std::shared_ptr<Document>, std::vector<edit::PrefabCopy>>> copies_;
};

/// Gives the prefabs these values, and takes the overrides away. One that names something which only the level has
/// stays; returns how many those are.
std::size_t applyToPrefabs(OpenDocument& level, std::string label, std::span<const edit::OverriddenField> fields);

/// The scenes that place it follow. The old file goes when the new one is saved.
void renamePrefabFile(Library& library, Document& origin, Document& prefab, std::string label,
                      const std::filesystem::path& file);

}  // namespace b2scene::project
