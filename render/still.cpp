#include "render/still.h"

namespace b2scene::render {

void Still::paint(Canvas& canvas) const {
    const QSizeF size = QSizeF(picture->size()) / pixelRatio;
    const Affine place = Affine::stretch({camera.metres(size.width()), camera.metres(size.height())})
                             .then(Affine::shift(camera.toWorld({0, size.height()})));
    canvas.picture({picture}, place, Color());
}

}  // namespace b2scene::render
