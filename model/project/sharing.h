#pragma once

#include "model/project/library.h"

// How scenes come to share a matrix. Each is one step, writes nothing, and may throw edit::Refusal.
namespace b2scene::project {

/// Moves the document's own matrix to a new file, or to a scene that has none. Levels that shared it follow.
void moveMatrixOut(Library& library, Document& document, std::string label, const std::filesystem::path& file);

/// Gives the document the matrix of that file in place of its own.
void linkMatrix(Library& library, Document& document, std::string label, const std::filesystem::path& file);

/// For a level that is, or is about to be, at `path`: adds that folder to its matrix's if the project would not find
/// it there. Says whether it did.
bool addFolderOf(Library& library, Document& level, std::string label, const std::filesystem::path& path);

/// An empty scene with the matrix, the world's settings and the pixels per metre of another. Its paths start from that
/// one's base folder. A scene that has a file but no shared matrix comes to share its own.
Scene newLevelLike(const Document& document);

}  // namespace b2scene::project
