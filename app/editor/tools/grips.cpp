#include "app/editor/tools/grips.h"

#include "model/edit/targets.h"
#include "model/edit/transform.h"
#include "model/geometry/joint_layout.h"
#include "model/pointing/picking.h"
#include "render/joint_painter.h"

namespace b2scene::editor {
namespace {

constexpr std::size_t kMostItemsWithHandles = 6;
constexpr double kFrameMargin = 8;       // pixels
constexpr double kKnobDistance = 26;     // pixels
constexpr double kSmallestGripped = 18;  // pixels; on anything smaller, handles would leave nothing to drag it by
constexpr double kSmallestMarker = 5;    // pixels
constexpr double kLargestMarker = 9;

/// The only fixture of the only selected body, if its own handles serve better than a frame.
std::optional<FixtureRef> soleSimpleShape(const Scene& scene, const Selection& selection) {
    if (selection.size() != 1 || !hasSelected<BodyId>(selection)) return std::nullopt;
    const BodyId id = std::get<BodyId>(*selection.begin());
    const Body& body = scene[id];
    if (body.fixtures.size() != 1 || !body.images.empty()) return std::nullopt;
    const Shape& shape = body.fixtures[0].shape;
    return std::holds_alternative<Polygon>(shape) || std::holds_alternative<Chain>(shape)
               ? std::nullopt
               : std::optional(FixtureRef{id, 0});
}

/// The anchor of the one hinge by which the selected bodies hang on another, as an arm does on a torso.
std::optional<Vec2> soleHinge(const Scene& scene, const Selection& selection) {
    if (selection.size() > kMostItemsWithHandles) return std::nullopt;
    const std::vector<BodyId> list = selected<BodyId>(selection);
    const std::set<BodyId> bodies(list.begin(), list.end());
    Points hinges;
    for (const JointId id : edit::jointsOn(scene, bodies)) {
        const auto layout = layOutJoint(scene, id);
        const bool holdsThem = layout && bodies.contains(layout->bodyB) && !bodies.contains(layout->bodyA);
        if (holdsThem && typeOf(scene[id]) == JointType::Revolute) hinges.push_back(layout->path.back());
    }
    return hinges.size() == 1 ? std::optional(hinges.front()) : std::nullopt;
}

Selection partsWithHandles(const Selection& selection) {
    if (hasSelected<BodyId>(selection) || hasSelected<InstanceId>(selection)) return {};
    Selection parts;
    for (const ItemRef& item : selection) {
        parts.insert(std::holds_alternative<PointRef>(item) ? std::get<PointRef>(item).fixture : item);
        if (parts.size() > kMostItemsWithHandles) return {};
    }
    return parts;
}

render::Marker markerOf(const edit::Handle* handle) {
    using edit::HandleRole;
    if (!handle) return render::Marker::Square;
    if (handle->role == HandleRole::Point || handle->role == HandleRole::Waypoint ||
        handle->role == HandleRole::Anchors || handle->role == HandleRole::Anchor)
        return render::Marker::Dot;
    return std::holds_alternative<JointId>(handle->item) && handle->role != HandleRole::Axis ? render::Marker::Diamond
                                                                                             : render::Marker::Square;
}

}  // namespace

Grips::Grips(Document& document) : scene_(document.scene()), options_{.naturalSize = naturalSizeIn(document)} {
    const Selection selection = edit::unlockedIn(scene_, document.selection());
    bounds_ = edit::boundsOf(scene_, selection, options_.naturalSize);
    if (bounds_.empty()) return;
    several_ = selection.size() > 1;
    const bool oneBody = !several_ && hasSelected<BodyId>(selection);
    pivot_ = oneBody ? scene_[std::get<BodyId>(*selection.begin())].position : bounds_.center();
    if (!several_ && hasSelected<InstanceId>(selection))
        pivot_ = scene_[std::get<InstanceId>(*selection.begin())].position;
    turningPoint_ = soleHinge(scene_, selection).value_or(pivot_);
    soleShape_ = soleSimpleShape(scene_, selection);
    reshaped_ = partsWithHandles(selection);
    for (const ItemRef& part : soleShape_ ? Selection{*soleShape_} : reshaped_) {
        if (!std::holds_alternative<FixtureRef>(part) && !std::holds_alternative<ImageRef>(part)) continue;
        const Vec2 size = edit::boundsOf(scene_, Selection{part}, options_.naturalSize).size();
        thinnest_ = std::min({thinnest_, size.x, size.y});
    }
    if (oneBody && scene_[std::get<BodyId>(*selection.begin())].path) traveller_ = std::get<BodyId>(*selection.begin());
    const bool onlyJoints = selected<JointId>(selection).size() == selection.size();
    turnable_ = !onlyJoints && (several_ || !hasSelected<PointRef>(selection));
}

void Grips::layOut(const render::Camera& camera) {
    pixel_ = camera.metres(1);
    options_.reach = render::kJointHandleReach * pixel_;
    grips_.clear();
    frame_.reset();
    if (bounds_.empty()) return;
    const bool roomy = std::max(bounds_.size().x, bounds_.size().y) >= kSmallestGripped * pixel_;
    if (traveller_) addHandles(*traveller_);
    if (soleShape_ && roomy) addHandles(*soleShape_);
    for (const ItemRef& item : reshaped_) addHandles(item);
    if (!turnable_) return;
    addKnob(camera.visible());
    if (roomy && (several_ || (!soleShape_ && reshaped_.empty()))) addFrame();
}

std::optional<Grip> Grips::at(const Pointer& pointer) const {
    // Alt pulls a joint's two anchors apart.
    const bool parts = pointer.modifiers.testFlag(Qt::AltModifier);
    std::optional<Grip> nearest;
    double gap = pointer.reach * 1.2;
    for (const Grip& grip : grips_) {
        const auto* handle = std::get_if<edit::Handle>(&grip.kind);
        if (handle && parts && handle->role == edit::HandleRole::Anchors) continue;
        if (distance(grip.position, pointer.world) >= gap) continue;
        gap = distance(grip.position, pointer.world) - pixel_ / 2;  // of two in one place, the first
        nearest = grip;
    }
    return nearest;
}

void Grips::paint(render::Canvas& canvas, const Selection& selection, const std::optional<Grip>& hovered) const {
    namespace theme = render::theme;
    using render::Marker;
    if (frame_) canvas.loop(frame_->corners(), {theme::kAccent.withOpacity(0.6), 1});
    // At their full size, handles would hide a small thing.
    const double ofHandle = std::clamp(thinnest_ / pixel_ / 4, kSmallestMarker, kLargestMarker);
    for (const Grip& grip : grips_) {
        const auto* handle = std::get_if<edit::Handle>(&grip.kind);
        const auto* fixture = handle ? std::get_if<FixtureRef>(&handle->item) : nullptr;
        const bool isPoint = fixture && handle->role == edit::HandleRole::Point;
        const bool chosen = (hovered && hovered->position == grip.position) ||
                            (isPoint && selection.contains(PointRef{*fixture, handle->index}));

        if (std::holds_alternative<RotateGrip>(grip.kind)) {
            const Vec2 stalk = normalized(bounds_.center() - grip.position) * ((kKnobDistance - kFrameMargin) * pixel_);
            canvas.line(grip.position, grip.position + stalk, {theme::kAccent.withOpacity(0.6), 1});
            canvas.marker(grip.position, Marker::Dot, 11, {chosen ? theme::kAccent : theme::kCanvas},
                          {theme::kSelection});
        } else {
            canvas.marker(grip.position, markerOf(handle), handle && !chosen ? ofHandle : kLargestMarker,
                          {chosen ? theme::kAccent : theme::kSelection},
                          {chosen ? theme::kSelection : theme::kCanvas, 1});
        }
    }
}

void Grips::addHandles(const ItemRef& item) {
    for (const edit::Handle& handle : edit::handlesOf(scene_, item, options_)) {
        // A shape is moved by dragging it anywhere.
        if (handle.role != edit::HandleRole::Center) grips_.push_back({handle, handle.position});
    }
}

/// Above the selection, or below it where the view ends too soon.
void Grips::addKnob(const Bounds& visible) {
    const double above = bounds_.upper.y + kKnobDistance * pixel_;
    const bool fits = above + kFrameMargin * pixel_ < visible.upper.y;
    grips_.push_back({RotateGrip{}, {bounds_.center().x, fits ? above : bounds_.lower.y - kKnobDistance * pixel_}});
}

void Grips::addFrame() {
    frame_ = bounds_.grown(kFrameMargin * pixel_);
    for (const double x : {-1, 0, 1}) {
        for (const double y : {-1, 0, 1}) {
            if (x != 0 || y != 0)
                grips_.push_back(
                    {ScaleGrip{{x, y}}, frame_->center() + Vec2{x * frame_->size().x, y * frame_->size().y} / 2});
        }
    }
}

edit::NaturalSize naturalSizeIn(Document& document) {
    return [&document](const Image& image) { return document.index().boxOf(image).size; };
}

}  // namespace b2scene::editor
