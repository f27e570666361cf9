#pragma once

#include <QKeyEvent>
#include <QString>

#include "render/canvas.h"

namespace b2scene::editor {

struct Pointer {
    Vec2 world;
    QPointF screen;  // logical pixels
    Qt::KeyboardModifiers modifiers;
    double reach = 0;  // m; how near counts as on a thin thing

    bool constrains() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool addsToSelection() const { return constrains() || togglesSnapping(); }
    bool togglesSnapping() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// Turns the left button and the keys into edits. The viewport keeps panning and zooming to itself.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual void press(const Pointer& /*pointer*/) {}
    /// With the button up or down, and also when a modifier changes.
    virtual void move(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// In place of the second press.
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }

    /// A key that the tool wants goes to it, and not to a shortcut.
    virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void keyPress(const QKeyEvent& /*event*/) {}
    virtual void keyRelease(const QKeyEvent& /*event*/) {}
    virtual void loseFocus() {}

    /// Abandons what is under way, and says whether anything was.
    virtual bool cancel() { return false; }
    /// Before a command, which must not meet a half-made edit.
    virtual void interrupt() { cancel(); }
    /// Another tool or tab takes over, or the scene is saved, closed or played. A drawing keeps what can stand.
    virtual void leave() { cancel(); }
    /// Undo comes here first. True if that was all there is to undo.
    virtual bool takeBack() { return cancel(); }

    virtual void paint(render::Canvas& /*canvas*/) const {}
    /// What the tool does next, for the status line.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }
};

}  // namespace b2scene::editor
