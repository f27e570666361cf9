#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/editor/tools/editing_tool.h"

namespace b2scene::editor {

/// Tells a click from a drag, and takes numbers that are typed in mid-drag.
class DragTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    void press(const Pointer& pointer) final;
    void move(const Pointer& pointer) final;
    void release(const Pointer& pointer) final;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;
    bool cancel() override;
    QString hint() const final { return drag_ ? drag_->hint : idleHint(); }

protected:
    using Typed = std::vector<double>;

    struct Drag {
        QString hint;
        /// Previews the result, and returns the reading to show.
        std::function<QString(const Pointer&, const Typed&)> update;
        std::function<void(const Pointer&)> finish;
    };

    virtual Drag beginDrag(const Pointer& pressed) = 0;
    virtual void click(const Pointer& /*pointer*/) {}
    virtual void hover(const Pointer& /*pointer*/) {}
    /// After a drag, whether it was finished or abandoned.
    virtual void dragEnded() {}
    virtual QString idleHint() const = 0;

    bool isDragging() const { return drag_.has_value(); }

private:
    void updateDrag();
    void finishDrag();

    std::optional<Pointer> pressed_;
    Pointer last_;
    std::optional<Drag> drag_;
    QString typed_;
};

}  // namespace b2scene::editor
