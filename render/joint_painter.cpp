#include "render/joint_painter.h"

#include "model/geometry/joint_layout.h"
#include "model/geometry/limit_arc.h"
#include "model/scene/layers.h"

namespace b2scene::render {
namespace {

class JointPainter {
public:
    JointPainter(Canvas& canvas, const JointLayout& layout, JointDetail detail)
        : canvas_(canvas),
          layout_(layout),
          a_(layout.path.front()),
          b_(layout.path.back()),
          selected_(detail == JointDetail::Selected),
          color_(selected_ ? theme::kSelection : theme::kJoint) {}

    void operator()(const RevoluteJoint& joint) const {
        gap();
        if (joint.limit.enabled) limitArc(joint);
        pin(b_, Marker::Dot);
        if (joint.motor.enabled) turningArrow();
    }

    void operator()(const PrismaticJoint& joint) const {
        rail(joint.localAxisA, joint.limit);
        canvas_.box({b_, axis(joint.localAxisA)}, Vec2{14, 8} * pixel(), {theme::kCanvas}, line());
    }

    void operator()(const DistanceJoint& joint) const {
        if (joint.spring.pulls()) {
            coil(a_, b_);
        } else {
            canvas_.line(a_, b_, joint.isRigid() ? Stroke{color_, 2} : dashed());
        }
        const double heading = degreesOf(b_ - a_);
        for (const auto bound : {joint.minLength, joint.maxLength}) {
            if (selected_ && bound) canvas_.arc(a_, *bound, heading - 12, heading + 12, line());
        }
        dots();
    }

    void operator()(const WheelJoint& joint) const {
        rail(joint.localAxisA, joint.limit);
        if (joint.spring.pulls()) coil(b_, b_ + axis(joint.localAxisA) * (pixel() * 30));
        pin(b_, Marker::Dot);
        canvas_.marker(b_, Marker::Dot, 3, {color_});
        if (joint.motor.enabled) turningArrow();
    }

    void operator()(const WeldJoint& /*joint*/) const {
        gap();
        canvas_.box({b_, layout_.poseB.xAxis}, Vec2{8, 8} * pixel(), {color_}, {theme::kCanvas, 1});
    }

    void operator()(const PulleyJoint& joint) const {
        canvas_.path(layout_.path, line());
        for (const Vec2 wheel : {joint.groundAnchorA, joint.groundAnchorB})
            canvas_.marker(wheel, Marker::Dot, 14, {theme::kCanvas}, line());
        dots();
    }

    void operator()(const GearJoint& /*joint*/) const {
        canvas_.line(a_, b_, dashed());
        const Vec2 middle = midpoint(a_, b_);
        for (int spoke = 0; spoke < 4; ++spoke)
            canvas_.box(Pose::at(middle, spoke * 45), Vec2{16, 3} * pixel(), {color_});
        canvas_.marker(middle, Marker::Dot, 11, {theme::kCanvas}, {color_, 2.5});
    }

    void operator()(const FrictionJoint& /*joint*/) const {
        gap();
        pin(b_, Marker::Diamond);
    }

    void operator()(const MotorJoint& /*joint*/) const {
        canvas_.arrow(b_, a_, dashed());
        canvas_.marker(a_, Marker::Dot, 12, {}, line());
        for (const Vec2 arm : {Vec2{9, 0}, Vec2{0, 9}})
            canvas_.line(a_ - arm * pixel(), a_ + arm * pixel(), {color_, 1});
    }

    void bodies() const {
        const Stroke faint{color_.withOpacity(0.5), 1, Pattern::Dashed};
        for (const auto& [origin, anchor, label] :
             {std::tuple(layout_.poseA.origin, a_, "A"), std::tuple(layout_.poseB.origin, b_, "B")}) {
            canvas_.line(origin, anchor, faint);
            canvas_.text(canvas_.camera().toScreen(origin) + QPointF(label[0] == 'A' ? -14 : 14, 14), label,
                         theme::kText, Qt::AlignCenter, theme::kCanvas.withOpacity(0.8));
        }
    }

private:
    /// From afar, symbols of their full size would bury the bodies.
    double shrink() const { return selected_ ? 1 : std::clamp(canvas_.camera().scale / 30, 0.4, 1.0); }
    double pixel() const { return canvas_.camera().metres(shrink()); }
    Stroke line() const { return {color_}; }
    Stroke dashed() const { return {color_, 1.5, Pattern::Dashed}; }
    Vec2 axis(Vec2 local) const { return layout_.poseA.rotate(normalized(local)); }

    void pin(Vec2 at, Marker kind) const { canvas_.marker(at, kind, 8 * shrink(), {theme::kCanvas}, line()); }

    void dots() const {
        for (const Vec2 end : {a_, b_}) canvas_.marker(end, Marker::Dot, 6 * shrink(), {color_});
    }

    /// Anchors that should coincide but do not.
    void gap() const {
        if (distance(a_, b_) < 3 * pixel()) return;
        canvas_.line(a_, b_, dashed());
        dots();
    }

    void turningArrow() const {
        const double radius = 9 * pixel();
        canvas_.arc(b_, radius, 200, 310, {color_, 1.2});
        canvas_.arrow(b_ + direction(310) * radius, b_ + direction(355) * radius, {color_, 1.2});
    }

    void coil(Vec2 from, Vec2 to) const {
        constexpr int kBends = 8;
        const double span = distance(from, to);
        Points points{{}, {span * 0.2, 0}};
        for (int i = 0; i < kBends; ++i)
            points.push_back({span * (0.2 + 0.6 * (i + 0.5) / kBends), (i % 2 == 0 ? 4 : -4) * pixel()});
        points.insert(points.end(), {{span * 0.8, 0}, {span, 0}});
        canvas_.path(points, {color_, 1.2}, {from, normalized(to - from)});
    }

    void rail(Vec2 localAxis, const Limit& limit) const {
        const Pose frame{a_, axis(localAxis)};
        if (selected_) canvas_.arrow(a_, frame.toWorld(Vec2{kJointHandleReach * pixel(), 0}), {color_, 1});
        if (!limit.enabled) {
            const double travel = frame.toLocal(b_).x;
            canvas_.path(std::array{Vec2{std::min(0.0, travel) - 24 * pixel(), 0},
                                    Vec2{std::max(0.0, travel) + 24 * pixel(), 0}},
                         {color_, 1, Pattern::Dashed}, frame);
            return;
        }
        canvas_.path(std::array{Vec2{limit.lower, 0}, Vec2{limit.upper, 0}}, line(), frame);
        for (const double end : {limit.lower, limit.upper})
            canvas_.path(std::array{Vec2{end, -5 * pixel()}, Vec2{end, 5 * pixel()}}, line(), frame);
    }

    void limitArc(const RevoluteJoint& joint) const {
        const double radius = (selected_ ? kJointHandleReach : 14) * pixel();
        const double zero = limitArcZero(joint, layout_.poseA);
        const Stroke thin{color_.withOpacity(0.8), 1};
        canvas_.arc(a_, radius, zero + joint.limit.lower, zero + joint.limit.upper, thin);
        for (const double end : {joint.limit.lower, joint.limit.upper})
            canvas_.line(a_, a_ + direction(zero + end) * radius, thin);
    }

    Canvas& canvas_;
    const JointLayout& layout_;
    Vec2 a_;
    Vec2 b_;
    bool selected_;
    Color color_;
};

}  // namespace

void paintJoint(Canvas& canvas, const SceneView& view, JointId id, JointDetail detail) {
    const auto layout = layOutJoint(view.scene, id, [&view](BodyId body) { return view.poseOf(body); });
    if (!layout || (isHidden(view.scene, layout->bodyA) && isHidden(view.scene, layout->bodyB))) return;
    if (detail == JointDetail::Distant) return canvas.path(layout->path, {theme::kJoint, 1});
    const JointPainter painter(canvas, *layout, detail);
    if (detail == JointDetail::Selected) painter.bodies();
    // Not to a static body, whose origin may be anywhere in the level.
    for (const auto& [body, anchor] :
         {std::pair(layout->bodyA, layout->path.front()), std::pair(layout->bodyB, layout->path.back())}) {
        if (view.scene[body].type != BodyType::Static)
            canvas.line(view.poseOf(body).origin, anchor, {theme::kJoint.withOpacity(0.35), 1});
    }
    std::visit(painter, view.scene[id].kind);
}

}  // namespace b2scene::render
