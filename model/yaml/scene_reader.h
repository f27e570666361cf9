#pragma once

#include <optional>
#include <string>

#include "model/base/progress.h"
#include "model/scene/scene.h"
#include "model/yaml/source_map.h"

namespace b2scene {

struct ReadResult {
    std::optional<Scene> scene;  // none if there are errors
    Problems errors;             // with positions, in file order
    SourceMap sources;
    bool usesAnchors = false;   // which writing would expand
    bool bareFixtures = false;  // the scene's one body only stands in for the one that they lack
    /// Fixtures, overrides and presets with a mask such as `All`, which only their matrix can tell from the word `all`.
    std::vector<ItemRef> doubtfulMasks;

    /// Makes each of those `all`, unless it is a category's name. For a shared matrix, call it once that is read.
    void settleMasks();
};

/// Reads a scene from the bytes of a file. It does not follow a shared matrix.
ReadResult readScene(std::string bytes, const Progress& progress = {});

/// The same for what people copy out of a file too: sections, bodies, one body, fixtures or one fixture.
ReadResult readSceneOrPart(std::string bytes, const Progress& progress = {});

}  // namespace b2scene
