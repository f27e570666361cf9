#include "app/editor/tools/editing_tool.h"

#include "app/editor/viewport/document_marks.h"
#include "app/editor/widgets/qt_text.h"
#include "model/compile/shape_compiler.h"
#include "model/motion/rounding.h"
#include "render/shape_painter.h"

namespace b2scene::editor {

void EditingTool::paint(render::Canvas& canvas) const {
    namespace theme = render::theme;
    if (!bench_.viewport().mousePosition()) return;
    if (snapped_ && snapped_->onPoint)
        canvas.marker(snapped_->position, render::Marker::Diamond, 11, {}, {theme::kWarning});
    if (snapped_) canvas.marker(snapped_->position, render::Marker::Dot, 4, {theme::kSelection});
    if (reading_)
        canvas.text(reading_->first + QPointF(20, 18), reading_->second, theme::kText, Qt::AlignLeft,
                    Color::fromRgb(0x2E323B));
}

void EditingTool::outline(render::Canvas& canvas, const ItemRef& item, const render::Stroke& stroke) const {
    const render::SceneView view{
        scene(), document().compiled(), {}, {}, [this](BodyId id) { return render::BodyState{poseOf(scene()[id])}; }};
    paintOutline(canvas, view, document().index(), item, stroke);
}

void EditingTool::paintDraft(render::Canvas& canvas, const Shape& shape, const edit::NewShape& how) const {
    const Matrix& matrix = document().compiled().matrix();
    const auto named = std::ranges::find(matrix.filters(), how.category, &NamedFilter::name);
    const Color color = named != matrix.filters().end() ? named->color : defaultColor(0);
    const ShapeDefinition compiled = compileShape(shape);
    render::paintShape(canvas, shape, compiled, {}, {color.withOpacity(0.25)}, {color});
    if (compiled.faultSpot) canvas.marker(*compiled.faultSpot, render::Marker::Dot, 20, {}, {render::theme::kError, 2});
    if (how.onto) outline(canvas, *how.onto, {render::theme::kAccent, 2.5});
}

Vec2 EditingTool::snap(const Pointer& pointer, Vec2 position, const Selection& moving) {
    SnapSettings settings = bench_.viewport().snapping;
    settings.enabled = snaps(pointer);
    const Snapped snapped = snapPosition(scene(), document().index(), settings, position, pointer.reach * 1.3, moving);
    snapped_ = settings.enabled ? std::optional(snapped) : std::nullopt;
    return snapped.position;
}

double EditingTool::snapAngle(const Pointer& pointer, double degrees) const {
    return edit::roundAngle(
        snaps(pointer) || pointer.constrains() ? edit::snapToStep(degrees, bench_.viewport().snapping.angle) : degrees);
}

void EditingTool::forgetFeedback() {
    snapped_.reset();
    reading_.reset();
}

QString EditingTool::metres(double length) {
    return showNumber(std::round(length * 1000) / 1000);
}

}  // namespace b2scene::editor
