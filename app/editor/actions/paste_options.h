#pragma once

#include "app/editor/tools/grips.h"
#include "app/editor/window/workbench.h"
#include "model/edit/clipboard.h"

namespace b2scene::editor {

/// For pasting or inserting at the mouse.
inline edit::PasteOptions pasteOptionsOf(const Workbench& bench) {
    Document& document = bench.document();
    const SnapSettings& snapping = bench.viewport().snapping;
    const std::set<BodyId> bodies = bodiesIn(document.selection());
    return {document.baseFolder(), bench.viewport().placeForNew(),
            bodies.size() == 1 ? std::optional(*bodies.begin()) : std::nullopt, naturalSizeIn(document),
            snapping.enabled ? snapping.grid : 0};
}

}  // namespace b2scene::editor
