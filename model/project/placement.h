#pragma once

#include "model/edit/prefabs/path_changes.h"
#include "model/expand/prefabs.h"
#include "model/project/library.h"

// Which documents place which. Those that read a prefab add its document to the library.
namespace b2scene::project {

/// What a document's instances place, as that is once the parts are made. See gatherPrefabs for `earlier`.
Prefabs prefabsOf(Library& library, const Document& document, const Prefabs& earlier = {},
                  std::span<const Part> parts = {});

/// The same for one file, as if the document had an instance of it with this path.
Prefabs prefabFor(Library& library, const Document& document, const std::string& file, const Prefabs& earlier = {});

/// The documents in memory that it places, the nested ones too.
Documents placedBy(const Library& library, const Document& document);

/// The documents in memory that place it, themselves or through others, or whose files still do.
Documents placersOf(const Library& library, const Document& prefab);

/// Its scene with each instance's prefab at hand, for edits of the matrix. See withPrefabsNoted.
std::shared_ptr<const Scene> sceneWithPrefabs(Library& library, const Document& document);

/// For a change that renames or removes items of a document.
FollowUp followUpFor(Library& library, const Document& prefab, edit::PathChanges paths);

FollowUp followUpForRenaming(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace b2scene::project
