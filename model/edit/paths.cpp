#include "model/edit/paths.h"

#include "model/base/refusal.h"
#include "model/edit/targets.h"
#include "model/geometry/outline.h"
#include "model/motion/rounding.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

Change drawPath(const Scene& scene, BodyId body, const Points& points) {
    if (unlockedIn(scene, {body}).empty()) throw Refusal("That body is locked or gone.");
    constexpr double kUsualSpeed = 2;  // m/s
    BodyPath path = scene[body].path.value_or(BodyPath{.speed = kUsualSpeed});
    path.points.clear();
    for (const Vec2 point : points) {
        const Vec2 offset = roundLength(point - scene[body].position);
        if (offset != (path.points.empty() ? Vec2{} : path.points.back())) path.points.push_back(offset);
    }
    if (path.points.empty()) throw Refusal("A path needs a point other than its start.");
    if (path.points.back() == Vec2{}) {
        path.points.pop_back();
        path.mode = PathMode::Loop;
    }
    SceneEdit edit(scene);
    edit[body].type = BodyType::Kinematic;
    edit[body].linearVelocity = {};
    edit[body].path = std::move(path);
    return edit.finish();
}

Change removePaths(const Scene& scene, const Selection& selection) {
    SceneEdit edit(scene);
    for (const BodyId id : bodiesIn(unlockedIn(scene, selection))) edit[id].path.reset();
    Change change = edit.finish();
    if (change.empty()) throw Refusal("Select an unlocked body that has a path.");
    return change;
}

std::optional<Change> togglePathPoint(const Scene& scene, BodyId body, Vec2 place, double reach) {
    if (unlockedIn(scene, {body}).empty() || !scene[body].path) return std::nullopt;
    const Points line = lineOfPath(scene[body]);
    SceneEdit edit(scene);
    Points& points = edit[body].path->points;
    for (auto point = points.begin(); point != points.end(); ++point) {
        if (distance(scene[body].position + *point, place) > reach) continue;
        if (points.size() == 1) throw Refusal("A path keeps one point. Remove Path takes it all.");
        points.erase(point);
        return edit.finish();
    }
    for (std::size_t end = 1; end < line.size(); ++end) {
        const Vec2 nearest = nearestOnSegment(place, line[end - 1], line[end]);
        if (distance(nearest, place) > reach) continue;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(end - 1), roundLength(nearest - line.front()));
        return edit.finish();
    }
    return std::nullopt;
}

Points lineOfPath(const Body& body) {
    Points line{body.position};
    for (const Vec2 offset : body.path->points) line.push_back(body.position + offset);
    if (body.path->mode == PathMode::Loop) line.push_back(body.position);
    return line;
}

}  // namespace b2scene::edit
