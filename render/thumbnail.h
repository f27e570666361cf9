#pragma once

#include "model/collision/matrix.h"
#include "model/scene/scene.h"
#include "render/pictures.h"

namespace b2scene::render {

/// A whole expanded scene in a transparent picture of so many pixels. It needs no OpenGL.
QImage thumbnailOf(const Scene& scene, const Matrix& matrix, Pictures& pictures, QSize pixels);

}  // namespace b2scene::render
