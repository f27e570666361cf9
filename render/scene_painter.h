#pragma once

#include "render/canvas.h"
#include "render/pictures.h"
#include "render/scene_view.h"

namespace b2scene::render {

/// Images, then fixtures, then joints. Colour tells the category. Static bodies are hatched, kinematic ones dotted,
/// dynamic ones filled, and sleepers hollow with a z; sensors are dashed, and disabled bodies faint.
void paintScene(Canvas& canvas, const SceneView& view, const SceneStyle& style, Pictures& pictures);

/// A crossed box, in the place of a picture or a prefab that is not there.
void paintMissing(Canvas& canvas, const Pose& pose, Vec2 size, Color color);

}  // namespace b2scene::render
