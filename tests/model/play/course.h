#pragma once

#include "tests/model/play/edited_run.h"

namespace b2scene::test {

/// A hero who runs and jumps on a floor that ends at x = 20, with more bodies and then more keys of the scene.
inline std::string courseWith(const std::string& bodies, const std::string& rest = "") {
    return R"(
collision:
  categories: [{name: Terrain}, {name: Hero}, {name: Coin}, {name: Spikes}]
  pairs: [[Terrain, Terrain], [Hero, Terrain], [Hero, Coin], [Hero, Spikes]]
  presets: [{name: Gem, category: Coin}, {name: Key, category: Coin}]
controls:
  - {key: Right, body: hero, velocity_x: 4}
  - {key: Up, when: pressed, grounded: true, body: hero, velocity_y: 6}
bodies:
  - {name: floor, position: [0, -0.5], fixtures: [{box: {size: [40, 1]}, category: Terrain}]}
  - {name: hero, type: dynamic, fixed_rotation: true, position: [0, 0.515], fixtures: [{box: {size: [1, 1]}, category: Hero, friction: 0}]}
)" + bodies +
           rest;
}

/// On the hero's way. `filter` is such as "category: Coin".
inline std::string sensorAt(const std::string& name, double x, const std::string& filter) {
    return concat("  - {name: ", name, ", position: [", x, ", 0.5], fixtures: [{circle: {radius: 0.2}, sensor: true, ",
                  filter, "}]}\n");
}

inline void holdKey(EditedRun& played, const std::string& key, int steps) {
    played.run.input(KeyDown{key});
    played.steps(steps);
    played.run.input(KeyUp{key});
}

}  // namespace b2scene::test
