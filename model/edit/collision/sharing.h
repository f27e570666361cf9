#pragma once

#include <filesystem>

#include "model/scene/scene.h"

// A matrix in a file of its own, for several levels. `folder` is what the scene's paths start from.
namespace b2scene::edit {

/// The file that the scene links to; empty if it has a matrix of its own.
std::filesystem::path sharedMatrixFile(const Scene& scene, const std::filesystem::path& folder);
/// What the files of the matrix's exports start from.
std::filesystem::path exportFolder(const Scene& scene, const std::filesystem::path& folder);

/// The copy forgets the exports, the folders and where levels are baked, which belong to the shared matrix.
Change makeMatrixLocal(const Scene& scene);

/// Adds an export to those that the matrix remembers, in place of any to the same file.
Change rememberExport(const Scene& scene, const Export& request);
Change forgetExport(const Scene& scene, std::size_t index);

Change chooseEngine(const Scene& scene, Engine engine);
/// An empty one ends the baking.
Change chooseBakedFolder(const Scene& scene, const std::string& folder);

}  // namespace b2scene::edit
