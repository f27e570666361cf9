#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/base/progress.h"
#include "model/base/vec2.h"

// Points are in pixels from the picture's top left corner, with y down.
namespace b2scene {

struct AlphaMask {
    int width = 0;
    int height = 0;
    std::span<const std::uint8_t> alpha;  // row by row from the top, without padding
};

constexpr std::uint8_t kHalfOpaque = 128;

/// The exact outline of each island of pixels that are at least this opaque and of each hole in one, largest
/// first. An island's area is positive and a hole's negative.
std::vector<Points> traceOutlines(const AlphaMask& mask, std::uint8_t threshold = kHalfOpaque,
                                  const Progress& progress = {});

/// Makes simple polygons of traced outlines, to within `tolerance` pixels and without specks or holes smaller than
/// that. An island with holes is cut through them into several. A slider needs to repeat only this step.
std::vector<Points> simplifyTraced(const std::vector<Points>& outlines, double tolerance,
                                   const Progress& progress = {});

}  // namespace b2scene
