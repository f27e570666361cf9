#pragma once

#include "model/project/baked_files.h"

// A folder of baked levels may also hold the user's files, and other projects'. So exporting keeps a hidden list there
// of what it wrote, and removes only what is on that list and has not been changed since.
namespace b2scene::project {

/// The baked files whose scene is gone, or is now baked to another file.
std::vector<std::filesystem::path> leftoversOf(const BakePlan& plan);

/// For after the plan has been baked. Removes those files and returns them, and lists the plan's. Throws FileError.
std::vector<std::filesystem::path> removeLeftovers(const BakePlan& plan);

}  // namespace b2scene::project
