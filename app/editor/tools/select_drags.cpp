// The drags of SelectTool. Each update previews one edit of the scene as it was when the drag began.
#include "app/editor/tools/select_tool.h"
#include "app/editor/widgets/qt_text.h"
#include "model/edit/bodies.h"
#include "model/edit/transform.h"
#include "model/geometry/joint_layout.h"
#include "model/geometry/limit_arc.h"
#include "model/geometry/shape_geometry.h"
#include "model/motion/rounding.h"
#include "model/pointing/picking.h"

namespace b2scene::editor {
namespace {

/// One number goes along the main direction of the drag; two are x and y.
Vec2 typedOffset(const std::vector<double>& typed, Vec2 dragged) {
    if (typed.size() > 1) return {typed[0], typed[1]};
    return normalized(constrainDirection(dragged, 90)) * typed[0];
}

/// The numbers that the handle sets.
QString describeSize(const Scene& scene, const edit::Handle& handle) {
    if (const auto* fixture = std::get_if<FixtureRef>(&handle.item)) {
        const Shape& shape = scene[*fixture].shape;
        if (const auto* box = std::get_if<Box>(&shape))
            return Workbench::tr("%1 × %2 m").arg(showNumber(box->size.x), showNumber(box->size.y));
        if (const auto* circle = std::get_if<Circle>(&shape))
            return Workbench::tr("radius %1 m").arg(showNumber(circle->radius));
    }
    const auto* joint = std::get_if<JointId>(&handle.item);
    const auto* hinge =
        joint && handle.role == edit::HandleRole::Limit ? std::get_if<RevoluteJoint>(&scene[*joint].kind) : nullptr;
    return hinge ? Workbench::tr("%1° to %2°").arg(showNumber(hinge->limit.lower), showNumber(hinge->limit.upper))
                 : QString();
}

/// Each keeps its sign, and gets the size of the one that changes more.
Vec2 inProportion(Vec2 factors) {
    const double size = std::abs(std::abs(factors.x - 1) > std::abs(factors.y - 1) ? factors.x : factors.y);
    return {std::copysign(size, factors.x), std::copysign(size, factors.y)};
}

bool hasCentredOrigin(const Body& body) {
    return body.fixtures.size() == 1 && length(boundsOf(body.fixtures[0].shape, {}).center()) < 1e-3;
}

}  // namespace

void SelectTool::show(Transform transform) {
    constexpr std::size_t kMostLiveItems = 2000;  // editing them takes about one frame
    const Selection& selection = document().selection();
    if (selection.size() <= kMostLiveItems && withContents(scene(), selection).size() <= kMostLiveItems)
        return document().preview(transform.edit);
    if (!ghost_) ghost_.emplace(document(), grips().bounds(), bench().viewport().camera().visible());
    ghostly_ = std::move(transform);
}

std::function<void(const Pointer&)> SelectTool::commitAs(const QString& text) {
    return [this, text](const Pointer& /*pointer*/) {
        if (!ghost_) return document().commitPreview(text);
        bench().workspace().edit(text, ghostly_.edit);
    };
}

DragTool::Drag SelectTool::bandDrag(const Pointer& pressed) {
    return {tr("Release to select what the band touches. Shift or Ctrl adds to the selection."),
            [=, this](const Pointer& pointer, const Typed& /*typed*/) {
                band_ = Bounds::between(pressed.world, pointer.world);
                return QString();
            },
            [this](const Pointer& pointer) {
                Selection found = Picker(scene(), document().index()).within(*band_, document().selection());
                if (pointer.addsToSelection())
                    found.insert(document().selection().begin(), document().selection().end());
                for (const PointRef point : selected<PointRef>(found)) found.erase(point.fixture);
                document().select(std::move(found));
            }};
}

DragTool::Drag SelectTool::moveDrag(const Pointer& pressed) {
    const Vec2 grip = gripOf(scene(), document().index(), document().selection(), pressed.world);
    return {
        tr("Shift holds the direction. Ctrl toggles snapping. Type a distance, or x and y, and press Enter. Esc "
           "cancels."),
        [=, this](const Pointer& pointer, const Typed& typed) {
            const Selection& selection = document().selection();
            const Vec2 dragged = pointer.world - pressed.world;
            Vec2 offset = typed.empty() ? snap(pointer, grip + dragged, selection) - grip : typedOffset(typed, dragged);
            if (typed.empty() && pointer.constrains()) offset = constrainDirection(offset, 45);
            show({Affine::shift(offset),
                  [=, this](const Scene& original) { return edit::move(original, document().selection(), offset); }});
            return tr("x %1   y %2 m").arg(metres(offset.x), metres(offset.y));
        },
        commitAs(tr("Move"))};
}

DragTool::Drag SelectTool::rotateDrag(const Pointer& pressed, Vec2 pivot) {
    const Selection& selection = document().selection();
    // One body or instance snaps to round angles, and not by round amounts.
    double start = 0;
    if (selection.size() == 1 && hasSelected<BodyId>(selection))
        start = scene()[std::get<BodyId>(*selection.begin())].angle;
    if (selection.size() == 1 && hasSelected<InstanceId>(selection))
        start = scene()[std::get<InstanceId>(*selection.begin())].angle;
    return {tr("Ctrl toggles snapping. Type degrees, counter-clockwise, and press Enter. Esc cancels."),
            [=, this](const Pointer& pointer, const Typed& typed) {
                const double turned =
                    std::remainder(degreesOf(pointer.world - pivot) - degreesOf(pressed.world - pivot), 360);
                const double degrees = typed.empty() ? snapAngle(pointer, start + turned) - start : typed[0];
                show({Affine::toWorld(Pose::at({}, degrees)).about(pivot), [=, this](const Scene& original) {
                          return edit::rotate(original, document().selection(), pivot, degrees);
                      }});
                return showNumber(edit::roundAngle(start + degrees)) + "°";
            },
            commitAs(tr("Rotate"))};
}

DragTool::Drag SelectTool::scaleDrag(const Pointer& pressed, const Grips& grips, Vec2 side) {
    const Bounds bounds = grips.bounds();
    const Vec2 half{side.x * bounds.size().x / 2, side.y * bounds.size().y / 2};
    return {
        tr("Shift keeps the proportions. Alt scales about the middle. Type a factor and press Enter. Esc cancels."),
        [=, this](const Pointer& pointer, const Typed& typed) {
            const Vec2 corner = bounds.center() + half;
            const Vec2 pivot = pointer.modifiers.testFlag(Qt::AltModifier) ? bounds.center() : bounds.center() - half;
            const Vec2 target = snap(pointer, corner + pointer.world - pressed.world, document().selection());
            const auto factorAlong = [&](double Vec2::*axis, std::size_t typedIndex) {
                if (half.*axis == 0) return 1.0;
                return typed.empty() ? (target - pivot).*axis / (corner - pivot).*axis
                                     : typed[std::min(typedIndex, typed.size() - 1)];
            };
            Vec2 factors{factorAlong(&Vec2::x, 0), factorAlong(&Vec2::y, 1)};
            if (pointer.constrains())
                factors.x = factors.y = std::abs(factors.x - 1) > std::abs(factors.y - 1) ? factors.x : factors.y;
            if (hasSelected<InstanceId>(document().selection())) factors = inProportion(factors);
            // On the way through zero, the last size stays.
            if (std::abs(factors.x * factors.y) < 1e-6) return QString();
            show({Affine::stretch(factors).about(pivot), [=, this](const Scene& original) {
                      return edit::scale(original, document().selection(), pivot, factors, naturalSizeIn(document()));
                  }});
            return tr("%1 × %2 m")
                .arg(metres(std::abs(bounds.size().x * factors.x)), metres(std::abs(bounds.size().y * factors.y)));
        },
        commitAs(tr("Scale"))};
}

DragTool::Drag SelectTool::handleDrag(const Pointer& pressed, const edit::Handle& handle,
                                      const edit::HandleOptions& options) {
    const auto body = bodyOf(handle.item);
    const bool keepsOriginCentred = body && handle.role != edit::HandleRole::Waypoint &&
                                    hasSelected<BodyId>(document().selection()) && hasCentredOrigin(scene()[*body]);
    return {tr("Ctrl toggles snapping. Type a distance, or x and y, and press Enter. Esc cancels."),
            [=, this](const Pointer& pointer, const Typed& typed) {
                const Vec2 dragged = pointer.world - pressed.world;
                const Vec2 target = typed.empty() ? handleTarget(pointer, handle, handle.position + dragged)
                                                  : handle.position + typedOffset(typed, dragged);
                document().preview(
                    [&](const Scene& original) { return edit::dragHandle(original, handle, target, options); });
                return describeSize(scene(), handle);
            },
            [=, this](const Pointer& /*pointer*/) {
                // Applied on top of the preview, so both are one step.
                document().apply(tr("Reshape"),
                                 keepsOriginCentred ? edit::centerOrigins(scene(), document().selection()) : Change());
            }};
}

Vec2 SelectTool::handleTarget(const Pointer& pointer, const edit::Handle& handle, Vec2 wanted) {
    using edit::HandleRole;
    const auto* id = std::get_if<JointId>(&handle.item);
    const auto* hinge = id ? std::get_if<RevoluteJoint>(&scene()[*id].kind) : nullptr;
    if (handle.role != HandleRole::Axis && (handle.role != HandleRole::Limit || !hinge))
        return snap(pointer, wanted, {handle.item});

    // These two turn about the anchor, so it is their angle that snaps.
    const JointLayout layout = *layOutJoint(scene(), *id);
    const double zero = hinge ? limitArcZero(*hinge, layout.poseA) : 0;
    const Vec2 arm = wanted - layout.path.front();
    return layout.path.front() + direction(zero + snapAngle(pointer, degreesOf(arm) - zero)) * length(arm);
}

}  // namespace b2scene::editor
