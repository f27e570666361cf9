#pragma once

#include "render/canvas.h"

namespace b2scene::render {

enum class GridLines { All, Major };

/// Lines at the snapping step, or at a multiple of it where they would crowd, and the two axes.
void paintGrid(Canvas& canvas, double step, GridLines lines);

/// Metres along the left and bottom edges.
void paintGridLabels(Canvas& canvas, double step);

}  // namespace b2scene::render
