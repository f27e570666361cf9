#include "model/exchange/springs.h"

#include "model/base/box2d_math.h"
#include "model/compile/box2d_pieces.h"
#include "model/exchange/exact_numbers.h"

namespace b2scene::exchange {
namespace {

/// Box2D's 0 stands for a mass that nothing can move.
double inverseOf(double mass) {
    return mass > 0 ? 1 / mass : 0;
}

double inSeries(double a, double b) {
    return inverseOf(inverseOf(a) + inverseOf(b));
}

/// The masses, or for a weld the inertias, against which each version takes the frequency.
struct SprungMass {
    double inBox2D23 = 0;
    double inBox2D24 = 0;

    double ratio() const { return inBox2D23 > 0 && inBox2D24 > 0 ? inBox2D23 / inBox2D24 : 1; }
};

double inertiaAboutOrigin(const MassProperties& mass) {
    return mass.inertia + mass.mass * lowered(mass.center).LengthSquared();
}

SprungMass sprungMassOf(const Scene& scene, const CompiledScene& compiled, JointId id) {
    const JointDefinition& definition = *compiled.joint(id);
    const BodyDefinition& a = *compiled.body(definition.bodyA);
    const BodyDefinition& b = *compiled.body(definition.bodyB);
    const Joint& joint = scene[id];
    if (typeOf(joint) == JointType::Weld)
        return {inSeries(a.mass.inertia, b.mass.inertia),
                inSeries(inertiaAboutOrigin(a.mass), inertiaAboutOrigin(b.mass))};

    const Vec2 anchorA = poseOf(scene[a.id]).toWorld(anchorsOf(joint)->a);
    const Vec2 anchorB = poseOf(scene[b.id]).toWorld(anchorsOf(joint)->b);
    Vec2 axis = distance(anchorA, anchorB) > b2_linearSlop ? normalized(anchorB - anchorA) : Vec2{};
    if (const auto* wheel = std::get_if<WheelJoint>(&joint.kind))
        axis = poseOf(scene[a.id]).rotate(normalized(wheel->localAxisA));
    // Both kinds of spring act along a line through anchor B.
    const auto yield = [&](const BodyDefinition& body) {
        const double lever = cross(anchorB - poseOf(scene[body.id]).toWorld(toVec2(body.mass.center)), axis);
        return inverseOf(body.mass.mass) + inverseOf(body.mass.inertia) * lever * lever;
    };
    return {inverseOf(yield(a) + yield(b)), inSeries(a.mass.mass, b.mass.mass)};
}

double asFloat(double value) {
    return shortest(toFloat(std::min<double>(value, std::numeric_limits<float>::max())));
}

/// Stiffness is m ω², and damping 2 m ζ ω.
Spring forOtherMass(const Spring& spring, double oldOverNewMass) {
    if (std::abs(oldOverNewMass - 1) < 1e-5) return spring;
    const double factor = std::sqrt(oldOverNewMass);
    return {asFloat(spring.frequency * factor), asFloat(spring.dampingRatio * factor)};
}

}  // namespace

Spring springFromBox2D23(const Scene& scene, const CompiledScene& compiled, JointId joint) {
    return forOtherMass(*springOf(scene[joint]), sprungMassOf(scene, compiled, joint).ratio());
}

Spring springForBox2D23(const Scene& scene, const CompiledScene& compiled, JointId joint) {
    const Spring& spring = *springOf(scene[joint]);
    if (!spring.pulls()) return {};
    const SprungMass mass = sprungMassOf(scene, compiled, joint);
    if (spring.inHertz()) return forOtherMass(spring, 1 / mass.ratio());
    const double sprung = mass.inBox2D23 > 0 ? mass.inBox2D23 : 1;  // where nothing can move, any will do
    const double omega = std::sqrt(spring.stiffness / sprung);
    return {asFloat(omega / (2 * std::numbers::pi)), asFloat(spring.damping / (2 * sprung * omega))};
}

Spring springAsStiffness(const Scene& scene, const CompiledScene& compiled, JointId joint) {
    const Spring& spring = *springOf(scene[joint]);
    if (!spring.inHertz()) return spring;
    const double mass = sprungMassOf(scene, compiled, joint).inBox2D24;
    const double omega = 2 * std::numbers::pi * spring.frequency;
    return {.stiffness = asFloat(mass * omega * omega), .damping = asFloat(2 * mass * spring.dampingRatio * omega)};
}

}  // namespace b2scene::exchange
