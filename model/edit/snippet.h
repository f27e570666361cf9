#pragma once

#include "model/scene/scene.h"

namespace b2scene::edit {

/// A piece of a scene file, read as a scene of its own.
struct Snippet {
    Scene scene;
    bool bareFixtures = false;  // the scene's one body only stands in for the one that they lack
};

/// Takes a whole file, or what people copy out of one at any indentation: sections, bodies, one body, fixtures or one
/// fixture. Refuses other text with the line at fault.
Snippet readSnippet(const std::string& text);

}  // namespace b2scene::edit
