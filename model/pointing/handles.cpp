#include "model/pointing/handles.h"

#include "model/edit/targets.h"
#include "model/motion/rounding.h"
#include "model/pointing/grips.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {
namespace {

Grips waypointGrips(Body& body) {
    const Pose pose = poseOf(body);
    Grips grips;
    for (Vec2& offset : body.path->points)
        grips.push_back({HandleRole::Waypoint, grips.size(), pose.unrotate(offset),
                         [&offset, pose](Vec2 to) { updateLength(offset, pose.rotate(to)); }});
    return grips;
}

/// On the edit's working copy of the item, and in the frame of the item's body if it has one.
Grips gripsIn(SceneEdit& edit, const ItemRef& item, const HandleOptions& options) {
    const Scene& scene = edit.original();
    if (unlockedIn(scene, {item}).empty()) return {};
    if (const auto* fixture = std::get_if<FixtureRef>(&item)) return gripsOf(edit[*fixture].shape);
    if (const auto* image = std::get_if<ImageRef>(&item)) return gripsOf(edit[*image], options.naturalSize);
    if (const auto* body = std::get_if<BodyId>(&item)) return scene[*body].path ? waypointGrips(edit[*body]) : Grips();
    const auto* joint = std::get_if<JointId>(&item);
    const auto ends = joint ? endsOf(scene, scene[*joint]) : std::nullopt;
    if (!ends) return {};
    return gripsOf(edit[*joint], frameOf(scene, ends->front()), frameOf(scene, ends->back()), options.reach);
}

}  // namespace

std::vector<Handle> handlesOf(const Scene& scene, const ItemRef& item, const HandleOptions& options) {
    SceneEdit scratch(scene);
    const Grips grips = gripsIn(scratch, item, options);
    if (grips.empty()) return {};
    const Pose frame = frameOf(scene, bodyOf(item));
    std::vector<Handle> handles;
    for (const Grip& grip : grips) handles.push_back({item, grip.role, grip.index, frame.toWorld(grip.position)});
    return handles;
}

Change dragHandle(const Scene& scene, const Handle& handle, Vec2 world, const HandleOptions& options) {
    SceneEdit edit(scene);
    for (const Grip& grip : gripsIn(edit, handle.item, options)) {
        if (grip.role == handle.role && grip.index == handle.index)
            grip.dragTo(frameOf(scene, bodyOf(handle.item)).toLocal(world));
    }
    return edit.finish();
}

}  // namespace b2scene::edit
