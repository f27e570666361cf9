#include "app/editor/tools/shape_tool.h"

#include "model/compile/shape_compiler.h"
#include "model/motion/rounding.h"

namespace b2scene::editor {

void ShapeTool::leave() {
    if (draft_) bench().workspace().attempt([this] { add(*draft_, {.modifiers = modifiers_}); });
    cancel();
}

void ShapeTool::paint(render::Canvas& canvas) const {
    if (draft_) paintDraft(canvas, *draft_, newShape(modifiers_));
    DragTool::paint(canvas);
}

DragTool::Drag ShapeTool::beginDrag(const Pointer& pressed) {
    const Vec2 start = snap(pressed, pressed.world);
    const bool isRound = kind_ == Kind::Circle || kind_ == Kind::Edge;
    return {isRound
                ? tr("Type a length and press Enter to set it exactly. Ctrl toggles snapping. Esc cancels.")
                : tr("Type a width and a height, such as 4 0.5, and press Enter. Shift keeps them equal. Esc cancels."),
            [=, this](const Pointer& pointer, const Typed& typed) {
                const Vec2 reach = reachOf(start, pointer, typed);
                draft_ = shapeOf(start, reach);
                modifiers_ = pointer.modifiers;
                if (isRound) return (kind_ == Kind::Circle ? tr("radius %1 m") : tr("%1 m")).arg(metres(length(reach)));
                return tr("%1 × %2 m").arg(metres(std::abs(reach.x)), metres(std::abs(reach.y)));
            },
            [this](const Pointer& pointer) { add(*draft_, pointer); }};
}

void ShapeTool::click(const Pointer& /*pointer*/) {
    Q_EMIT bench().workspace().notice(tr("Hold the button and drag to draw. To select, press S."));
}

QString ShapeTool::idleHint() const {
    const std::array starts{tr("Drag from corner to corner."), tr("Drag from the centre to the rim."),
                            tr("Drag out the box that the capsule fills."), tr("Drag from end to end.")};
    return starts.at(static_cast<std::size_t>(kind_)) + " " +
           tr("Alt, or the B switch, adds it to the selected body. Ctrl toggles snapping.");
}

Vec2 ShapeTool::reachOf(Vec2 start, const Pointer& pointer, const Typed& typed) {
    const Vec2 free = pointer.world - start;
    const auto toward = [free](double width, double height) {
        return Vec2{std::copysign(width, free.x), std::copysign(height, free.y)};
    };
    if (kind_ == Kind::Circle) {
        const double stepped = snaps(pointer) ? edit::snapToStep(length(free), bench().viewport().snapping.grid) : 0;
        return {typed.empty() ? edit::roundLength(stepped > 0 ? stepped : length(free)) : std::abs(typed[0]), 0};
    }
    if (kind_ == Kind::Edge && !typed.empty())
        return edit::roundLength(direction(snapAngle(pointer, degreesOf(free))) * typed[0]);
    if (!typed.empty()) return toward(typed.front(), typed.back());

    Vec2 reach = snap(pointer, pointer.world) - start;
    if (kind_ == Kind::Edge)
        return pointer.constrains() ? constrainDirection(reach, bench().viewport().snapping.angle) : reach;
    // Something thinner than the grid is meant to be thin, not to be nothing.
    if (reach.x == 0) reach.x = free.x;
    if (reach.y == 0) reach.y = free.y;
    const double side = std::max(std::abs(reach.x), std::abs(reach.y));
    return edit::roundLength(pointer.constrains() ? toward(side, side) : reach);
}

Shape ShapeTool::shapeOf(Vec2 start, Vec2 reach) const {
    const Vec2 size{std::abs(reach.x), std::abs(reach.y)};
    const Vec2 center = start + reach / 2;
    const double radius = std::min(size.x, size.y) / 2;
    const Vec2 toEnd = size / 2 - Vec2{radius, radius};
    switch (kind_) {
        case Kind::Box: return Box{size, center};
        case Kind::Circle: return Circle{reach.x, start};
        case Kind::Capsule: return Capsule{radius, {center - toEnd, center + toEnd}};
        case Kind::Edge: break;
    }
    return Edge{{start, start + reach}};
}

void ShapeTool::add(const Shape& shape, const Pointer& pointer) {
    if (compileShape(shape).pieces.empty())
        throw edit::Refusal(tr("That shape is too small. Drag further, or zoom in.").toStdString());
    document().apply(tr("Draw Shape"),
                     document().onCurrentLayer(edit::addShape(scene(), shape, newShape(pointer.modifiers))));
}

edit::NewShape ShapeTool::newShape(Qt::KeyboardModifiers modifiers) const {
    edit::NewShape how = newShape_(modifiers);
    if (kind_ == Kind::Edge && how.type == BodyType::Dynamic) how.type = BodyType::Static;  // it would have no mass
    return how;
}

}  // namespace b2scene::editor
