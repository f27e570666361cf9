#pragma once

#include <vector>

#include "model/compile/compiled_scene.h"
#include "model/geometry/bounds_tree.h"
#include "model/motion/image_size.h"

namespace b2scene {

/// Finds the bodies and joints in an area, for drawing and picking.
class SpatialIndex {
public:
    SpatialIndex(const Scene& scene, edit::NaturalSize sizer, const Progress& progress = {});

    /// The scene has the change applied already.
    void update(const Scene& scene, const Change& change, const Affected& affected);

    /// In file order. They may include a few that are only near the area.
    std::vector<BodyId> bodiesNear(const Scene& scene, const Bounds& area) const;
    std::vector<JointId> jointsNear(const Scene& scene, const Bounds& area) const;
    /// See Scene::isPlaceholder.
    std::vector<InstanceId> placeholdersNear(const Scene& scene, const Bounds& area) const;

    /// An image's rectangle, in its body's frame.
    Box boxOf(const Image& image) const { return {sizer_(image), image.center, image.angle}; }
    /// The extent of an item in the world; of the whole scene for SceneRef.
    Bounds boundsOf(const Scene& scene, const ItemRef& item) const;

private:
    void place(const Scene& scene, BodyId id);
    void place(const Scene& scene, JointId id);
    void place(const Scene& scene, InstanceId id);
    Bounds boundsOfBody(const Body& body) const;

    edit::NaturalSize sizer_;
    BoundsTree bodies_;
    BoundsTree joints_;
    BoundsTree placeholders_;
};

}  // namespace b2scene
