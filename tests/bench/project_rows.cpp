#include <QTest>
#include <chrono>

#include "app/editor/files/opening.h"
#include "model/base/files.h"
#include "model/edit/collision/pairs.h"
#include "model/yaml/scene_writer.h"
#include "tests/bench/bench.h"
#include "tests/bench/driven_editor.h"
#include "tests/bench/generated_scenes.h"

// A project of 200 levels, against one of a single level.
namespace b2scene::bench {
namespace {

std::filesystem::path writeProject(const Bench& bench, const std::string& name, int levels) {
    std::filesystem::path folder = bench.folder() / name;
    create_directories(folder);
    Scene level = levelOf(bench.count(1000));
    Scene matrix;
    matrix.collision = level.collision;
    writeFile(folder / "matrix.yaml", writeScene(matrix));
    level.collision.link = MatrixLink{"matrix.yaml"};
    const std::string text = writeScene(level);
    for (int number = 0; number < levels; ++number) writeFile(folder / concat("level", number, ".yaml"), text);
    return folder;
}

/// How long the user waits. Other threads work on meanwhile, so the processor's time would not tell.
Cost waitFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    DrivenEditor::settle();
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
}

void measureProjectRename(Bench& bench) {
    const std::filesystem::path folder = writeProject(bench, "project", bench.count(200));
    std::array<std::string, 2> names{levelOf(1).collision.categories.back().name, "Renamed"};
    const auto rename = [&] {
        const Cost cost =
            costOfProgram({B2SCENE_CLI, "project", "rename", (folder / "matrix.yaml").string(), names[0], names[1]});
        require(readFile(folder / "level9.yaml").find(names[1]) != std::string::npos, "the levels are rewritten");
        std::swap(names[0], names[1]);
        return cost;
    };
    const auto check = [&folder] { return costOfProgram({B2SCENE_CLI, "check", folder.string()}); };
    bench.reportTime("rename in 200 levels of 1,000 bodies, against check", bench.compare(3, rename, check), 1.3);
}

void measureProjectEditing(Bench& bench) {
    const std::array folders{writeProject(bench, "project", bench.count(200)), writeProject(bench, "alone", 1)};
    DrivenEditor inProject(bench, {}, DrivenEditor::Side::Left);
    DrivenEditor alone(bench, {}, DrivenEditor::Side::Right);
    const auto open = [](DrivenEditor& editor, const std::filesystem::path& folder) {
        editor::Workspace& workspace = editor.window().workbench().workspace();
        workspace.close(workspace.current());
        QTest::qWait(50);
        return waitFor(
            [&] { require(editor::openInWorkspace(workspace, folder / "level0.yaml").empty(), "the level opens"); });
    };
    bench.reportTime("open one of those levels, against alone",
                     bench.compare(
                         15, [&] { return open(inProject, folders[0]); }, [&] { return open(alone, folders[1]); }),
                     1.2);

    const project::Library& library = inProject.document().library();
    require(QTest::qWaitFor([&] { return std::ssize(library.documents()) > bench.count(200); }, 600'000),
            "the rest is scanned");
    const auto toggle = [](DrivenEditor& editor) {
        const std::array<edit::Cell, 1> cell{{{0, 1}}};
        const auto verdict =
            editor.document().compiled().matrix().collide(0, 1) ? edit::Verdict::Pass : edit::Verdict::Collide;
        return waitFor([&] { editor.document().apply("Toggle", edit::setCells(editor.scene(), cell, verdict)); });
    };
    bench.reportTime("toggle a pair there, against alone",
                     bench.compare(
                         41, [&] { return toggle(inProject); }, [&] { return toggle(alone); }),
                     1.2);
}

}  // namespace

Benchmarks projectBenchmarks() {
    return {{"project/rename", measureProjectRename}, {"project/editing", measureProjectEditing}};
}

}  // namespace b2scene::bench
