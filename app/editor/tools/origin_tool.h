#pragma once

#include <QCoreApplication>

#include "app/editor/tools/editing_tool.h"

namespace b2scene::editor {

/// Moves the selected body's origin to the next click, and leaves its shapes where they are.
class OriginTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(OriginTool)

public:
    using EditingTool::EditingTool;

    void move(const Pointer& pointer) override { snap(pointer, pointer.world); }
    void press(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override { return event.key() == Qt::Key_Escape; }
    void keyPress(const QKeyEvent& /*event*/) override { bench().returnToSelecting(); }
    QString hint() const override {
        return tr("Click the new origin; the shapes stay where they are. Ctrl toggles snapping. Esc cancels.");
    }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
};

}  // namespace b2scene::editor
