#include "model/edit/body_measures.h"

#include "model/base/overloaded.h"
#include "model/compile/body_compiler.h"
#include "model/edit/targets.h"
#include "model/geometry/joint_layout.h"
#include "model/geometry/shape_geometry.h"
#include "model/scene/shape_points.h"

namespace b2scene::edit {
namespace {

Bounds imageBounds(const Image& image, const Pose& frame, const NaturalSize& naturalSize) {
    return boundsOf(Box{sizeOf(image, naturalSize).value_or(Vec2{}), image.center, image.angle}, frame);
}

Bounds instanceBounds(const Scene& scene, InstanceId id, const NaturalSize& naturalSize) {
    if (scene.isPlaceholder(id)) return Bounds::around(scene[id].position, kPlaceholderSize / 2);
    Bounds bounds;
    for (const BodyId body : scene.bodiesOf(id)) bounds.include(worldBoundsOf(scene[body], naturalSize));
    for (const ImageRef backdrop : scene.backdropsOf(id)) bounds.include(imageBounds(scene[backdrop], {}, naturalSize));
    return bounds;
}

}  // namespace

MassData massOf(const BodyDefinition& body) {
    return {body.mass.mass, toVec2(body.mass.center), body.mass.inertia};
}

MassData massOf(const Scene& scene, BodyId body) {
    Problems listedElsewhere;
    const Matrix materials(Collision{.materials = scene.collision.materials});
    return massOf(compileBody(scene, body, materials, nullptr, listedElsewhere));
}

MassData combineMasses(const MassData& a, const MassData& b) {
    const double mass = a.mass + b.mass;
    if (mass <= 0) return a;
    const Vec2 apart = b.center - a.center;
    return {mass, a.center + apart * (b.mass / mass),
            a.inertia + b.inertia + dot(apart, apart) * a.mass * b.mass / mass};
}

Bounds worldBoundsOf(const Body& body, const NaturalSize& naturalSize) {
    const Pose frame = poseOf(body);
    Bounds bounds;
    for (const Fixture& fixture : body.fixtures) bounds.include(boundsOf(fixture.shape, frame));
    for (const Image& image : body.images) bounds.include(imageBounds(image, frame, naturalSize));
    return bounds.empty() ? Bounds::around(body.position) : bounds;
}

Bounds worldBoundsOf(const Scene& scene, const ItemRef& item, const NaturalSize& naturalSize) {
    const auto frame = [&] { return frameOf(scene, bodyOf(item)); };
    return std::visit(Overloaded{
                          [&](BodyId id) { return worldBoundsOf(scene[id], naturalSize); },
                          [&](FixtureRef ref) { return boundsOf(scene[ref].shape, frame()); },
                          [&](PointRef ref) {
                              return Bounds::around(frame().toWorld(pointsOf(scene[ref.fixture].shape)[ref.index]));
                          },
                          [&](ImageRef ref) { return imageBounds(scene[ref], frame(), naturalSize); },
                          [&](JointId id) {
                              const auto layout = layOutJoint(scene, id);
                              return layout ? Bounds::of(layout->path) : Bounds();
                          },
                          [&](InstanceId id) { return instanceBounds(scene, id, naturalSize); },
                          [](const auto& /*nowhere*/) { return Bounds(); },
                      },
                      item);
}

Bounds localBoundsOf(const Body& body) {
    Bounds bounds;
    for (const Fixture& fixture : body.fixtures) bounds.include(boundsOf(fixture.shape, Pose{}));
    return bounds.empty() ? Bounds::around({}) : bounds;
}

}  // namespace b2scene::edit
