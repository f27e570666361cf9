#include "model/edit/joints.h"

#include "model/base/refusal.h"
#include "model/edit/body_measures.h"
#include "model/edit/naming.h"
#include "model/edit/removal.h"
#include "model/edit/targets.h"
#include "model/motion/rounding.h"

namespace b2scene::edit {
namespace {

/// Makes each kind of joint at rest as drawn. Limits and motors start off, with values that work once they are on.
class JointMaker {
public:
    JointMaker(const Scene& scene, const NewJoint& wish)
        : a_(scene[wish.bodyA]),
          b_(scene[wish.bodyB]),
          massA_(massOf(scene, wish.bodyA).mass),
          massB_(massOf(scene, wish.bodyB).mass),
          onA_(hasTwoAnchors(wish.type) ? wish.anchorA : wish.anchorB),
          onB_(wish.anchorB),
          axis_(wish.axis == Vec2{} ? std::nullopt : wish.axis) {}

    JointKind operator()(const RevoluteJoint& /*blank*/) const {
        return RevoluteJoint{anchors(), angle(), {false, -45, 45}, {false, 0, tidy(5 * weight() * lever())}};
    }
    JointKind operator()(const PrismaticJoint& /*blank*/) const {
        return PrismaticJoint{anchors(), axisOr({1, 0}), angle(), {false, -1, 1}, {false, 0, tidy(5 * weight())}};
    }
    JointKind operator()(const DistanceJoint& /*blank*/) const { return DistanceJoint{anchors()}; }
    JointKind operator()(const WheelJoint& /*blank*/) const {
        const double torque = std::max(weight(), (massA_ + massB_) * kGravity) * lever() / 2;
        return WheelJoint{anchors(), axisOr({0, 1}), {false, -0.25, 0.25}, {false, 0, tidy(torque)}, suspension()};
    }
    JointKind operator()(const WeldJoint& /*blank*/) const { return WeldJoint{anchors(), angle()}; }
    JointKind operator()(const PulleyJoint& /*blank*/) const {
        const double height = std::max(onA_.y, onB_.y) + 2;
        return PulleyJoint{anchors(), roundLength(Vec2{onA_.x, height}), roundLength(Vec2{onB_.x, height})};
    }
    JointKind operator()(const GearJoint& blank) const { return blank; }
    JointKind operator()(const FrictionJoint& /*blank*/) const {
        return FrictionJoint{anchors(), tidy(weight() / 2), tidy(weight() * lever() / 4)};
    }
    JointKind operator()(const MotorJoint& /*blank*/) const {
        return MotorJoint{roundLength(poseOf(a_).toLocal(b_.position)), angle(), tidy(10 * weight()),
                          tidy(10 * weight() * lever())};
    }

private:
    static constexpr double kGravity = 10;  // m/s²; a scale for forces, also in a scene without gravity

    static double tidy(double value) { return roundToDigits(value, 2); }

    Anchors anchors() const { return {roundLength(poseOf(a_).toLocal(onA_)), roundLength(poseOf(b_).toLocal(onB_))}; }
    Vec2 axisOr(Vec2 usual) const { return roundLength(poseOf(a_).unrotate(normalized(axis_.value_or(usual)))); }

    double angle() const {
        double reference = b_.angle;
        updateAngle(reference, b_.angle - a_.angle);
        return reference;
    }

    const Body& hanging() const { return massB_ == 0 && massA_ > 0 ? a_ : b_; }
    double weight() const {
        const double mass = massB_ > 0 ? massB_ : massA_;
        return (mass > 0 ? mass : 1) * kGravity;
    }

    /// From the anchor to the far side of what hangs on it.
    double lever() const {
        const Bounds bounds = localBoundsOf(hanging());
        const double toMiddle = distance(poseOf(hanging()).toLocal(onB_), bounds.center());
        return std::max(0.1, toMiddle + std::max(bounds.size().x, bounds.size().y) / 2);
    }

    /// Box2D sets a spring by the lighter body, so a heavy chassis would sink on light wheels. This one lets half of
    /// the chassis swing at about 2 Hz.
    Spring suspension() const {
        const double load = massB_ > 0 ? std::sqrt((massA_ + massB_) / (2 * massB_)) : 1;
        return {.frequency = tidy(std::clamp(2 * load, 4.0, 30.0)),
                .dampingRatio = tidy(std::clamp(0.5 * load, 0.7, 8.0))};
    }

    const Body& a_;
    const Body& b_;
    double massA_;
    double massB_;
    Vec2 onA_;
    Vec2 onB_;
    std::optional<Vec2> axis_;
};

/// Bodies that share a pin usually overlap. Those that are tied from afar should still meet.
bool collidesByDefault(JointType type) {
    return hasTwoAnchors(type) || type == JointType::Friction || type == JointType::Motor;
}

Edited addNamed(const Scene& scene, Joint joint) {
    const std::string_view stem = kJointTypeKeys.at(joint.kind.index());
    joint.name = freeNamesIn(scene.joints()).numbered(std::string(stem));
    SceneEdit edit(scene);
    const JointId id = edit.add(std::move(joint));
    return {edit.finish(), {id}};
}

JointId axleOf(const Scene& scene, BodyId body) {
    for (const JointId id : jointsOn(scene, {body})) {
        if (canBeGeared(typeOf(scene[id])) && scene[id].bodyB == scene[body].name) return id;
    }
    throw Refusal(concat("A gear couples two joints. First hang ", quote(scene[body].name),
                         " on a revolute or prismatic joint, as its body B."));
}

std::array<BodyId, 2> gearedEnds(const Scene& scene, JointId id) {
    const auto ends = scene.contains(id) ? endsOf(scene, scene[id]) : std::nullopt;
    if (!ends || !canBeGeared(typeOf(scene[id]))) throw Refusal("A gear couples two revolute or prismatic joints.");
    if (scene[ends->back()].type != BodyType::Dynamic)
        throw Refusal(concat("A gear can only drive dynamic bodies, and ", quote(scene[id].bodyB), " is not one."));
    return *ends;
}

/// How far a gear's teeth travel for each radian or metre of a joint. A rack's sign is by its side of the other body.
double pitchOf(const Scene& scene, JointId id, const Body& other) {
    const auto [base, driven] = gearedEnds(scene, id);
    const Bounds bounds = localBoundsOf(scene[driven]);
    if (const auto* rack = std::get_if<PrismaticJoint>(&scene[id].kind)) {
        const Vec2 toRack = poseOf(scene[driven]).toWorld(bounds.center()) - other.position;
        return cross(toRack, poseOf(scene[base]).rotate(rack->localAxisA)) > 0 ? -1 : 1;
    }
    const double radius = std::min(bounds.size().x, bounds.size().y) / 2;
    return radius > 0 ? radius : 1;
}

template <class Kind>
constexpr bool kSlides = requires(Kind kind) {
    kind.localAxisA;
};
template <class Kind>
constexpr bool kHasTurningMotor = std::is_same_v<Kind, RevoluteJoint> || std::is_same_v<Kind, WheelJoint>;

template <class Old, class New>
void keepWhatApplies(const Old& old, New& made) {
    if constexpr (requires { made.referenceAngle = old.referenceAngle; }) made.referenceAngle = old.referenceAngle;
    if constexpr (kHasTurningMotor<Old> && kHasTurningMotor<New>) made.motor = old.motor;
    if constexpr (kSlides<Old> && kSlides<New>) {
        made.localAxisA = old.localAxisA;
        made.limit = old.limit;
    }
    if constexpr (requires { made.spring = old.spring; }) {
        if (old.spring.frequency > 0) made.spring = old.spring;
    }
}

JointKind convertedKind(const Scene& scene, const Joint& joint, JointType type) {
    JointKind kind = defaultJointKind(type);
    if (const auto ends = endsOf(scene, joint)) {
        const auto [a, b] = *ends;
        const Anchors* anchors = anchorsOf(joint);
        const Vec2 onB = poseOf(scene[b]).toWorld(anchors ? anchors->b : Vec2{});
        const Vec2 onA = anchors ? poseOf(scene[a]).toWorld(anchors->a) : onB;
        kind = std::visit(JointMaker(scene, {type, a, b, onA, onB}), kind);
    }
    std::visit([](const auto& old, auto& made) { keepWhatApplies(old, made); }, joint.kind, kind);

    // Anchors that may lie apart would jerk the bodies together as a pin. The new ones meet at anchor B.
    const bool slid = typeOf(joint) == JointType::Prismatic || typeOf(joint) == JointType::Wheel;
    const bool slides = type == JointType::Prismatic || type == JointType::Wheel;
    const bool mayLieApart = hasTwoAnchors(typeOf(joint)) || typeOf(joint) == JointType::Friction || (slid && !slides);
    Joint converted{.kind = kind};
    if (anchorsOf(joint) && anchorsOf(converted) && (hasTwoAnchors(type) || !mayLieApart))
        *anchorsOf(converted) = *anchorsOf(joint);
    return converted.kind;
}

}  // namespace

Edited addJoint(const Scene& scene, const NewJoint& joint) {
    if (!scene.contains(joint.bodyA) || !scene.contains(joint.bodyB)) throw Refusal("That body no longer exists.");
    if (joint.bodyA == joint.bodyB) throw Refusal("A joint needs two different bodies.");
    if (joint.type == JointType::Gear) return addGear(scene, axleOf(scene, joint.bodyA), axleOf(scene, joint.bodyB));
    return addNamed(scene, {.kind = std::visit(JointMaker(scene, joint), defaultJointKind(joint.type)),
                            .bodyA = scene[joint.bodyA].name,
                            .bodyB = scene[joint.bodyB].name,
                            .collideConnected = collidesByDefault(joint.type)});
}

Edited addGear(const Scene& scene, JointId first, JointId second) {
    const BodyId firstBody = gearedEnds(scene, first).back();
    const BodyId secondBody = gearedEnds(scene, second).back();
    if (firstBody == secondBody) throw Refusal("A gear needs joints that drive two different bodies.");
    const double ratio = pitchOf(scene, second, scene[firstBody]) / pitchOf(scene, first, scene[secondBody]);
    return addNamed(scene, {.kind = GearJoint{scene[first].name, scene[second].name, roundToDigits(ratio, 4)}});
}

Change changeJointType(const Scene& scene, const Selection& selection, JointType type) {
    SceneEdit edit(scene);
    std::set<JointId> changed;
    for (const JointId id : targetsOf(scene, selection).joints) {
        const Joint& joint = scene[id];
        if (typeOf(joint) == type) continue;
        if (type == JointType::Gear || typeOf(joint) == JointType::Gear)
            throw Refusal("A gear couples joints, not bodies, so no other type can become one or come from one.");
        edit[id].kind = convertedKind(scene, joint, type);
        changed.insert(id);
        if (motorOf(edit[id]) || joint.name.empty()) continue;
        std::erase_if(edit.settings().controls, [&](const Control& control) { return control.joint == joint.name; });
        std::erase_if(edit.settings().rules, [&](const Rule& rule) { return rule.joint == joint.name; });
    }
    if (!canBeGeared(type)) removeJoints(edit, gearsOn(scene, changed));
    return edit.finish();
}

}  // namespace b2scene::edit
