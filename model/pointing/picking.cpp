#include "model/pointing/picking.h"

#include <algorithm>

#include "model/geometry/joint_layout.h"
#include "model/geometry/outline.h"
#include "model/geometry/shape_geometry.h"
#include "model/pointing/ground.h"
#include "model/scene/layers.h"
#include "model/scene/shape_points.h"

namespace b2scene {
namespace {

bool segmentTouches(Vec2 from, Vec2 to, const Bounds& band) {
    const auto corners = band.corners();
    const auto onLeft = std::ranges::count_if(corners, [&](Vec2 corner) { return turnAt(from, to, corner) > 0; });
    return band.contains(Bounds::around(from)) || (band.overlaps(Bounds::between(from, to)) && onLeft % 4 != 0);
}

bool shapeTouches(const Shape& shape, const Pose& pose, const Bounds& band) {
    const Bounds bounds = boundsOf(shape, pose);
    if (bounds.empty() || !band.overlaps(bounds)) return false;
    if (band.contains(bounds)) return true;
    const Contour contour = contourOf(shape);
    const std::size_t count = contour.points.size();
    for (std::size_t i = 0; i + (contour.closed ? 0 : 1) < count; ++i) {
        if (segmentTouches(pose.toWorld(contour.points[i]), pose.toWorld(contour.points[(i + 1) % count]), band))
            return true;
    }
    return false;
}

}  // namespace

std::vector<ItemRef> Picker::partsAt(Vec2 point, double reach) const {
    std::vector<ItemRef> parts;
    addJointsAt(point, reach, parts);

    std::vector<BodyId> bodies = index_.bodiesNear(scene_, Bounds::around(point, reach));
    std::erase_if(bodies, [this](BodyId id) { return !isReachable(id); });
    std::vector<ItemRef> nearMisses;  // behind all that the point is really in
    std::vector<ItemRef> grounds;     // and behind those
    for (auto id = bodies.rbegin(); id != bodies.rend(); ++id) {
        const Body& body = scene_[*id];
        if (body.fixtures.empty() && distance(point, body.position) <= reach) parts.emplace_back(*id);
        const Vec2 local = poseOf(body).toLocal(point);
        const std::vector<std::size_t> near = fixturesNear(body, Bounds::around(local, reach));
        auto around = groundAt(body, near, local);
        for (auto index = near.rbegin(); index != near.rend(); ++index) {
            const Shape& shape = body.fixtures[*index].shape;
            const double gap = distanceTo(shape, local);
            if (gap > reach) continue;
            (gap == 0 || isLine(shape) ? parts : nearMisses).emplace_back(FixtureRef{*id, *index});
            if (around == *index) around.reset();
        }
        if (around) grounds.emplace_back(FixtureRef{*id, *around});
    }
    for (const InstanceId id : index_.placeholdersNear(scene_, Bounds::around(point))) {
        if (isReachable(id) && index_.boundsOf(scene_, id).contains(Bounds::around(point))) parts.emplace_back(id);
    }
    parts.insert(parts.end(), nearMisses.begin(), nearMisses.end());
    parts.insert(parts.end(), grounds.begin(), grounds.end());
    addImagesAt(point, bodies, parts);
    return parts;
}

std::vector<ItemRef> Picker::targetsAt(Vec2 point, double reach, const Selection& current) const {
    std::set<BodyId> entered;
    for (const FixtureRef fixture : openFixtures(current)) entered.insert(fixture.body);
    for (const ImageRef image : selected<ImageRef>(current)) {
        if (image.body) entered.insert(*image.body);
    }
    const std::set<InstanceId> inside = enteredInstances(scene_, current);
    std::vector<ItemRef> targets;
    for (const ItemRef& part : partsAt(point, reach)) {
        const auto body = bodyOf(part);
        const ItemRef target = wholeOf(body && !entered.contains(*body) ? *body : part, inside);
        if (std::ranges::find(targets, target) == targets.end()) targets.push_back(target);
    }
    return targets;
}

Selection Picker::within(const Bounds& band, const Selection& current) const {
    Selection found = pointsWithin(band, current);
    if (!found.empty()) return found;
    const std::set<InstanceId> inside = enteredInstances(scene_, current);

    for (const BodyId id : index_.bodiesNear(scene_, band)) {
        const Body& body = scene_[id];
        const auto touched = [&](const Fixture& fixture) { return shapeTouches(fixture.shape, poseOf(body), band); };
        const auto shown = [&](const Image& image) { return shapeTouches(index_.boxOf(image), poseOf(body), band); };
        if (isReachable(id) && (band.contains(index_.boundsOf(scene_, id)) ||
                                std::ranges::any_of(body.fixtures, touched) || std::ranges::any_of(body.images, shown)))
            found.insert(wholeOf(id, inside));
    }
    for (const InstanceId id : index_.placeholdersNear(scene_, band)) {
        if (isReachable(id) && band.overlaps(index_.boundsOf(scene_, id))) found.insert(id);
    }
    // Joints come along with their bodies in any case, and would only crowd the inspector.
    for (const JointId id : found.empty() ? index_.jointsNear(scene_, band) : std::vector<JointId>()) {
        if (isReachable(id) && band.contains(index_.boundsOf(scene_, id))) found.insert(wholeOf(id, inside));
    }
    for (ImageRef image; image.index < scene_.settings.images.size(); ++image.index) {
        if (isReachable(image) && scene_[image].mapLayer.empty() && shapeTouches(index_.boxOf(scene_[image]), {}, band))
            found.insert(wholeOf(image, inside));
    }
    return found;
}

Selection Picker::everything() const {
    Selection all;
    for (const BodyId id : scene_.bodies().ownIds()) {
        if (isReachable(id)) all.insert(all.end(), id);
    }
    for (const JointId id : scene_.joints().ownIds()) {
        if (isReachable(id)) all.insert(all.end(), id);
    }
    for (ImageRef image; image.index < scene_.settings.images.size(); ++image.index) {
        if (!scene_[image].placedBy && isReachable(image)) all.insert(image);
    }
    for (const InstanceId id : scene_.instances().ids()) {
        if (isReachable(id)) all.insert(all.end(), id);
    }
    return all;
}

bool Picker::isReachable(const ItemRef& item) const {
    const auto* joint = std::get_if<JointId>(&item);
    if (!joint) return !isHidden(scene_, item) && (locked_ == Locked::Include || !isLocked(scene_, item));
    const auto layout = layOutJoint(scene_, *joint);
    return !layout || isReachable(layout->bodyA) || isReachable(layout->bodyB);
}

ItemRef Picker::wholeOf(const ItemRef& item, const std::set<InstanceId>& entered) const {
    const auto placer = scene_.placerOf(item);
    return placer && !entered.contains(*placer) ? *placer : item;
}

void Picker::addJointsAt(Vec2 point, double reach, std::vector<ItemRef>& parts) const {
    const std::vector<JointId> joints = index_.jointsNear(scene_, Bounds::around(point, reach));
    for (auto id = joints.rbegin(); id != joints.rend(); ++id) {
        const auto layout = layOutJoint(scene_, *id);
        if (layout && isReachable(*id) && distanceTo(Chain{layout->path}, point) <= reach) parts.emplace_back(*id);
    }
    // A gear's line ends on its joints, which would be out of reach behind it.
    std::stable_partition(parts.begin(), parts.end(), [this](const ItemRef& part) {
        return typeOf(scene_[std::get<JointId>(part)]) != JointType::Gear;
    });
}

void Picker::addImagesAt(Vec2 point, const std::vector<BodyId>& bodies, std::vector<ItemRef>& parts) const {
    std::vector<ImageRef> images;
    const auto gather = [&](std::optional<BodyId> body, Vec2 local) {
        for (ImageRef image{body}; image.index < scene_.imagesOf(body).size(); ++image.index) {
            if (!scene_[image].mapLayer.empty()) continue;
            if (distanceTo(index_.boxOf(scene_[image]), local) == 0 && isReachable(image)) images.push_back(image);
        }
    };
    gather(std::nullopt, point);
    for (const BodyId body : bodies) gather(body, poseOf(scene_[body]).toLocal(point));
    std::ranges::stable_sort(images, {}, [this](ImageRef image) { return depthOf(scene_, image); });
    parts.insert(parts.end(), images.rbegin(), images.rend());
}

Selection Picker::pointsWithin(const Bounds& band, const Selection& current) const {
    Selection found;
    for (const FixtureRef fixture : openFixtures(current)) {
        if (!isReachable(fixture.body)) continue;
        const Pose pose = poseOf(scene_[fixture.body]);
        const auto points = pointsOf(scene_[fixture].shape);
        for (std::size_t index = 0; index < points.size(); ++index) {
            if (band.contains(Bounds::around(pose.toWorld(points[index])))) found.insert(PointRef{fixture, index});
        }
    }
    return found;
}

std::set<InstanceId> enteredInstances(const Scene& scene, const Selection& selection) {
    std::set<InstanceId> entered;
    if (scene.instances().empty()) return entered;
    for (auto item = selection.begin(), end = selection.lower_bound(InstanceId{}); item != end; ++item) {
        if (const auto placer = scene.contains(*item) ? scene.placerOf(*item) : std::nullopt) entered.insert(*placer);
    }
    return entered;
}

}  // namespace b2scene
