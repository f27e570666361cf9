#pragma once

#include <filesystem>
#include <string>

#include "model/compile/compiled_scene.h"
#include "model/edit/collision/pairs.h"
#include "model/physics/simulation.h"

namespace b2scene::test {

/// Reads YAML that follows the line `b2scene: 1`. Throws if it does not read.
Scene sceneFrom(const std::string& yaml);

/// With its instances placed. Throws if it does not open.
Scene sceneAt(const std::filesystem::path& file);

/// Throws with the scene's first error if it has one.
Blueprint blueprintOf(const Scene& scene);

/// These throw if there is no such item.
BodyId bodyNamed(const Scene& scene, const std::string& name);
JointId jointNamed(const Scene& scene, const std::string& name);

Scene applied(Scene scene, const Change& change);

/// What a click on the cell does.
Change toggleCell(const Scene& scene, edit::Cell cell);

/// A file or folder of the source tree.
std::filesystem::path sourcePath(const std::string& relative);

/// A scene in a real world, with its items reached by name.
class Played {
public:
    explicit Played(Scene scene, int steps = 0);

    void run(int steps);
    b2Body& body(const std::string& name) const { return *simulation_.built()[bodyNamed(scene_, name)].body; }
    b2Joint& joint(const std::string& name) const { return *simulation_.built()[jointNamed(scene_, name)].joint; }
    Simulation& simulation() { return simulation_; }

private:
    Scene scene_;
    Simulation simulation_;
};

}  // namespace b2scene::test
