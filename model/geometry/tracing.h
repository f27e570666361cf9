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

/// The exact outline of each island of pixels that are at least this opaque, largest first. Holes are filled.
std::vector<Points> traceOutlines(const AlphaMask& mask, std::uint8_t threshold = kHalfOpaque,
                                  const Progress& progress = {});

/// Simplifies traced outlines to within `tolerance` pixels, and leaves out specks smaller than that. Each stays simple.
/// A slider needs to repeat only this step.
std::vector<Points> simplifyTraced(const std::vector<Points>& outlines, double tolerance,
                                   const Progress& progress = {});

}  // namespace b2scene
