#pragma once

#include <QCoreApplication>

#include "app/editor/tools/editing_tool.h"

namespace b2scene::editor {

/// Draws a polygon or a chain, by a click for each point or freehand.
class OutlineTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(OutlineTool)

public:
    enum class Kind { Polygon, Chain };

    OutlineTool(Workbench& bench, Kind kind, NewShapeSource newShape)
        : EditingTool(bench), kind_(kind), newShape_(std::move(newShape)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;
    bool cancel() override;
    /// The points are not in the scene yet, so they outlast a command such as a zoom.
    void interrupt() override {}
    void leave() override;
    bool takeBack() override;
    void paint(render::Canvas& canvas) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    enum class Ending { Open, Closed };

    bool wouldClose(const Pointer& pointer) const;
    Vec2 nextPoint(const Pointer& pointer);
    Shape shapeOf(Points points, Ending ending) const;
    edit::NewShape newShape() const;
    void finish(Ending ending);

    Kind kind_;
    NewShapeSource newShape_;
    Points points_;
    Pointer pointer_;
    Vec2 next_;
    std::optional<Vec2> heldAt_;  // where the last point was set, while the button is down
    Qt::KeyboardModifiers heldAtLastPoint_;
    bool freehand_ = false;
};

}  // namespace b2scene::editor
