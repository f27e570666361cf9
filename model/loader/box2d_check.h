#pragma once

#include <string>

namespace b2scene::detail {

/// Throws LoadError, for the file, if some of the game was compiled with another Box2D than the loader.
void requireSameBox2D(const std::string& file);

}  // namespace b2scene::detail
