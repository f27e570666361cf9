#pragma once

#include <QCoreApplication>

#include "app/editor/tools/drag_tool.h"
#include "app/editor/tools/ghost.h"
#include "app/editor/tools/grips.h"

namespace b2scene::editor {

/// Selects, and moves, turns, scales and reshapes what is selected.
class SelectTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    explicit SelectTool(Workbench& bench);

    void doubleClick(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;
    void paint(render::Canvas& canvas) const override;
    Qt::CursorShape cursor() const override;

    /// Selects what is under the pointer, unless some of that is selected already.
    void selectForMenu(const Pointer& pointer);

private:
    /// What a drag makes of the selection.
    struct Transform {
        Affine map;
        std::function<Change(const Scene&)> edit;
    };

    Drag beginDrag(const Pointer& pressed) override;
    void click(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void dragEnded() override;
    QString idleHint() const override;

    const Grips& grips() const;
    std::vector<ItemRef> targetsAt(const Pointer& pointer) const;
    /// The point that a grip stands for, while its fixture is open for editing.
    std::optional<PointRef> pointOf(const std::optional<Grip>& grip) const;

    // In select_drags.cpp.
    Drag bandDrag(const Pointer& pressed);
    Drag moveDrag(const Pointer& pressed);
    Drag rotateDrag(const Pointer& pressed, Vec2 pivot);
    Drag scaleDrag(const Pointer& pressed, const Grips& grips, Vec2 side);
    Drag handleDrag(const Pointer& pressed, const edit::Handle& handle, const edit::HandleOptions& options);
    Vec2 handleTarget(const Pointer& pointer, const edit::Handle& handle, Vec2 wanted);
    /// Edits the scene, or for a large selection only moves a ghost until the drag is committed.
    void show(Transform transform);
    std::function<void(const Pointer&)> commitAs(const QString& text);

    mutable std::optional<Grips> grips_;  // made when they are first needed after an update
    std::optional<Ghost> ghost_;
    Transform ghostly_;  // what the ghost shows
    std::optional<ItemRef> hovered_;
    std::optional<Grip> hoveredGrip_;
    std::optional<Bounds> band_;
    Selection beforeClick_;  // a double click starts with a click, which it takes back
};

}  // namespace b2scene::editor
