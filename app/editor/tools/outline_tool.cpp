#include "app/editor/tools/outline_tool.h"

#include "model/edit/shapes.h"
#include "model/motion/rounding.h"
#include "model/scene/layers.h"

namespace b2scene::editor {

void OutlineTool::press(const Pointer& pointer) {
    move(pointer);
    if (wouldClose(pointer)) return finish(Ending::Closed);
    if (points_.empty() || points_.back() != next_) points_.push_back(next_);
    heldAt_ = pointer.world;
    heldAtLastPoint_ = pointer.modifiers;
}

void OutlineTool::move(const Pointer& pointer) {
    // A click may wander further than freehand points lie apart.
    const double gap = pointer.reach * (freehand_ ? 1.25 : 3);
    pointer_ = pointer;
    forgetFeedback();
    if (heldAt_ && distance(*heldAt_, pointer.world) > gap) {
        points_.push_back(edit::roundLength(pointer.world));
        heldAt_ = pointer.world;
        freehand_ = true;
    }
    next_ = nextPoint(pointer);
    if (!points_.empty() && !heldAt_) showReading(pointer, tr("%1 m").arg(metres(distance(points_.back(), next_))));
}

void OutlineTool::release(const Pointer& pointer) {
    heldAt_.reset();
    if (std::exchange(freehand_, false) && wouldClose(pointer)) finish(Ending::Closed);
}

void OutlineTool::doubleClick(const Pointer& /*pointer*/) {
    if (!points_.empty()) finish(Ending::Open);
}

bool OutlineTool::wantsKey(const QKeyEvent& event) const {
    const int key = event.key();
    return !points_.empty() &&
           (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Backspace || key == Qt::Key_Delete);
}

void OutlineTool::keyPress(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete) {
        takeBack();
    } else {
        pointer_.modifiers = event.modifiers();
        bench().workspace().attempt([this] { finish(Ending::Open); });
    }
}

bool OutlineTool::cancel() {
    heldAt_.reset();
    freehand_ = false;
    forgetFeedback();
    return !std::exchange(points_, {}).empty();
}

void OutlineTool::leave() {
    // What is held now belongs to whatever ends the drawing.
    pointer_.modifiers = heldAtLastPoint_;
    if (points_.size() > 1) bench().workspace().attempt([this] { finish(Ending::Open); });
    cancel();
}

bool OutlineTool::takeBack() {
    if (points_.size() <= 1) return cancel();
    points_.pop_back();
    return true;
}

void OutlineTool::paint(render::Canvas& canvas) const {
    if (!points_.empty()) {
        const bool closes = wouldClose(pointer_);
        Points points = points_;
        if (!closes && points.back() != next_) points.push_back(next_);
        paintDraft(canvas, shapeOf(points, closes ? Ending::Closed : Ending::Open), newShape());
        for (const Vec2 point : points_) canvas.marker(point, render::Marker::Dot, 5, {render::theme::kSelection});
        canvas.marker(points_.front(), render::Marker::Dot, closes ? 16 : 11, {},
                      {closes ? render::theme::kAccent : render::theme::kSelection});
    }
    EditingTool::paint(canvas);
}

QString OutlineTool::hint() const {
    if (points_.empty())
        return tr(
            "Click to set the first point, or drag to draw freehand. Alt, or the B switch, adds the shape to the "
            "selected body.");
    if (kind_ == Kind::Polygon)
        return tr(
            "Click the first point or press Enter to finish. Backspace takes a point back. Shift holds the angle. Esc "
            "cancels.");
    return tr(
        "Enter finishes. Click the first point for a loop that keeps things out, with Shift for one that holds them "
        "in. Backspace takes a point back.");
}

bool OutlineTool::wouldClose(const Pointer& pointer) const {
    return points_.size() >= 3 &&
           (distance(pointer.world, points_.front()) <= 1.5 * pointer.reach || next_ == points_.front());
}

Vec2 OutlineTool::nextPoint(const Pointer& pointer) {
    if (heldAt_) return points_.back();
    const Vec2 snapped = snap(pointer, pointer.world);
    if (points_.empty() || !pointer.constrains()) return snapped;
    forgetFeedback();
    return edit::roundLength(points_.back() +
                             constrainDirection(snapped - points_.back(), bench().viewport().snapping.angle));
}

Shape OutlineTool::shapeOf(Points points, Ending ending) const {
    if (kind_ == Kind::Polygon) return Polygon{std::move(points)};
    if (ending == Ending::Open) return edit::groundChain(std::move(points));
    return edit::loopChain(std::move(points),
                           pointer_.constrains() ? edit::LoopSide::HoldsIn : edit::LoopSide::KeepsOut);
}

edit::NewShape OutlineTool::newShape() const {
    edit::NewShape how = newShape_(pointer_.modifiers);
    if (kind_ == Kind::Chain && how.type == BodyType::Dynamic) how.type = BodyType::Static;  // it would have no mass
    return how;
}

void OutlineTool::finish(Ending ending) {
    const std::size_t fewest = kind_ == Kind::Polygon ? 3 : 2;
    if (points_.size() < fewest)
        throw edit::Refusal(tr("This shape needs at least %1 points.").arg(fewest).toStdString());
    edit::NewShape how = newShape();
    if (how.onto && isLocked(scene(), *how.onto)) {
        Q_EMIT bench().workspace().notice(tr("The selected body is locked, so the shape has a body of its own."));
        how.onto.reset();
    }
    document().apply(tr("Draw Shape"),
                     document().onCurrentLayer(edit::addShape(scene(), shapeOf(points_, ending), how)));
    cancel();
}

}  // namespace b2scene::editor
