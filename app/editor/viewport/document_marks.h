#pragma once

#include "app/editor/document/document.h"
#include "render/canvas.h"
#include "render/scene_view.h"

namespace b2scene::editor {

/// Outlines an item, if the view's scene has it.
void paintOutline(render::Canvas& canvas, const render::SceneView& view, const SpatialIndex& index, const ItemRef& item,
                  const render::Stroke& stroke);

void paintSelection(render::Canvas& canvas, const render::SceneView& view, const Document& document);

/// A badge on each visible item that has a problem, and a ring where an outline crosses itself.
void paintProblems(render::Canvas& canvas, const render::SceneView& view, const Document& document);

/// Placeholders, the origins of selected instances, and a frame around one whose items are being edited.
void paintInstances(render::Canvas& canvas, const Document& document);

/// An arrow from each body to those that its properties name.
void paintLinks(render::Canvas& canvas, const render::SceneView& view, const Document& document);

/// An arrow from each switch to what it enables or disables.
void paintRules(render::Canvas& canvas, const Document& document);

/// With the body's outline at each point.
void paintBodyPaths(render::Canvas& canvas, const render::SceneView& view, const Document& document);

}  // namespace b2scene::editor
