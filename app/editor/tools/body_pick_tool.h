#pragma once

#include <QCoreApplication>

#include "app/editor/tools/editing_tool.h"

namespace b2scene::editor {

/// Answers Workspace::bodyWanted with the body that is clicked next, and leaves the selection alone.
class BodyPickTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(BodyPickTool)

public:
    explicit BodyPickTool(Workbench& bench);

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    bool cancel() override;
    void leave() override { take_ = nullptr; }
    void paint(render::Canvas& canvas) const override;
    QString hint() const override { return tr("Click the body that is meant. Esc cancels."); }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::function<void(const std::string&)> take_;  // empty unless this is the tool in use
    std::optional<BodyId> hovered_;
};

}  // namespace b2scene::editor
