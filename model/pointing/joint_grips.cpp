#include "model/geometry/limit_arc.h"
#include "model/motion/rounding.h"
#include "model/pointing/grips.h"

namespace b2scene::edit {
namespace {

constexpr double kCoincidence = 1e-3;  // m

/// Limits cannot cross: one stops at the other.
double keptInOrder(const Limit& limit, std::size_t index, double value) {
    return index == 0 ? std::min(value, limit.upper) : std::max(value, limit.lower);
}

double& boundOf(Limit& limit, std::size_t index) {
    return index == 0 ? limit.lower : limit.upper;
}

class JointGripList {
public:
    JointGripList(const Pose& poseA, const Pose& poseB, double reach) : a_(poseA), b_(poseB), reach_(reach) {}

    Grips take() { return std::move(grips_); }

    template <class Kind>
    void operator()(Kind& joint) {
        if constexpr (requires { joint.anchors; }) addAnchors(joint.anchors);
        if constexpr (requires { joint.localAxisA; })
            addRail(a_.toWorld(joint.anchors.a), joint.localAxisA, joint.limit);
    }

    void operator()(RevoluteJoint& joint) {
        addAnchors(joint.anchors);
        if (!joint.limit.enabled) return;
        const Vec2 pin = a_.toWorld(joint.anchors.a);
        const double zero = limitArcZero(joint, a_);
        for (const std::size_t index : {0U, 1U}) {
            const double heading = zero + boundOf(joint.limit, index);
            add(HandleRole::Limit, index, pin + direction(heading) * reach_, [=, &limit = joint.limit](Vec2 to) {
                double& bound = boundOf(limit, index);
                updateAngle(bound, bound + std::remainder(degreesOf(to - pin) - heading, 360));
                bound = keptInOrder(limit, index, bound);
            });
        }
    }

    void operator()(DistanceJoint& joint) {
        addAnchors(joint.anchors);
        const Vec2 start = a_.toWorld(joint.anchors.a);
        const Pose line{start, normalized(b_.toWorld(joint.anchors.b) - start)};
        const auto addLength = [&](std::size_t index, std::optional<double>& span, double least, double most) {
            if (!span) return;
            add(HandleRole::Length, index, line.toWorld(Vec2{*span, 0}), [=, &span](Vec2 to) {
                updateLength(*span, distance(to, start));
                span = std::max(least, std::min(*span, most));
            });
        };
        const double unbounded = std::numeric_limits<double>::infinity();
        addLength(0, joint.length, 0, unbounded);
        addLength(1, joint.minLength, 0, joint.maxLength.value_or(unbounded));
        addLength(2, joint.maxLength, joint.minLength.value_or(0), unbounded);
    }

    void operator()(PulleyJoint& joint) {
        addAnchors(joint.anchors);
        addPoint(HandleRole::PulleyWheel, 0, joint.groundAnchorA, {});
        addPoint(HandleRole::PulleyWheel, 1, joint.groundAnchorB, {});
    }

    void operator()(MotorJoint& joint) { addPoint(HandleRole::Target, 0, joint.linearOffset, a_); }

private:
    void add(HandleRole role, std::size_t index, Vec2 position, std::function<void(Vec2)> dragTo) {
        grips_.push_back({role, index, position, std::move(dragTo)});
    }

    void addPoint(HandleRole role, std::size_t index, Vec2& local, const Pose& frame) {
        add(role, index, frame.toWorld(local), [&local, frame](Vec2 to) { updateLength(local, frame.toLocal(to)); });
    }

    void addAnchors(Anchors& anchors) {
        const Vec2 onB = b_.toWorld(anchors.b);
        if (distance(a_.toWorld(anchors.a), onB) < kCoincidence) {
            add(HandleRole::Anchors, 0, onB, [&anchors, onB, a = a_, b = b_](Vec2 to) {
                if (to == onB) return;
                updateLength(anchors.a, a.toLocal(to));
                updateLength(anchors.b, b.toLocal(to));
            });
        }
        addPoint(HandleRole::Anchor, 0, anchors.a, a_);
        addPoint(HandleRole::Anchor, 1, anchors.b, b_);
    }

    void addRail(Vec2 start, Vec2& axis, Limit& limit) {
        const Pose rail{start, a_.rotate(normalized(axis))};
        add(HandleRole::Axis, 0, rail.toWorld(Vec2{reach_, 0}), [&axis, start, a = a_](Vec2 to) {
            const Vec2 aimed = a.unrotate(normalized(to - start));
            if (to != start && distance(aimed, normalized(axis)) > 1e-9) axis = roundLength(aimed);
        });
        if (!limit.enabled) return;
        for (const std::size_t index : {0U, 1U}) {
            add(HandleRole::Limit, index, rail.toWorld(Vec2{boundOf(limit, index), 0}), [=, &limit](Vec2 to) {
                double& bound = boundOf(limit, index);
                updateLength(bound, rail.toLocal(to).x);
                bound = keptInOrder(limit, index, bound);
            });
        }
    }

    Pose a_;
    Pose b_;
    double reach_;
    Grips grips_;
};

}  // namespace

Grips gripsOf(Joint& joint, const Pose& poseA, const Pose& poseB, double reach) {
    JointGripList list(poseA, poseB, reach);
    std::visit(list, joint.kind);
    return list.take();
}

}  // namespace b2scene::edit
