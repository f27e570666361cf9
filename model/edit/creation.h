#pragma once

#include "model/edit/selection.h"

namespace b2scene::edit {

struct NewShape {
    BodyType type = BodyType::Static;  // of a new body
    std::string category;              // a category, a preset, or empty
    std::optional<BodyId> onto;        // unset, it makes a new body
};

/// A new body has its origin in the middle of the shape, and a name like box1. Selects the new body or fixture.
Edited addShape(const Scene& scene, const Shape& inWorld, const NewShape& how);

struct ImagePlace {
    Vec2 center;                 // in the world
    std::optional<BodyId> onto;  // unset, it is a backdrop
};

/// A copy of the image at each place, upright in the world. Selects them.
Edited addImage(const Scene& scene, const Image& image, const std::vector<ImagePlace>& places);

/// Has the images show another part of their file, which has so many pixels, or all of it. From one part to another, a
/// pixel keeps its size.
Change showPart(const Scene& scene, std::span<const ImageRef> images, std::optional<PixelRect> part, Vec2 pixels,
                bool smooth);

/// One instance at each place, named after the file, which is relative to the scene. Selects them.
Edited addInstances(const Scene& scene, const std::string& file, const Points& places);

/// Adds traced outlines (see simplifyTraced) as polygons where the image shows them: to the image's body if it has one,
/// or else to `how.onto`. Without either, a backdrop moves onto a new body with them. Selects the polygons.
Edited addTraced(const Scene& scene, ImageRef image, Vec2 pixels, const std::vector<Points>& outlines,
                 const NewShape& how);

}  // namespace b2scene::edit
