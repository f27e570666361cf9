#include "app/editor/tools/origin_tool.h"

#include "model/edit/bodies.h"

namespace b2scene::editor {

void OriginTool::press(const Pointer& pointer) {
    const std::set<BodyId> bodies = bodiesIn(document().selection());
    const Vec2 origin = snap(pointer, pointer.world);
    bench().returnToSelecting();
    if (bodies.size() == 1) document().apply(tr("Place Origin"), edit::moveOrigin(scene(), *bodies.begin(), origin));
}

}  // namespace b2scene::editor
