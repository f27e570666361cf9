// What an editor costs while nobody touches it, against the time that passes.
#include "app/editor/play/player.h"
#include "tests/bench/driven_editor.h"
#include "tests/bench/generated_scenes.h"
#include "tests/editor/paint_counter.h"

namespace b2scene::bench {
namespace {

using namespace std::chrono_literals;

void reportIdle(Bench& bench, const std::string& state) {
    constexpr int kMostSpansToRest = 60;
    const std::chrono::milliseconds span = bench.isQuick() ? 500ms : 5s;
    test::PaintCounter counter;
    for (int spans = 0; counter.paintsIn(bench.isQuick() ? span : 1s) > 0; ++spans)
        require(spans < kMostSpansToRest, "the window comes to rest");
    int paints = 0;
    const Cost cost = timeOf([&] { paints = counter.paintsIn(span); });
    require(paints == 0 || bench.isQuick(), "an idle window is not repainted");
    bench.reportTime("idle " + state + ", no repaints", {cost, {std::chrono::duration<double>(span).count()}}, 0.001);
}

void measureIdling(Bench& bench) {
    DrivenEditor editor(bench, levelOf(bench.count(1000)), DrivenEditor::Side::Left);
    editor.setPathPreview(true);
    const BodyId ball = editor.scene().bodies().ids()[2];
    editor.click(editor.scene()[ball].position);
    reportIdle(bench, "with a path shown, 1,000 bodies");

    editor.open(levelOf(bench.count(100'000)));
    editor.run("selectAll");
    reportIdle(bench, "with 100,000 bodies selected");

    editor.run("step");
    require(editor.window().player().run() != nullptr, "the level plays");
    reportIdle(bench, "paused in Play, 100,000 bodies");
}

}  // namespace

Benchmarks idleBenchmarks() {
    return {{"editor/idle", measureIdling}};
}

}  // namespace b2scene::bench
