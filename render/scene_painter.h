#pragma once

#include "render/canvas.h"
#include "render/pictures.h"
#include "render/scene_view.h"

namespace b2scene::render {

/// The backdrops, and the images of those bodies. If any is in view, the canvas then draws over art.
void paintImages(Canvas& canvas, const Scene& scene, std::span<const BodyId> bodies,
                 const std::function<BodyState(BodyId)>& stateOf, Pictures& pictures);

/// Fixtures, then joints. Colour tells the category. Static bodies are hatched, kinematic ones dotted, dynamic ones
/// filled, and sleepers hollow with a z; sensors are dashed, and disabled bodies faint.
void paintPhysics(Canvas& canvas, const SceneView& view, const SceneStyle& style);

}  // namespace b2scene::render
