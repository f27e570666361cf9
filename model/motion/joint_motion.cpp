#include "model/motion/joint_motion.h"

#include "model/motion/rounding.h"

namespace b2scene::edit {
namespace {

class JointMover {
public:
    explicit JointMover(const JointMotion& how)
        : motion_(how.motion),
          a_(how.a),
          b_(how.b),
          selected_(how.selected),
          whole_(selected_ || (a_.moves && b_.moves)),
          carried_(whole_ || hangingEnd().moves),
          reversed_(carried_ && motion_.map.mirrors()) {}

    double operator()(RevoluteJoint& joint) const {
        movePin(joint.anchors);
        // Turning one body poses the joint within its limits; turning the joint alone turns the limits.
        if (motion_.map.mirrors()) keepAngle(joint.referenceAngle);
        if (selected_ && !a_.moves && !b_.moves) updateAngle(joint.referenceAngle, joint.referenceAngle + motion_.turn);
        if (!reversed_) return 1;
        joint.limit = {joint.limit.enabled, 0 - joint.limit.upper, 0 - joint.limit.lower};
        joint.motor.speed = 0 - joint.motor.speed;
        return -1;
    }

    double operator()(PrismaticJoint& joint) const {
        movePin(joint.anchors);
        keepAngle(joint.referenceAngle);
        return moveAxis(joint.localAxisA, joint.limit, carried_);
    }

    double operator()(WheelJoint& joint) const {
        movePin(joint.anchors);
        moveAxis(joint.localAxisA, joint.limit, selected_ || a_.moves);
        if (reversed_) joint.motor.speed = 0 - joint.motor.speed;
        return 1;
    }

    double operator()(WeldJoint& joint) const {
        movePin(joint.anchors);
        keepAngle(joint.referenceAngle);
        return 1;
    }

    double operator()(FrictionJoint& joint) const {
        movePin(joint.anchors);
        return 1;
    }

    double operator()(DistanceJoint& joint) const {
        const Vec2 before = poseOf(b_.before).toWorld(joint.anchors.b) - poseOf(a_.before).toWorld(joint.anchors.a);
        moveEnds(joint.anchors);
        const Vec2 after = poseOf(b_.after).toWorld(joint.anchors.b) - poseOf(a_.after).toWorld(joint.anchors.a);
        for (auto* span : {&joint.length, &joint.minLength, &joint.maxLength}) fitLength(*span, before, after);
        if (joint.minLength && joint.maxLength && !whole_) joint.minLength = std::min(joint.minLength, joint.maxLength);
        return 1;
    }

    double operator()(PulleyJoint& joint) const {
        moveRope(a_, joint.anchors.a, joint.groundAnchorA, joint.lengthA);
        moveRope(b_, joint.anchors.b, joint.groundAnchorB, joint.lengthB);
        return 1;
    }

    double operator()(MotorJoint& joint) const {
        movePoint(joint.linearOffset, a_, selected_ || b_.moves);
        keepAngle(joint.angularOffset);
        return 1;
    }

    double operator()(GearJoint& /*hasNoPlace*/) const { return 1; }

private:
    const MovedEnd& hangingEnd() const {
        return a_.before.type == BodyType::Dynamic && b_.before.type != BodyType::Dynamic ? a_ : b_;
    }

    Motion motionAt(const MovedEnd& end) const { return {motion_.map, motion_.turn + end.extraTurn}; }

    /// From an end's old frame to its new one, for what goes with the motion or else stays where it is in the world.
    Affine frameChange(const MovedEnd& end, bool goes) const {
        if (goes == end.moves) return goes ? motionAt(end).within(end.before) : Affine{};
        return Affine::toWorld(poseOf(end.before))
            .then(goes ? motion_.map : Affine{})
            .then(Affine::toLocal(poseOf(end.after)));
    }

    void movePoint(Vec2& local, const MovedEnd& end, bool goes) const {
        updateLength(local, frameChange(end, goes)(local));
    }

    void movePin(Anchors& anchors) const {
        movePoint(anchors.a, a_, carried_);
        movePoint(anchors.b, b_, carried_);
    }

    void moveEnds(Anchors& anchors) const {
        movePoint(anchors.a, a_, selected_ || a_.moves);
        movePoint(anchors.b, b_, selected_ || b_.moves);
    }

    void moveRope(const MovedEnd& end, Vec2& anchor, Vec2& wheel, std::optional<double>& span) const {
        const Vec2 before = wheel - poseOf(end.before).toWorld(anchor);
        movePoint(anchor, end, selected_ || end.moves);
        if (whole_) updateLength(wheel, motion_.map(wheel));
        fitLength(span, before, wheel - poseOf(end.after).toWorld(anchor));
    }

    /// A length grows with the whole joint. If one end moves, only a length that was as drawn follows it.
    void fitLength(std::optional<double>& span, Vec2 before, Vec2 after) const {
        if (!span) return;
        if (whole_) {
            updateLength(*span, *span * motion_.map.factorAlong(before));
        } else if (std::abs(*span - length(before)) < 1e-3) {
            updateLength(*span, *span + length(after) - length(before));
        }
    }

    /// Keeps how far the bodies are turned from their reference.
    void keepAngle(double& reference) const {
        const auto angleAfter = [this](const MovedEnd& end) {
            return end.moves ? motionAt(end).angleAfter(end.before) : end.before.angle;
        };
        const double turned = b_.before.angle - a_.before.angle - reference;
        updateAngle(reference, angleAfter(b_) - angleAfter(a_) - (reversed_ ? -turned : turned));
    }

    double moveAxis(Vec2& axis, Limit& limit, bool goes) const {
        const Affine change = frameChange(a_, goes);
        const double factor = change.factorAlong(axis);
        updateLength(axis, change.ofVector(axis) / factor);
        updateLength(limit.lower, limit.lower * factor);
        updateLength(limit.upper, limit.upper * factor);
        return factor;
    }

    const Motion& motion_;
    const MovedEnd& a_;
    const MovedEnd& b_;
    bool selected_;
    bool whole_;
    bool carried_;  // whether a pin goes with the motion
    bool reversed_;
};

}  // namespace

double applyMotion(Joint& joint, const JointMotion& motion) {
    return std::visit(JointMover(motion), joint.kind);
}

double carry(Joint& joint, const Motion& motion) {
    static const Body anywhere;
    const MovedEnd end{anywhere, anywhere, true};
    return applyMotion(joint, {motion, end, end});
}

void adaptGear(GearJoint& gear, const JointFactors& factors) {
    const auto factorOf = [&](const std::string& name) { return factors.contains(name) ? factors.at(name) : 1; };
    updateRatio(gear.ratio, gear.ratio * factorOf(gear.joint1) / factorOf(gear.joint2));
}

bool reversesKeys(const Joint& joint, double factor) {
    const auto* hinge = std::get_if<RevoluteJoint>(&joint.kind);
    return factor < 0 && hinge && hinge->limit.enabled;
}

bool reversesRules(const Joint& joint, double factor, const Motion& motion) {
    return typeOf(joint) == JointType::Wheel ? motion.map.mirrors()
                                             : factor < 0 && typeOf(joint) == JointType::Revolute;
}

}  // namespace b2scene::edit
