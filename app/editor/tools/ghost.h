#pragma once

#include <vector>

#include "app/editor/document/document.h"
#include "model/geometry/affine.h"
#include "model/geometry/shape_geometry.h"
#include "render/canvas.h"

namespace b2scene::editor {

/// Follows a drag in place of a selection that is too large to edit at each move of the mouse: its frame, and the
/// outlines of a sample of the shapes in view.
class Ghost {
public:
    Ghost(const Document& document, const Bounds& frame, const Bounds& visible);

    /// `map` is of the world.
    void paint(render::Canvas& canvas, const Affine& map) const;

private:
    std::vector<Contour> contours_;  // in the world
};

}  // namespace b2scene::editor
