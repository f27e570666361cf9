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

Bounds localBoundsOf(const Body& body) {
    Bounds bounds;
    for (const Fixture& fixture : body.fixtures) bounds.include(boundsOf(fixture.shape, Pose{}));
    return bounds.empty() ? Bounds::around({}) : bounds;
}

}  // namespace b2scene::edit
