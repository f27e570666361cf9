#pragma once

#include <filesystem>

#include "model/edit/selection.h"
#include "model/edit/snippet.h"
#include "model/motion/image_size.h"
#include "model/scene/scene_edit.h"

// `folder` is the absolute folder of the scene's file, against which its images are named.
namespace b2scene::edit {

/// A scene file of the selection with its joints and controls, the matrix, and absolute paths. Fixtures and
/// images of a body that is not selected come on a copy of that body.
std::string copyText(const Scene& scene, const Selection& selection, const std::filesystem::path& folder);

struct PasteOptions {
    std::filesystem::path folder;
    std::optional<Vec2> center;  // in the world; unset, things land where they were
    std::optional<BodyId> onto;  // takes fixtures that come without a body; unset, they make a new one
    NaturalSize naturalSize;     // keeps images at their size when the scenes differ in pixels per metre
    double grid = 0;             // m; if set, things go toward `center` by whole steps, so tiles stay on the grid
};

/// Adds the snippet's bodies, joints, instances, backdrops and controls, and selects what it adds. Names are made
/// unique. Categories, presets, groups, materials and layers are matched by name, and added if they are missing.
Edited paste(const Scope& scope, const Snippet& snippet, const PasteOptions& options);

}  // namespace b2scene::edit
