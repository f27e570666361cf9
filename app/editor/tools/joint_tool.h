#pragma once

#include <QCoreApplication>

#include "app/editor/tools/editing_tool.h"

namespace b2scene::editor {

/// Makes a joint from clicks: body A, body B, and then the anchor, unless each click was an anchor already. A gear
/// takes a click on each of two joints.
class JointTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(JointTool)

public:
    JointTool(Workbench& bench, std::function<JointType()> type) : EditingTool(bench), type_(std::move(type)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;
    bool cancel() override;
    bool takeBack() override;
    void paint(render::Canvas& canvas) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    struct Pick {
        ItemRef item;
        Vec2 at;
    };

    std::optional<ItemRef> targetAt(const Pointer& pointer) const;
    void create(Vec2 anchor);

    std::function<JointType()> type_;
    std::vector<Pick> picks_;
    std::optional<ItemRef> hovered_;
    Vec2 position_;
};

}  // namespace b2scene::editor
