#pragma once

#include "model/play/bindings.h"
#include "model/play/reactions.h"

namespace b2scene {

/// What stands in for the game's code.
struct Script {
    Bindings bindings;
    Reactions reactions;

    bool operator==(const Script&) const = default;
};

inline Script scriptOf(const Scene& scene, const Matrix& matrix) {
    return {bindingsOf(scene), reactionsOf(scene, matrix)};
}

}  // namespace b2scene
