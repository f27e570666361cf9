#pragma once

#include <QCoreApplication>
#include <functional>
#include <map>

#include "app/editor/play/player.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// The mouse and the keys while a scene plays: it selects, drags, throws bombs and drives.
class PlayTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlayTool)

public:
    enum class Repeats { No, WhileHeld };

    PlayTool(Workbench& bench, Player& player) : bench_(bench), player_(player) {}

    /// A key without modifiers, unless the scene binds it. `effect` is for the list of shortcuts.
    void addKey(Qt::Key key, Repeats repeats, const QString& effect, std::function<void()> run);

    /// From above the view, at the mouse or else at the middle.
    void launchBomb();
    bool isDragging() const { return hold_ && hold_->dragging; }
    /// For a new run, which knows nothing of what was begun in the last. Keys that are still down act in it too.
    void beginRun();

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;
    void keyRelease(const QKeyEvent& event) override;
    void loseFocus() override;
    bool cancel() override;
    void paint(render::Canvas& canvas) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    struct Hold {
        Grab grab;
        QPointF start;
        bool dragging = false;  // a mere click is no input, so it never costs a rewound run its future
    };

    struct KeyCommand {
        Repeats repeats = Repeats::No;
        std::function<void()> run;
    };

    std::optional<std::string> boundKey(const QKeyEvent& event) const;
    const KeyCommand* commandOf(const QKeyEvent& event) const;
    void select(const Pointer& pointer, std::optional<BodyId> body);

    Workbench& bench_;
    Player& player_;
    std::optional<Hold> hold_;
    std::optional<Segment> sling_;  // from where the bomb starts to the pointer
    std::map<int, KeyCommand> commands_;
    std::map<quint32, std::string> keysDown_;  // by the key on the keyboard, whose symbol Shift may change meanwhile
};

}  // namespace b2scene::editor
