#pragma once

#include <QCoreApplication>
#include <optional>

#include "app/editor/workbench/workbench.h"
#include "model/edit/creation.h"

namespace b2scene::editor {

/// Says what a shape that is drawn now would become.
using NewShapeSource = std::function<edit::NewShape(Qt::KeyboardModifiers)>;

/// What the tools that edit share: the document, snapping, and a reading beside the pointer.
class EditingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EditingTool)

public:
    explicit EditingTool(Workbench& bench) : bench_(bench) {}

    void paint(render::Canvas& canvas) const override;

protected:
    Workbench& bench() const { return bench_; }
    Document& document() const { return bench_.document(); }
    const Scene& scene() const { return document().scene(); }
    /// The scene as it is edited, for outlining an item.
    void outline(render::Canvas& canvas, const ItemRef& item, const render::Stroke& stroke) const;
    /// A shape that is not in the scene yet, as it will look.
    void paintDraft(render::Canvas& canvas, const Shape& shape, const edit::NewShape& how) const;

    bool snaps(const Pointer& pointer) const { return bench_.viewport().snapping.enabled != pointer.togglesSnapping(); }
    /// Also marks the place, until the next forgetFeedback().
    Vec2 snap(const Pointer& pointer, Vec2 position, const Selection& moving = {});
    double snapAngle(const Pointer& pointer, double degrees) const;

    void showReading(const Pointer& pointer, const QString& text) { reading_ = {pointer.screen, text}; }
    void forgetFeedback();

    static QString metres(double length);

private:
    Workbench& bench_;
    std::optional<Snapped> snapped_;
    std::optional<std::pair<QPointF, QString>> reading_;
};

}  // namespace b2scene::editor
