#include "model/edit/removal.h"

#include "model/edit/refusal.h"
#include "model/edit/targets.h"
#include "model/scene/shape_points.h"

namespace b2scene::edit {
namespace {

template <class Element>
void eraseAt(std::vector<Element>& list, std::size_t index) {
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
}

/// Returns false if the shape cannot spare the point.
bool erasePoint(Shape& shape, std::size_t index) {
    auto* polygon = std::get_if<Polygon>(&shape);
    auto* chain = std::get_if<Chain>(&shape);
    if (!polygon && !chain) return false;
    Points& points = polygon ? polygon->points : chain->points;
    if (points.size() <= (polygon || chain->loop ? 3U : 2U)) return false;
    eraseAt(points, index);
    return true;
}

bool isReferredTo(const Scene& scene, const std::string& body) {
    const std::vector<Control>& controls = scene.settings.controls;
    return !scene.jointsOn(body).empty() || scene.settings.follow == body ||
           std::ranges::find(controls, body, &Control::body) != controls.end();
}

void removeBodies(SceneEdit& edit, const std::set<BodyId>& bodies) {
    const Scene& scene = edit.original();
    for (const BodyId id : bodies) {
        edit.remove(id);
        const std::string& name = scene[id].name;
        if (name.empty() || scene.bodies().find(name) != id) continue;
        if (scene.settings.follow == name) edit.settings().follow.clear();
        std::erase_if(edit.settings().controls, [&](const Control& control) { return control.body == name; });
    }
}

}  // namespace

Edited remove(const Scene& scene, const Selection& selection) {
    const Selection unlocked = unlockedIn(scene, selection);
    if (unlocked.empty() && !stillIn(scene, selection).empty())
        throw Refusal("A locked body cannot be deleted. Unlock it first.");
    Targets targets = targetsOf(scene, unlocked);
    SceneEdit edit(scene);

    // From the back, so that the indexes of those still to go hold.
    for (auto at = targets.controls.rbegin(); at != targets.controls.rend(); ++at)
        eraseAt(edit.settings().controls, at->index);
    for (auto at = targets.images.rbegin(); at != targets.images.rend(); ++at)
        eraseAt(edit.imagesOf(at->body), at->index);
    for (auto at = targets.points.rbegin(); at != targets.points.rend(); ++at) {
        if (!erasePoint(edit[at->fixture].shape, at->index)) targets.fixtures.insert(at->fixture);
    }
    removeFixtures(edit, targets.fixtures);
    removeBodies(edit, targets.bodies);
    targets.joints.merge(jointsOn(scene, targets.bodies));
    removeJoints(edit, targets.joints);

    // A shape that lost points stays selected, so that work on it can go on.
    Selection remaining;
    for (const PointRef point : targets.points) {
        const auto gone = targets.fixtures.lower_bound({point.fixture.body, 0});
        if (gone == targets.fixtures.end() || gone->body != point.fixture.body) remaining.insert(point.fixture);
    }
    return {edit.finish(), remaining};
}

void removeJoints(SceneEdit& edit, std::set<JointId> joints) {
    const Scene& scene = edit.original();
    joints.merge(gearsOn(scene, joints));
    for (const JointId id : joints) {
        edit.remove(id);
        const std::string& name = scene[id].name;
        if (name.empty() || scene.joints().find(name) != id) continue;
        std::erase_if(edit.settings().controls, [&](const Control& control) { return control.joint == name; });
    }
}

std::set<BodyId> removeFixtures(SceneEdit& edit, const std::set<FixtureRef>& fixtures) {
    std::set<BodyId> bare;
    for (auto at = fixtures.rbegin(); at != fixtures.rend(); ++at) {
        Body& body = edit[at->body];
        eraseAt(body.fixtures, at->index);
        if (body.fixtures.empty() && body.images.empty() && !isReferredTo(edit.original(), body.name))
            bare.insert(at->body);
    }
    for (const BodyId id : bare) edit.remove(id);
    return bare;
}

}  // namespace b2scene::edit
