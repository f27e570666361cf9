#pragma once

#include <QPointF>
#include <array>
#include <vector>

#include "model/base/color.h"
#include "render/sheet.h"

namespace b2scene::render {

/// The shaders know these by their numbers.
enum class Pattern { Plain, Hatched, Dotted, Dashed, Grid };

/// The attributes of resources/shaders/quad.vert. Lengths are device pixels.
struct Vertex {
    std::array<float, 2> position;
    std::array<float, 2> local;  // from the middle of the rounded box; for a picture, its texture coordinates
    std::array<float, 4> form;   // half width, half height, corner radius, stroke width
    Color fill;
    Color stroke;
    std::array<float, 2> texturing;  // the Pattern, and where along a line its dashes start
    bool operator==(const Vertex&) const = default;
};

using Quad = std::array<Vertex, 4>;

/// One frame, in drawing order. All shapes between two pictures are one run, whatever their kinds.
struct Batch {
    struct Run {
        Sheet sheet;  // null for shapes
        Filtering filtering = Filtering::Smooth;
        std::size_t firstQuad = 0;
        bool operator==(const Run&) const = default;
    };

    std::vector<Quad> quads;
    std::vector<Run> runs;
    QSize size;
    QPointF patternOrigin;  // so that hatching moves with the world
    float patternPitch = 1;

    std::span<const Quad> quadsOf(std::size_t run) const {
        const std::size_t end = run + 1 < runs.size() ? runs[run + 1].firstQuad : quads.size();
        return std::span(quads).first(end).subspan(runs[run].firstQuad);
    }
    bool operator==(const Batch&) const = default;
};

}  // namespace b2scene::render
