#pragma once

#include <QImage>
#include <QPointF>
#include <array>
#include <vector>

#include "model/base/color.h"

namespace b2scene::render {

/// The attributes of resources/shaders/quad.vert. Lengths are device pixels.
struct Vertex {
    std::array<float, 2> position;
    std::array<float, 2> local;  // from the middle of the rounded box; for a picture, its texture coordinates
    std::array<float, 4> form;   // half width, half height, corner radius, stroke width
    Color fill;
    Color stroke;
    std::array<float, 2> texturing;
    bool operator==(const Vertex&) const = default;
};

using Quad = std::array<Vertex, 4>;

/// One frame, in drawing order. All shapes between two pictures are one run, whatever their kinds.
struct Batch {
    struct Run {
        QImage picture;  // null for shapes
        std::size_t firstQuad = 0;
        bool operator==(const Run&) const = default;
    };

    std::vector<Quad> quads;
    std::vector<Run> runs;
    QSize size;
    QPointF patternOrigin;  // so that hatching moves with the world
    float patternPitch = 1;
    bool operator==(const Batch&) const = default;
};

}  // namespace b2scene::render
