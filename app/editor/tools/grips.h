#pragma once

#include <variant>
#include <vector>

#include "app/editor/document/document.h"
#include "app/editor/viewport/tool.h"
#include "model/pointing/handles.h"

namespace b2scene::editor {

struct ScaleGrip {
    Vec2 side;  // each coordinate is -1, 0 or 1
};

struct RotateGrip {};

struct Grip {
    std::variant<edit::Handle, ScaleGrip, RotateGrip> kind;
    Vec2 position;
};

/// All that the selection can be taken hold of by.
class Grips {
public:
    /// Takes time by the size of the selection. They hold until the document is updated.
    explicit Grips(Document& document);

    /// Places the grips for a view, in a time that does not depend on the selection. Until then there are none.
    void layOut(const render::Camera& camera);

    std::optional<Grip> at(const Pointer& pointer) const;
    void paint(render::Canvas& canvas, const Selection& selection, const std::optional<Grip>& hovered) const;

    const Bounds& bounds() const { return bounds_; }
    /// The origin of one body or instance, or the middle of several.
    Vec2 pivot() const { return pivot_; }
    /// The same, but for a limb its hinge.
    Vec2 turningPoint() const { return turningPoint_; }
    const edit::HandleOptions& options() const { return options_; }

private:
    void addHandles(const ItemRef& item);
    void addKnob(const Bounds& visible);
    void addFrame();

    const Scene& scene_;
    Bounds bounds_;
    Vec2 pivot_;
    Vec2 turningPoint_;
    std::optional<FixtureRef> soleShape_;  // reshaped in place of its body, if there is room
    std::optional<BodyId> traveller_;      // the one selected body, if it has a path
    Selection reshaped_;                   // parts that have handles of their own
    double thinnest_ = Bounds::kInfinity;  // m, the shortest side of a shape or an image that has handles
    bool several_ = false;
    bool turnable_ = false;

    // For one view.
    double pixel_ = 0;  // m
    edit::HandleOptions options_;
    std::optional<Bounds> frame_;
    std::vector<Grip> grips_;
};

/// How an image without a size of its own is drawn.
edit::NaturalSize naturalSizeIn(Document& document);

}  // namespace b2scene::editor
