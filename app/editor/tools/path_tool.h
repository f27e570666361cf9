#pragma once

#include <QCoreApplication>

#include "app/editor/tools/editing_tool.h"

namespace b2scene::editor {

/// Draws the selected body's path, by a click for each point.
class PathTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    using EditingTool::EditingTool;

    /// The one body that is selected, or that the one selected instance has.
    static std::optional<BodyId> subjectIn(const Document& document);

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override { finish(); }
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
    void finish();

    std::optional<BodyId> body_;  // from the first point on
    Points points_;
    std::optional<Vec2> next_;
};

}  // namespace b2scene::editor
