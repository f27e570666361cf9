#pragma once

#include <optional>
#include <string>

#include "model/base/handles.h"
#include "model/base/pixel_rect.h"
#include "model/scene/metadata.h"

namespace b2scene {

struct Image {
    std::string name;
    std::string file;                 // a picture or a Tiled map, relative to the scene
    std::optional<PixelRect> source;  // unset, all of it
    std::string mapLayer;             // of a map; empty, all that are visible
    Vec2 center;                      // m, in its body's frame, or the world's for a backdrop
    double angle = 0;                 // degrees
    std::optional<Vec2> size;         // m; unset, its natural size: its pixels over the scene's pixels per metre
    double scale = 1;                 // multiplies the natural size
    bool repeat = false;              // copies of the natural size fill `size`, from the top left
    bool smooth = true;               // if not, each pixel is a sharp square
    bool flip = false;                // left to right
    double opacity = 1;
    Color tint;
    int order = 0;      // higher is nearer
    std::string layer;  // of a backdrop
    Metadata metadata;
    Comments comments;
    std::optional<InstanceId> placedBy;  // of a backdrop; see Scene
    bool operator==(const Image&) const = default;
};

/// In metres, for a file of so many pixels.
inline Vec2 naturalSizeOf(const Image& image, Vec2 pixelsOfFile, double pixelsPerMeter) {
    return (image.source ? image.source->size() : pixelsOfFile) * image.scale / pixelsPerMeter;
}

}  // namespace b2scene
