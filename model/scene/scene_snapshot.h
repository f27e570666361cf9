#pragma once

#include "model/scene/scene.h"

namespace b2scene {

/// An authored scene at one moment, to hand to another thread. It costs a pointer an item, where a copy also builds
/// indexes.
class SceneSnapshot {
public:
    explicit SceneSnapshot(const Scene& scene);

    Scene restore() const;

private:
    Change fromNothing_;
};

}  // namespace b2scene
