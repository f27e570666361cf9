#pragma once

#include "app/editor/tools/editing_tool.h"

namespace b2scene::editor {

/// Moves the selected body's origin to the next click, and leaves its shapes where they are.
class OriginTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(OriginTool)

public:
    OriginTool(Workbench& bench, std::function<void()> done) : EditingTool(bench), done_(std::move(done)) {}

    void move(const Pointer& pointer) override { snap(pointer, pointer.world); }
    void press(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override { return event.key() == Qt::Key_Escape; }
    void keyPress(const QKeyEvent& /*event*/) override { done_(); }
    QString hint() const override {
        return tr("Click the new origin; the shapes stay where they are. Ctrl toggles snapping. Esc cancels.");
    }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::function<void()> done_;
};

}  // namespace b2scene::editor
