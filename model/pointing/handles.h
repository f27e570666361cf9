#pragma once

#include "model/edit/selection.h"
#include "model/motion/image_size.h"

// The spots by which a fixture, an image or a joint is reshaped.
namespace b2scene::edit {

enum class HandleRole {
    Center,       // of a circle, a box or an image
    Radius,       // of a circle or a capsule
    Side,         // of a box or an image: bottom, right, top, left
    Corner,       // counter-clockwise from the lower left
    Point,        // one of the shape's points
    Ghost,        // a chain's previous (0) or next (1) point
    Anchors,      // both at once, while they coincide
    Anchor,       // A (0) or B (1)
    Axis,         // the tip of a prismatic or wheel joint's axis
    Limit,        // lower (0) or upper (1), while the limit is on
    Length,       // a distance joint's length (0), min_length (1) or max_length (2), where it is set
    PulleyWheel,  // ground anchor A (0) or B (1)
    Target,       // where a motor joint takes body B
    Waypoint,     // a point of a body's path
};

struct Handle {
    ItemRef item;
    HandleRole role = HandleRole::Center;
    std::size_t index = 0;
    Vec2 position;  // in the world
    bool operator==(const Handle&) const = default;
};

struct HandleOptions {
    double reach = 1;  // m; the radius of a limit's arc and the length of an axis, which a view sets by its zoom
    NaturalSize naturalSize;
};

/// Those of a fixture, an image, a joint or a body's path, and none for a part of a locked body. Where handles
/// coincide, the first is the usual one: `Anchors` comes before the two `Anchor`s.
std::vector<Handle> handlesOf(const Scene& scene, const ItemRef& item, const HandleOptions& options = {});

/// A box's opposite side or corner stays in place. An image's corner keeps its proportions. Limits cannot cross.
Change dragHandle(const Scene& scene, const Handle& handle, Vec2 world, const HandleOptions& options = {});

}  // namespace b2scene::edit
