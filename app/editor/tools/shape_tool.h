#pragma once

#include <QCoreApplication>

#include "app/editor/tools/drag_tool.h"

namespace b2scene::editor {

/// Draws a shape that one drag describes.
class ShapeTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    enum class Kind { Box, Circle, Capsule, Edge };

    ShapeTool(Workbench& bench, Kind kind, NewShapeSource newShape)
        : DragTool(bench), kind_(kind), newShape_(std::move(newShape)) {}

    void interrupt() override { leave(); }
    void leave() override;
    void paint(render::Canvas& canvas) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Drag beginDrag(const Pointer& pressed) override;
    void click(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override { snap(pointer, pointer.world); }
    void dragEnded() override { draft_.reset(); }
    QString idleHint() const override;

    /// From the start to the far corner, the rim or the other end.
    Vec2 reachOf(Vec2 start, const Pointer& pointer, const Typed& typed);
    Shape shapeOf(Vec2 start, Vec2 reach) const;
    void add(const Shape& shape, const Pointer& pointer);
    edit::NewShape newShape(Qt::KeyboardModifiers modifiers) const;

    Kind kind_;
    NewShapeSource newShape_;
    std::optional<Shape> draft_;
    Qt::KeyboardModifiers modifiers_;
};

}  // namespace b2scene::editor
