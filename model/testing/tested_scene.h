#pragma once

#include <array>

#include "model/compile/compiled_scene.h"
#include "model/play/inputs.h"

namespace b2scene {

/// What all the tests of a scene share. The scene has no errors, and outlives this together with the compiled one.
struct TestedScene {
    TestedScene(const Scene& sound, const CompiledScene& its)
        : scene(sound), compiled(its), blueprint(its.blueprint(sound).value()), script(scriptOf(sound, its.matrix())) {}

    std::array<Side, 2> sidesOf(const Names& names) const {
        return {findSide(scene, compiled.matrix(), names[0]).value(),
                findSide(scene, compiled.matrix(), names[1]).value()};
    }

    const Scene& scene;
    const CompiledScene& compiled;
    Blueprint blueprint;
    Script script;
};

struct TestFailure {
    ItemRef item;  // the expectation, or else the test
    int step = 0;  // after which it can be seen to go wrong
    std::string message;

    bool operator==(const TestFailure&) const = default;
};

}  // namespace b2scene
