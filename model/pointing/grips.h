#pragma once

#include <functional>

#include "model/pointing/handles.h"

namespace b2scene::edit {

/// A handle together with what dragging it does, so that the two are defined in one place. It refers to the value that
/// it was made for.
struct Grip {
    HandleRole role = HandleRole::Center;
    std::size_t index = 0;
    Vec2 position;
    std::function<void(Vec2)> dragTo;
};

using Grips = std::vector<Grip>;

/// These two work in the body's frame.
Grips gripsOf(Shape& shape);
Grips gripsOf(Image& image, const NaturalSize& naturalSize);

/// This works in the world's.
Grips gripsOf(Joint& joint, const Pose& poseA, const Pose& poseB, double reach);

}  // namespace b2scene::edit
