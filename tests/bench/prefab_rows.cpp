// A level of 10,000 instances of a prefab of 10 bodies, and as many ragdolls spawned by a game.
#include <b2scene/level.h>

#include "app/editor/files/opening.h"
#include "model/base/files.h"
#include "model/edit/folding.h"
#include "model/edit/prefabs/unpacking.h"
#include "model/edit/transform.h"
#include "model/expand/expanded_file.h"
#include "model/yaml/scene_writer.h"
#include "tests/bench/driven_editor.h"
#include "tests/bench/generated_scenes.h"

namespace b2scene::bench {
namespace {

constexpr double kInstanceSpacing = 6;  // m

/// Ten limbs on nine hinges, in one negative group.
std::filesystem::path writeRagdoll(const Bench& bench) {
    std::string bodies = "b2scene: 1\nbodies:\n";
    std::string joints = "joints:\n";
    for (int limb = 0; limb < 10; ++limb) {
        const Names shapes{"box: {size: [0.4, 0.6]}", "circle: {radius: 0.2}",
                           "capsule: {radius: 0.1, points: [[0, -0.2], [0, 0.2]]}"};
        bodies += concat("- {name: limb", limb, ", type: dynamic, position: [", limb, "e-1, 0], fixtures: [{",
                         shapes[static_cast<std::size_t>(limb % 3)], ", friction: 0.5, group: -1}]}\n");
        if (limb > 0)
            joints += concat("- {name: hinge", limb, ", type: revolute, body_a: limb", limb - 1, ", body_b: limb", limb,
                             ", local_anchor_a: [0.1, 0]}\n");
    }
    writeFile(bench.folder() / "ragdoll.yaml", bodies + joints);
    return bench.folder() / "ragdoll.yaml";
}

/// In rows of ten, so that the first hundred stand alike in every such level.
std::filesystem::path writeRagdollLevel(const Bench& bench, int instances) {
    writeRagdoll(bench);
    Scene level;
    for (int index = 0; index < instances; ++index) {
        const std::div_t block = std::div(index, 100);
        const std::div_t row = std::div(block.quot, 10);
        const std::div_t cell = std::div(block.rem, 10);
        const Vec2 place{row.rem * 20.0 + cell.rem, row.quot * 20.0 + cell.quot};
        level.add(SceneInstance{concat("doll", index), "ragdoll.yaml", place * kInstanceSpacing});
    }
    std::filesystem::path file = bench.folder() / concat("dolls", instances, ".yaml");
    writeFile(file, writeScene(level));
    return file;
}

std::filesystem::path writeUnpacked(const std::filesystem::path& file) {
    Expansion expansion = ExpandedFile(openSceneFile(file)).expansion();
    const Scene& scene = expansion.scene();
    const Selection all(scene.instances().ids().begin(), scene.instances().ids().end());
    expansion.apply(
        edit::foldIntoInstances(scene, edit::unpack(scene, expansion.prefabs(), all, edit::Unpacking::Completely))
            .change);
    writeFile(file.parent_path() / "unpacked.yaml", writeScene(scene));
    return file.parent_path() / "unpacked.yaml";
}

void openIn(DrivenEditor& editor, const std::filesystem::path& file) {
    require(editor::openInWorkspace(editor.window().workbench().workspace(), file).empty(), "the scene opens");
    require(editor.document().compiled().errors().empty(), "it has no errors");
    DrivenEditor::settle();
}

void measureOpeningInstances(Bench& bench) {
    const std::filesystem::path linked = writeRagdollLevel(bench, bench.count(10'000));
    const std::filesystem::path unpacked = writeUnpacked(linked);
    DrivenEditor editor(bench, {}, DrivenEditor::Side::Left);
    editor.setPainting(false);
    const auto open = [&](const std::filesystem::path& file) {
        const Cost cost = timeAndMemoryOf([&] { openIn(editor, file); });
        require(std::ssize(editor.scene().bodies()) == 10L * bench.count(10'000), "every body is there");
        editor.window().workbench().workspace().close(editor.document());
        DrivenEditor::settle();
        return cost;
    };
    const Comparison costs = bench.compare(
        5, [&] { return open(linked); }, [&] { return open(unpacked); });
    bench.reportTime("open 10,000 instances of 10 bodies, against unpacked", costs, 0.25);
    bench.reportMemory("  its memory", costs, 1);
}

void measureDraggingAnInstance(Bench& bench) {
    DrivenEditor large(bench, {}, DrivenEditor::Side::Left);
    DrivenEditor small(bench, {}, DrivenEditor::Side::Right);
    for (const auto& [editor, count] : {std::pair(&large, 10'000), std::pair(&small, 100)}) {
        openIn(*editor, writeRagdollLevel(bench, bench.count(count)));
        editor->lookAt(Bounds::around({}, 10));
        editor->click({});
    }
    const auto drag = [](DrivenEditor& editor) {
        const Cost cost = timeOf([&editor] { editor.drag({}, {3, 2}); });
        require(editor.undoSteps() == 1 && hasSelected<InstanceId>(editor.document().selection()), "an instance moves");
        editor.run("undo");
        return cost;
    };
    for (const bool painting : {true, false}) {
        large.setPainting(painting);
        small.setPainting(painting);
        bench.reportTime(painting ? "drag one of 10,000 instances, against of 100" : "  without painting",
                         bench.compare(
                             painting ? 7 : 41, [&] { return drag(large); }, [&] { return drag(small); }),
                         1.5);
    }
}

void measureEditingAPrefab(Bench& bench, int fewer, const std::string& title, Target target) {
    DrivenEditor large(bench, {}, DrivenEditor::Side::Left);
    DrivenEditor small(bench, {}, DrivenEditor::Side::Right);
    for (const auto& [editor, count] : {std::pair(&large, 10'000), std::pair(&small, fewer)}) {
        editor->setPainting(false);
        openIn(*editor, writeRagdollLevel(bench, bench.count(count)));
        openIn(*editor, bench.folder() / "ragdoll.yaml");
    }
    const auto moveALimb = [](DrivenEditor& editor) {
        const Scene& level = editor.window().workbench().workspace().documents().rbegin()[1]->scene();
        const auto lastLimb = [&level] { return level[level.bodies().ids().back()].position; };
        const Vec2 before = lastLimb();
        const Cost cost = timeOf([&editor] {
            editor.document().apply("Move",
                                    edit::move(editor.scene(), {editor.scene().bodies().ids().back()}, {0, 0.01}));
            DrivenEditor::settle();
        });
        require(lastLimb() != before, "the level follows");
        return cost;
    };
    bench.reportTime(title,
                     bench.compare(
                         5, [&] { return moveALimb(large); }, [&] { return moveALimb(small); }),
                     target);
}

/// From 20,000 items on, an edit is prepared on a copy so that it can be cancelled.
void measureGrowthOfPrefabEdits(Bench& bench) {
    measureEditingAPrefab(bench, 2000, "edit the prefab of 10,000 instances, against 2,000", 6.5);
    measureEditingAPrefab(bench, 1000, "  against 1,000, which need no copy", std::nullopt);
}

void measureSpawning(Bench& bench) {
    const Prefab ragdoll = Prefab::load(writeRagdoll(bench));
    const auto spawn = [&ragdoll](int count) {
        b2World world({0, 0});
        Stage stage(world);
        return timeOf([&] {
            for (int index = 0; index < count; ++index) {
                const std::div_t cell = std::div(index, 100);
                stage.spawn(ragdoll, {3.0F * static_cast<float>(cell.rem), 3.0F * static_cast<float>(cell.quot)});
            }
        });
    };
    bench.reportTime("spawn 5,000 ragdolls, against 500",
                     bench.compare(
                         7, [&] { return spawn(bench.count(5000)); }, [&] { return spawn(bench.count(500)); }),
                     13);
}

}  // namespace

Benchmarks prefabBenchmarks() {
    return {{"prefabs/open", measureOpeningInstances},
            {"prefabs/drag", measureDraggingAnInstance},
            {"prefabs/edit", measureGrowthOfPrefabEdits},
            {"prefabs/spawn", measureSpawning}};
}

}  // namespace b2scene::bench
