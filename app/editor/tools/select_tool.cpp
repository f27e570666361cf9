#include "app/editor/tools/select_tool.h"

#include "model/edit/paths.h"
#include "model/edit/shapes.h"
#include "model/edit/targets.h"
#include "model/edit/transform.h"
#include "model/geometry/shape_geometry.h"
#include "model/pointing/picking.h"
#include "model/scene/layers.h"

namespace b2scene::editor {
namespace {

std::optional<Vec2> nudgeDirection(int key) {
    switch (key) {
        case Qt::Key_Left: return Vec2{-1, 0};
        case Qt::Key_Right: return Vec2{1, 0};
        case Qt::Key_Up: return Vec2{0, 1};
        case Qt::Key_Down: return Vec2{0, -1};
        default: return std::nullopt;
    }
}

bool isOnContour(const Scene& scene, FixtureRef fixture, const Pointer& pointer) {
    const Contour contour = contourOf(scene[fixture].shape);
    return distanceTo(Chain{contour.points, contour.closed}, poseOf(scene[fixture.body]).toLocal(pointer.world)) <=
           pointer.reach;
}

}  // namespace

SelectTool::SelectTool(Workbench& bench) : DragTool(bench) {
    QObject::connect(&bench.workspace(), &Workspace::updated, &bench, [this] { grips_.reset(); });
}

void SelectTool::doubleClick(const Pointer& pointer) {
    if (pointer.addsToSelection() || pointOf(grips().at(pointer))) return press(pointer);
    if (const auto body = beforeClick_.size() == 1 ? bodyOf(*beforeClick_.begin()) : std::nullopt;
        body && beforeClick_.contains(*body)) {
        // Over the body itself, it opens the shape as usual.
        const bool isOnBody = scene().contains(*body) &&
                              document().index().boundsOf(scene(), *body).contains(Bounds::around(pointer.world));
        if (auto change =
                isOnBody ? std::nullopt : edit::togglePathPoint(scene(), *body, pointer.world, pointer.reach)) {
            document().apply(tr("Change Path"), Edited{*std::move(change), {*body}});
            return;
        }
    }
    for (const FixtureRef fixture : openFixtures(beforeClick_)) {
        if (!scene().contains(fixture) || !isOnContour(scene(), fixture, pointer)) continue;
        document().apply(tr("Insert Point"), edit::insertPoint(scene(), fixture, pointer.world));
        return;
    }
    std::vector<ItemRef> parts = Picker(scene(), document().index()).partsAt(pointer.world, pointer.reach);
    // Parts of the body that was selected come first, since it may have been reached by clicking through others.
    const std::set<BodyId> bodies = bodiesIn(withContents(scene(), edit::stillIn(scene(), beforeClick_)));
    std::stable_partition(parts.begin(), parts.end(),
                          [&bodies](const ItemRef& part) { return bodyOf(part) && bodies.contains(*bodyOf(part)); });
    if (parts.empty()) return;
    // Into an instance first, and then into its body.
    const auto placer = scene().placerOf(parts.front());
    const bool entersInstance =
        placer && bodyOf(parts.front()) && !enteredInstances(scene(), beforeClick_).contains(*placer);
    document().select({entersInstance ? *bodyOf(parts.front()) : parts.front()});
}

bool SelectTool::wantsKey(const QKeyEvent& event) const {
    // With Alt, the arrows belong to commands.
    const bool nudges = nudgeDirection(event.key()) && !event.modifiers().testFlag(Qt::AltModifier);
    return DragTool::wantsKey(event) || (!isDragging() && nudges && !document().selection().empty());
}

void SelectTool::keyPress(const QKeyEvent& event) {
    if (isDragging()) return DragTool::keyPress(event);
    constexpr double kFineNudge = 0.01;  // m
    const Pointer keys{.modifiers = event.modifiers()};
    const double step = (snaps(keys) ? bench().viewport().snapping.grid : kFineNudge) * (keys.constrains() ? 10 : 1);
    bench().workspace().edit(
        tr("Nudge"),
        [&](const Scene& now) { return edit::move(now, document().selection(), *nudgeDirection(event.key()) * step); },
        "nudge");
}

void SelectTool::paint(render::Canvas& canvas) const {
    namespace theme = render::theme;
    if (band_) canvas.box({band_->center()}, band_->size(), {theme::kAccent.withOpacity(0.12)}, {theme::kAccent, 1});
    const bool hovers = !isDragging() && bench().viewport().mousePosition();
    if (hovered_ && hovers && scene().contains(*hovered_) && !isHidden(scene(), *hovered_))
        outline(canvas, *hovered_, {theme::kSelection.withOpacity(0.45), 1.5});
    if (ghost_) ghost_->paint(canvas, ghostly_.map);
    if (!band_ && !ghost_) grips().paint(canvas, document().selection(), hovers ? hoveredGrip_ : std::nullopt);
    DragTool::paint(canvas);
}

Qt::CursorShape SelectTool::cursor() const {
    if (!hoveredGrip_) return Qt::ArrowCursor;
    const auto* scale = std::get_if<ScaleGrip>(&hoveredGrip_->kind);
    if (!scale) return Qt::PointingHandCursor;
    if (scale->side.x == 0) return Qt::SizeVerCursor;
    if (scale->side.y == 0) return Qt::SizeHorCursor;
    return scale->side.x == scale->side.y ? Qt::SizeBDiagCursor : Qt::SizeFDiagCursor;
}

void SelectTool::selectForMenu(const Pointer& pointer) {
    const Selection& selection = document().selection();
    if (const auto point = pointOf(grips().at(pointer)))
        return document().select(selection.contains(*point) ? selection : Selection{*point});
    const std::vector<ItemRef> targets = targetsAt(pointer);
    if (std::ranges::any_of(targets, [&selection](const ItemRef& item) { return selection.contains(item); })) return;
    document().select(targets.empty() ? Selection() : Selection{targets.front()});
}

DragTool::Drag SelectTool::beginDrag(const Pointer& pressed) {
    const Grips all = grips();
    const auto grip = all.at(pressed);
    Selection selection = document().selection();
    if (const auto point = pointOf(grip)) {
        if (!selection.contains(*point)) document().select({*point});
        return moveDrag(pressed);
    }
    if (grip) {
        if (const auto* handle = std::get_if<edit::Handle>(&grip->kind))
            return handleDrag(pressed, *handle, all.options());
        if (const auto* scale = std::get_if<ScaleGrip>(&grip->kind)) return scaleDrag(pressed, all, scale->side);
        return rotateDrag(pressed, all.turningPoint());
    }

    std::vector<ItemRef> targets = targetsAt(pressed);
    if (std::ranges::any_of(targets, [&selection](const ItemRef& item) { return selection.contains(item); }))
        return moveDrag(pressed);

    if (targets.empty() || hasSelected<PointRef>(selection)) return bandDrag(pressed);
    // A joint often lies in the middle of a body, which is the likelier thing to be dragged.
    std::stable_partition(targets.begin(), targets.end(),
                          [](const ItemRef& item) { return !std::holds_alternative<JointId>(item); });
    if (!pressed.constrains()) selection.clear();
    selection.insert(targets.front());
    document().select(std::move(selection));
    return moveDrag(pressed);
}

void SelectTool::click(const Pointer& pointer) {
    Selection selection = beforeClick_ = document().selection();
    const auto point = pointOf(grips().at(pointer));
    const std::vector<ItemRef> targets = point ? std::vector<ItemRef>{*point} : targetsAt(pointer);
    if (pointer.addsToSelection()) {
        if (targets.empty()) return;
        if (point) selection.erase(point->fixture);
        if (selection.erase(targets.front()) == 0) selection.insert(targets.front());
        return document().select(std::move(selection));
    }
    if (targets.empty()) return document().select({});
    // A click on what alone is selected goes on to what lies beneath it.
    const auto current = selection.size() == 1 ? std::ranges::find(targets, *selection.begin()) : targets.end();
    document().select({current == targets.end() || current + 1 == targets.end() ? targets.front() : *(current + 1)});
}

void SelectTool::hover(const Pointer& pointer) {
    hoveredGrip_ = grips().at(pointer);
    const std::vector<ItemRef> targets = targetsAt(pointer);
    hovered_ = targets.empty() || hoveredGrip_ ? std::nullopt : std::optional(targets.front());
}

void SelectTool::dragEnded() {
    band_.reset();
    ghost_.reset();
    hovered_.reset();
    hoveredGrip_.reset();
}

QString SelectTool::idleHint() const {
    const Selection& selection = document().selection();
    if (hoveredGrip_ && std::holds_alternative<RotateGrip>(hoveredGrip_->kind)) return tr("Drag to turn.");
    if (selection.empty())
        return tr("Click to select, or drag a rubber band. The wheel zooms, and a right or middle drag pans.");
    if (hasSelected<InstanceId>(selection))
        return tr("Drag to move. Double-click to go inside the instance, and change it here alone.");
    if (hasSelected<LayerRef>(selection))
        return document().currentLayer().empty() ? tr("A hidden or locked layer takes no new items.")
                                                 : tr("New items go on this layer.");
    if (const auto* body = std::get_if<BodyId>(&*selection.begin());
        body && selection.size() == 1 && scene()[*body].path)
        return tr(
            "Drag the body or a point of its path. Double-click the path to insert a point, or a point to remove it.");
    if (hasSelected<BodyId>(selection))
        return tr("Drag to move. Double-click a shape to edit it. Click again to reach what lies beneath. Shift adds.");
    if (hasSelected<JointId>(selection))
        return tr("Drag the joint's anchors, axis and limits. Alt pulls the two anchors apart.");
    if (!bodyOf(*selection.begin()) && !hasSelected<ImageRef>(selection))
        return tr("Edit it in Properties. Delete removes it.");
    if (hasSelected<ImageRef>(selection)) return tr("Drag the image or its handles.");
    return tr(
        "Drag the handles. Double-click an edge to insert a point; Delete removes the selected points. Esc leaves the "
        "shape.");
}

const Grips& SelectTool::grips() const {
    if (!grips_) grips_.emplace(document());
    grips_->layOut(bench().viewport().camera());
    return *grips_;
}

std::vector<ItemRef> SelectTool::targetsAt(const Pointer& pointer) const {
    const Selection& selection = document().selection();
    std::vector<ItemRef> targets =
        Picker(scene(), document().index()).targetsAt(pointer.world, pointer.reach, selection);
    // A backdrop may fill the view, and would leave no empty space to click. It takes a double click.
    std::erase_if(targets, [&](const ItemRef& item) {
        return std::holds_alternative<ImageRef>(item) && !bodyOf(item) && !selection.contains(item);
    });
    return targets;
}

std::optional<PointRef> SelectTool::pointOf(const std::optional<Grip>& grip) const {
    const auto* handle = grip ? std::get_if<edit::Handle>(&grip->kind) : nullptr;
    if (!handle || handle->role != edit::HandleRole::Point || hasSelected<BodyId>(document().selection()))
        return std::nullopt;
    return PointRef{std::get<FixtureRef>(handle->item), handle->index};
}

}  // namespace b2scene::editor
