// Editing in the real window: one body in a huge level against one in a small level, and a whole level against a tenth.
#include <QClipboard>
#include <QGuiApplication>

#include "app/editor/widgets/qt_text.h"
#include "model/edit/collision/pairs.h"
#include "model/yaml/scene_writer.h"
#include "tests/bench/driven_editor.h"
#include "tests/bench/generated_scenes.h"

namespace b2scene::bench {
namespace {

/// Leaves the scene as it found it.
using EditorTrial = Cost (*)(DrivenEditor&);

struct EditorRow {
    std::string work;
    EditorTrial trial;
    Target target;
};

/// The coins have no category, so that one body in ten has a warning.
Scene levelWithWarnings(int bodies) {
    const Scene level = levelOf(bodies);
    Scene scene;
    scene.collision = level.collision;
    for (const BodyId id : level.bodies().ids()) {
        Body body = level[id];
        if (body.name.starts_with("coin")) body.fixtures.front().category.reset();
        scene.add(std::move(body));
    }
    for (const JointId id : level.joints().ids()) scene.add(level[id]);
    return scene;
}

/// Brings the level's first or last ball into view, whichever is not selected, so that the outline has far to scroll.
BodyId turnToOtherBall(DrivenEditor& editor) {
    const auto ids = editor.scene().bodies().ids();
    const auto isBall = [&editor](BodyId id) { return editor.scene()[id].name.starts_with("ball"); };
    BodyId ball = *std::ranges::find_if(ids, isBall);
    if (editor.document().selection().contains(ball)) ball = *std::find_if(ids.rbegin(), ids.rend(), isBall);
    editor.lookAt(Bounds::around(editor.scene()[ball].position, 5));
    return ball;
}

BodyId selectOtherBall(DrivenEditor& editor) {
    const BodyId ball = turnToOtherBall(editor);
    editor.click(editor.scene()[ball].position);
    return ball;
}

/// What `edit` costs. It must make one undo step, which is then taken back.
Cost costOfStep(DrivenEditor& editor, const std::function<void()>& edit) {
    const Cost cost = timeOf(edit);
    require(editor.undoSteps() == 1, "the edit is one undo step");
    editor.run("undo");
    return cost;
}

Cost costOfUndo(DrivenEditor& editor) {
    require(editor.undoSteps() == 1, "there is a step to undo");
    const Cost cost = timeOf([&editor] { editor.run("undo"); });
    require(editor.undoSteps() == 0, "the step is undone");
    return cost;
}

Cost picking(DrivenEditor& editor) {
    const BodyId ball = turnToOtherBall(editor);
    const Cost cost = timeOf([&] { editor.click(editor.scene()[ball].position); });
    require(editor.document().selection() == Selection{ball}, "a click selects the ball");
    return cost;
}

Cost dragging(DrivenEditor& editor) {
    const Vec2 from = editor.scene()[selectOtherBall(editor)].position;
    return costOfStep(editor, [&] { editor.drag(from, from + Vec2{3, 2}); });
}

Cost editingAProperty(DrivenEditor& editor) {
    const BodyId ball = selectOtherBall(editor);
    return costOfStep(editor, [&] {
        editor.type("fixture.density", "0");
        require(!editor.document().warnings().ledger().of(ball).empty(), "a ball without mass gets a warning");
    });
}

Cost undoingAnEdit(DrivenEditor& editor) {
    selectOtherBall(editor);
    editor.type("fixture.density", "0");
    return costOfUndo(editor);
}

void compareOneBodyEdits(Bench& bench) {
    DrivenEditor large(bench, levelWithWarnings(bench.count(100'000)), DrivenEditor::Side::Left);
    DrivenEditor small(bench, levelWithWarnings(std::max(bench.count(1000), 20)), DrivenEditor::Side::Right);
    for (const EditorRow& row :
         {EditorRow{"pick", picking, 3}, EditorRow{"drag", dragging, 3},
          EditorRow{"property edit", editingAProperty, 3}, EditorRow{"undo", undoingAnEdit, 3}}) {
        // Painting costs the same in both, and so much that it would hide a pass over all the bodies.
        for (const bool painting : {true, false}) {
            large.setPainting(painting);
            small.setPainting(painting);
            bench.reportTime(painting ? row.work + " at 100,000 bodies, against 1,000" : "  without painting",
                             bench.compare(
                                 painting ? 7 : 21, [&] { return row.trial(large); }, [&] { return row.trial(small); }),
                             row.target);
        }
    }
}

Cost selectingAll(DrivenEditor& editor) {
    editor.pressKey(Qt::Key_Escape);
    const Cost cost = timeAndMemoryOf([&editor] { editor.run("selectAll"); });
    require(editor.document().selection().size() >= editor.scene().bodies().size(), "every body is selected");
    return cost;
}

/// The whole level, into a new scene.
Cost pasting(DrivenEditor& editor) {
    editor::Document& source = editor.document();
    QGuiApplication::clipboard()->setText(editor::toQt(writeScene(source.scene())));
    editor.open({});
    const Cost cost = timeAndMemoryOf([&editor] { editor.run("pasteInPlace"); });
    require(editor.scene().bodies().size() == source.scene().bodies().size(), "every body is pasted");
    editor.window().workbench().workspace().close(editor.document());
    DrivenEditor::settle();
    return cost;
}

void dragEverything(DrivenEditor& editor) {
    const Vec2 from = editor.scene()[editor.scene().bodies().ids()[2]].position;
    editor.drag(from, from + Vec2{6, 4});
}

Cost movingAll(DrivenEditor& editor) {
    editor.run("selectAll");
    return costOfStep(editor, [&editor] { dragEverything(editor); });
}

Cost undoingAMoveOfAll(DrivenEditor& editor) {
    editor.run("selectAll");
    dragEverything(editor);
    return costOfUndo(editor);
}

Cost deletingAll(DrivenEditor& editor) {
    editor.run("selectAll");
    return costOfStep(editor, [&editor] { editor.run("delete"); });
}

Cost deletingOne(DrivenEditor& editor) {
    editor.document().select({editor.scene().bodies().ids().front()});
    DrivenEditor::settle();
    return costOfStep(editor, [&editor] { editor.run("delete"); });
}

Cost addingOne(DrivenEditor& editor) {
    editor.pressKey(Qt::Key_Escape);
    editor.run("boxTool");
    const std::size_t before = editor.scene().bodies().size();
    editor.press({-3, 10});
    editor.moveTo({-1, 12});
    return costOfStep(editor, [&] {
        editor.release({-1, 12});
        require(editor.scene().bodies().size() == before + 1, "a box is drawn");
    });
}

Cost togglingThePair(DrivenEditor& editor, edit::Cell cell) {
    editor.pressKey(Qt::Key_Escape);
    return costOfStep(editor, [&] {
        editor.document().apply("Untick", edit::setCells(editor.scene(), std::vector{cell}, edit::Verdict::Pass));
        DrivenEditor::settle();
    });
}

Cost togglingAPair(DrivenEditor& editor) {
    return togglingThePair(editor, {0, 1});
}

Cost togglingAnUnusedPair(DrivenEditor& editor) {
    const std::size_t last = editor.scene().collision.categories.size() - 1;
    return togglingThePair(editor, {last - 1, last});
}

Scene withAnUnusedPair(Scene level) {
    Collision& matrix = level.collision;
    for (const char* name : {"Ghost", "Spell"})
        matrix.categories.push_back({name, static_cast<int>(matrix.categories.size())});
    matrix.pairs.push_back({"Ghost", "Spell"});
    return level;
}

/// Without painting, which costs the same at both sizes and would flatter the ratio.
void compareSmallEdits(Bench& bench) {
    DrivenEditor large(bench, withAnUnusedPair(levelOf(bench.count(100'000))), DrivenEditor::Side::Left);
    DrivenEditor small(bench, withAnUnusedPair(levelOf(bench.count(10'000))), DrivenEditor::Side::Right);
    for (DrivenEditor* editor : {&large, &small}) {
        editor->lookAt(kFirstRoom.grown(5));
        editor->setPainting(false);
    }
    for (const EditorRow& row :
         {EditorRow{"delete one body", deletingOne, 1.5}, EditorRow{"add one body", addingOne, 1.5},
          EditorRow{"toggle a pair that no fixture has", togglingAnUnusedPair, 1.5}}) {
        bench.reportTime(row.work + " at 100,000, against 10,000",
                         bench.compare(
                             41, [&] { return row.trial(large); }, [&] { return row.trial(small); }),
                         row.target);
    }
}

Cost searchingTheOutline(DrivenEditor& editor) {
    const Cost cost = timeOf([&editor] { editor.type("outlineSearch", "k"); });
    editor.type("outlineSearch", "");
    return cost;
}

/// Without painting, which costs the same at both sizes and would flatter the ratio. Memory is judged where time is.
Benchmark onAWholeLevel(const std::string& name, const std::vector<EditorRow>& rows) {
    const auto run = [rows](Bench& bench) {
        DrivenEditor large(bench, levelOf(bench.count(100'000)), DrivenEditor::Side::Left);
        DrivenEditor small(bench, levelOf(bench.count(10'000)), DrivenEditor::Side::Right);
        large.setPainting(false);
        small.setPainting(false);
        for (const EditorRow& row : rows) {
            const Comparison costs = bench.compare(
                row.target ? 5 : 3, [&] { return row.trial(large); }, [&] { return row.trial(small); });
            bench.reportTime(row.work + " 100,000 bodies, against 10,000", costs, row.target);
            if (row.target) bench.reportMemory("  its memory", costs, row.target);
        }
    };
    return {name, run};
}

void measureHistory(Bench& bench) {
    Scene level;
    const Cost ofScene = timeAndMemoryOf([&] { level = levelOf(bench.count(100'000)); });
    DrivenEditor editor(bench, std::move(level), DrivenEditor::Side::Left);
    editor.setPainting(false);
    const int edits = bench.count(1000);
    const auto selectBody = [&editor](int edit) {
        editor.document().select({editor.scene().bodies().ids()[static_cast<std::size_t>(edit) * 97]});
    };
    // The outline makes the rows of a folder when it first opens, and they are no part of the history.
    for (int edit = 0; edit < edits; ++edit) selectBody(edit);
    const Cost ofHistory = timeAndMemoryOf([&] {
        for (int edit = 0; edit < edits; ++edit) {
            selectBody(edit);
            editor.pressKey(Qt::Key_Right);
        }
    });
    require(editor.undoSteps() == edits, "each nudge is an undo step");
    bench.reportMemory("history of 1,000 edits, against 100,000 bodies", {ofHistory, ofScene}, 0.1);
}

Cost openingWithProperties(DrivenEditor& editor, int count) {
    Scene scene;
    for (int index = 0; index < count; ++index) scene.settings.properties.push_back({concat("p", index), 0.5});
    const Cost cost = timeOf([&] { editor.open(scene); });
    editor.window().workbench().workspace().close(editor.document());
    DrivenEditor::settle();
    return cost;
}

void compareManyProperties(Bench& bench) {
    DrivenEditor editor(bench, {}, DrivenEditor::Side::Left);
    bench.reportTime("show 10,000 properties, against 100",
                     bench.compare(
                         7, [&] { return openingWithProperties(editor, bench.count(10'000)); },
                         [&] { return openingWithProperties(editor, bench.count(100)); }),
                     3);
}

}  // namespace

Benchmarks editorBenchmarks() {
    return {{"editor/one-body", compareOneBodyEdits},
            {"editor/add-delete-toggle", compareSmallEdits},
            onAWholeLevel("editor/select-all", {{"select all of", selectingAll, 13}}),
            onAWholeLevel("editor/paste", {{"paste", pasting, 13}}),
            onAWholeLevel("editor/whole-level", {{"drag all of", movingAll},
                                                 {"undo that drag of", undoingAMoveOfAll},
                                                 {"delete all of", deletingAll},
                                                 {"toggle a pair at", togglingAPair},
                                                 {"search the outline of", searchingTheOutline}}),
            {"editor/properties", compareManyProperties},
            {"editor/history", measureHistory}};
}

}  // namespace b2scene::bench
