#include "app/editor/tools/path_tool.h"

#include "model/edit/paths.h"
#include "model/motion/rounding.h"
#include "render/shape_painter.h"

namespace b2scene::editor {

std::optional<BodyId> PathTool::subjectIn(const Document& document) {
    if (document.selection().size() != 1) return std::nullopt;
    const std::set<BodyId> bodies = bodiesIn(withContents(document.scene(), document.selection()));
    return bodies.size() == 1 ? std::optional(*bodies.begin()) : std::nullopt;
}

void PathTool::move(const Pointer& pointer) {
    forgetFeedback();
    if (points_.empty()) body_ = subjectIn(document());
    next_.reset();
    if (!body_ || !scene().contains(*body_)) return;
    const Vec2 start = scene()[*body_].position;
    const Vec2 last = points_.empty() ? start : points_.back();
    // By the grid's steps from the start, so that a lift off the grid still goes straight.
    const double step = bench().viewport().snapping.grid;
    const Vec2 offset = pointer.world - start;
    next_ = snaps(pointer) ? start + Vec2{edit::snapToStep(offset.x, step), edit::snapToStep(offset.y, step)}
                           : pointer.world;
    if (pointer.constrains()) next_ = last + constrainDirection(*next_ - last, bench().viewport().snapping.angle);
    if (distance(pointer.world, start) <= 1.5 * pointer.reach) next_ = start;
    showReading(pointer, tr("%1 m").arg(metres(distance(last, *next_))));
}

void PathTool::press(const Pointer& pointer) {
    move(pointer);
    if (!next_) return bench().returnToSelecting();
    const bool isAtStart = next_ == scene()[*body_].position;
    if (isAtStart && points_.empty()) return;
    points_.push_back(*next_);
    if (isAtStart) finish();
}

bool PathTool::wantsKey(const QKeyEvent& event) const {
    return std::ranges::count(
               std::array{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Escape},
               event.key()) > 0;
}

void PathTool::keyPress(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) cancel();
    if (event.key() != Qt::Key_Backspace && event.key() != Qt::Key_Delete) return finish();
    takeBack();
}

bool PathTool::cancel() {
    next_.reset();
    forgetFeedback();
    return !std::exchange(points_, {}).empty();
}

void PathTool::leave() {
    const Points points = points_;
    if (!cancel()) return;
    bench().workspace().edit(tr("Draw Path"), [&](const Scene& now) { return edit::drawPath(now, *body_, points); });
}

bool PathTool::takeBack() {
    if (points_.empty()) return false;
    points_.pop_back();
    return true;
}

void PathTool::finish() {
    leave();
    bench().returnToSelecting();
}

void PathTool::paint(render::Canvas& canvas) const {
    if (!body_ || !scene().contains(*body_) || (points_.empty() && !next_)) return;
    const Body& body = scene()[*body_];
    Points line{body.position};
    line.insert(line.end(), points_.begin(), points_.end());
    if (next_) line.push_back(*next_);
    canvas.path(line, {render::theme::kPath, 2});
    for (const Vec2 point : line) canvas.marker(point, render::Marker::Dot, 7, {render::theme::kPath});
    for (const Fixture& fixture : body.fixtures)
        render::paintContour(canvas, fixture.shape, Pose::at(line.back(), body.angle), {render::theme::kPath, 1});
    EditingTool::paint(canvas);
}

QString PathTool::hint() const {
    return tr(
        "Click each place that the body goes to. Enter finishes, and a click on the body's origin closes a loop. Shift "
        "holds the angle. Esc cancels.");
}

}  // namespace b2scene::editor
