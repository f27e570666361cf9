#pragma once

#include <variant>
#include <vector>

#include "app/editor/document/document.h"
#include "app/editor/viewport/tool.h"
#include "model/edit/handles.h"

namespace b2scene::editor {

struct ScaleGrip {
    Vec2 side;  // each coordinate is -1, 0 or 1
};

struct RotateGrip {};

struct Grip {
    std::variant<edit::Handle, ScaleGrip, RotateGrip> kind;
    Vec2 position;
};

/// All that the selection can be taken hold of by, at one zoom.
class Grips {
public:
    Grips(Document& document, const render::Camera& camera);

    std::optional<Grip> at(const Pointer& pointer) const;
    void paint(render::Canvas& canvas, const Selection& selection, const std::optional<Grip>& hovered) const;

    const Bounds& bounds() const { return bounds_; }
    /// What the selection turns about.
    Vec2 pivot() const { return pivot_; }
    const edit::HandleOptions& options() const { return options_; }

private:
    void addHandles(const Scene& scene, const ItemRef& item);
    void addFrame(bool scales);

    double pixel_;  // m
    edit::HandleOptions options_;
    Bounds bounds_;
    Vec2 pivot_;
    std::optional<Bounds> frame_;
    std::vector<Grip> grips_;
};

/// How an image without a size of its own is drawn.
edit::NaturalSize naturalSizeIn(Document& document);

}  // namespace b2scene::editor
