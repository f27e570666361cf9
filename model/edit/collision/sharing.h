#pragma once

#include <filesystem>

#include "model/scene/scene.h"

// A matrix in a file of its own, for several levels. `folder` is what the scene's paths start from. These throw
// Refusal and FileError, and then have changed nothing.
namespace b2scene::edit {

/// The file that the scene links to; empty if it has a matrix of its own.
std::filesystem::path sharedMatrixFile(const Scene& scene, const std::filesystem::path& folder);
/// What the files of the matrix's exports start from.
std::filesystem::path exportFolder(const Scene& scene, const std::filesystem::path& folder);

/// The matrix that a file holds, without a link.
Collision readSharedMatrix(const std::filesystem::path& file);
/// Replaces the matrix of a file, and keeps all else in it.
void writeSharedMatrix(const std::filesystem::path& file, Collision matrix);

/// Writes the scene's matrix to a file that has none, or a new one, and links to that.
Change moveMatrixOut(const Scene& scene, const std::filesystem::path& folder, const std::filesystem::path& file);
Change linkMatrix(const Scene& scene, const std::filesystem::path& folder, const std::filesystem::path& file);
/// The copy forgets the exports, which belong to the shared matrix.
Change makeMatrixLocal(const Scene& scene);

/// Adds an export to those that the matrix remembers, in place of any to the same file.
Change rememberExport(const Scene& scene, const Export& request);
Change forgetExport(const Scene& scene, std::size_t index);

}  // namespace b2scene::edit
