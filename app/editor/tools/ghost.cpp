#include "app/editor/tools/ghost.h"

#include "model/scene/layers.h"

namespace b2scene::editor {

Ghost::Ghost(const Document& document, const Bounds& frame, const Bounds& visible) {
    constexpr std::size_t kMostContours = 1500;
    const Scene& scene = document.scene();
    std::vector<FixtureRef> shown;
    for (const BodyId id : document.index().bodiesNear(scene, visible)) {
        if (isLocked(scene, id) || isHidden(scene, id)) continue;
        const auto placer = scene.placerOf(id);
        const bool whole = document.selection().contains(id) || (placer && document.selection().contains(*placer));
        for (FixtureRef fixture{id}; fixture.index < scene[id].fixtures.size(); ++fixture.index) {
            if (whole || document.selection().contains(fixture)) shown.push_back(fixture);
        }
    }
    for (std::size_t index = 0; index < shown.size(); index += shown.size() / kMostContours + 1) {
        Contour& contour = contours_.emplace_back(contourOf(scene[shown[index]].shape));
        const Pose pose = poseOf(scene[shown[index].body]);
        for (Vec2& point : contour.points) point = pose.toWorld(point);
    }
    const auto corners = frame.corners();
    if (!frame.empty()) contours_.push_back({{corners.begin(), corners.end()}});
}

void Ghost::paint(render::Canvas& canvas, const Affine& map) const {
    const render::Stroke stroke{render::theme::kAccent};
    for (Contour contour : contours_) {
        for (Vec2& point : contour.points) point = map(point);
        if (contour.closed) {
            canvas.loop(contour.points, stroke);
        } else {
            canvas.path(contour.points, stroke);
        }
    }
}

}  // namespace b2scene::editor
