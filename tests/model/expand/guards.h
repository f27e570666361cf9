#pragma once

#include "model/edit/field_edit.h"
#include "model/expand/expanded_file.h"
#include "tests/model/edit/drawing.h"
#include "tests/model/project/game.h"

namespace b2scene::test {

/// A project with prefabs/guard.yaml: a `torso` with `feet`, and an `arm` on the joint `hip`, in one negative group.
class Guards : public testing::Test, protected Game {
protected:
    Guards() {
        folder.write("matrix.yaml", R"(b2scene: 1
collision: {categories: [{name: Default}, {name: Enemy}], pairs: [[Default, Default], [Default, Enemy], [Enemy, Enemy]]}
)");
        write("prefabs/guard", R"(
bodies:
- name: torso
  type: dynamic
  properties: {lives: 3, speed: 1.5, holds: {body: arm}}
  fixtures:
  - {box: {size: [1, 2]}, category: Enemy, group: -1}
  - {name: feet, circle: {radius: 0.5, center: [0, -1]}, category: Enemy, group: -1}
- {name: arm, type: dynamic, position: [1, 0.5], linear_velocity: [2, 0], fixtures: [{box: {size: [1, 0.2]}, category: Enemy, group: -1}]}
joints:
- {name: hip, type: revolute, body_a: torso, body_b: arm, local_anchor_a: [0.5, 0.5], local_anchor_b: [-0.5, 0],
   enable_limit: true, lower_angle: -10, upper_angle: 60, motor_speed: 30}
controls: [{key: A, joint: hip, motor_speed: 90}]
)");
    }

    /// A scene of the project, one folder deep.
    std::filesystem::path write(const std::string& name, const std::string& yaml) const {
        return folder.write(name + ".yaml", "b2scene: 2\ncollision: ../matrix.yaml\n" + yaml);
    }

    /// With one instance, `g`, which has these keys too.
    static std::string guardWith(const std::string& keys) {
        return "instances: [{name: g, scene: ../prefabs/guard.yaml, " + keys + "}]\n";
    }

    Tab& openLevel(const std::string& yaml) { return openFile(write("levels/one", yaml)); }
    Tab& openGuard() { return openFile(folder / "prefabs/guard.yaml"); }

    static InstanceId instanceIn(const Tab& tab, const std::string& name = "g") {
        return tab.scene().instances().find(name).value();
    }

    static const Body& bodyIn(const Scene& scene, const std::string& name) { return scene[bodyNamed(scene, name)]; }

    /// As typing into Properties does.
    static void set(Tab& tab, const ItemRef& item, std::string_view key, const Value& value) {
        tab.make(edit::updateField(tab.scene(), std::array{item}, "", key,
                                   [&value](const Value& /*old*/) { return value; }));
    }

    /// As `check` prints them.
    static Names errorsIn(const std::filesystem::path& path) {
        const ExpandedFile file(openSceneFile(path));
        Problems errors = CompiledScene(file.scene()).errors().all();
        file.locate(errors);
        Names lines;
        for (const Problem& error : errors) lines.push_back(formatProblem(error));
        return lines;
    }
};

}  // namespace b2scene::test
