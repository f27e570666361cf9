#pragma once

#include <QCoreApplication>

#include "app/editor/tools/drag_tool.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene::editor {

/// Places instances of one prefab: one with a click, and with a drag as many as fit side by side.
class PlaceTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    explicit PlaceTool(Workbench& bench);

    /// Becomes the tool in use. Throws edit::Refusal if the current scene cannot place that one.
    void begin(const std::filesystem::path& prefab);
    /// Places one at once, and leaves the tool in use alone. Throws likewise.
    void drop(const std::filesystem::path& prefab, const Pointer& pointer);

    bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;
    void paint(render::Canvas& canvas) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Drag beginDrag(const Pointer& pressed) override;
    void click(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    void dragEnded() override { places_.clear(); }
    QString idleHint() const override;

    void choose(const std::filesystem::path& prefab);
    void place(const Points& places);

    std::string file_;               // from the current scene's folder
    std::vector<Contour> contours_;  // in the prefab's frame
    Bounds bounds_;                  // likewise
    Points places_;                  // where instances would go now
};

}  // namespace b2scene::editor
