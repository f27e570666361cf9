#pragma once

#include <optional>
#include <string>

#include "model/base/handles.h"
#include "model/scene/metadata.h"

namespace b2scene {

struct Image {
    std::string name;
    std::string file;          // relative to the scene
    Vec2 center;               // m, in its body's frame, or the world's for a backdrop
    double angle = 0;          // degrees
    std::optional<Vec2> size;  // m; unset, the picture's pixels over the scene's pixels per metre
    double scale = 1;          // multiplies that, while `size` is unset
    bool flip = false;         // left to right
    double opacity = 1;
    Color tint;
    int order = 0;      // higher is nearer
    std::string layer;  // of a backdrop
    Metadata metadata;
    Comments comments;
    std::optional<InstanceId> placedBy;  // of a backdrop; see Scene
    bool operator==(const Image&) const = default;
};

}  // namespace b2scene
