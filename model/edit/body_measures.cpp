#include "model/edit/body_measures.h"

#include "model/base/box2d_math.h"
#include "model/compile/body_compiler.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene::edit {

MassData massOf(const Scene& scene, BodyId body) {
    Problems listedElsewhere;
    const MassProperties mass = compileBody(scene, body, Matrix(), nullptr, listedElsewhere).mass;
    return {mass.mass, fromBox2D(mass.center), mass.inertia};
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
    for (const Image& image : body.images) bounds.include(worldBoundsOf(image, frame, naturalSize));
    return bounds.empty() ? Bounds::around(body.position) : bounds;
}

Bounds worldBoundsOf(const Image& image, const Pose& frame, const NaturalSize& naturalSize) {
    return boundsOf(Box{sizeOf(image, naturalSize).value_or(Vec2{}), image.center, image.angle}, frame);
}

Bounds localBoundsOf(const Body& body) {
    Bounds bounds;
    for (const Fixture& fixture : body.fixtures) bounds.include(boundsOf(fixture.shape, Pose{}));
    return bounds.empty() ? Bounds::around({}) : bounds;
}

}  // namespace b2scene::edit
