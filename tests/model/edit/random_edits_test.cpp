#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/edit/any_edit.h"
#include "tests/model/edit/drawing.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

/// Applies so many edits, refused ones aside. What each selects must exist.
std::vector<Change> editAtRandom(Scene& scene, std::size_t count) {
    std::vector<Change> history;
    for (std::size_t attempt = 0; attempt < 10 * count && history.size() < count; ++attempt) {
        try {
            const Edited edited = anyEdit(scene);
            for (const ItemRef& item : commit(scene, edited)) EXPECT_TRUE(scene.contains(item)) << item.index();
            if (!edited.change.empty()) history.push_back(edited.change);
        } catch (const edit::Refusal& refusal) {
            EXPECT_STRNE(refusal.what(), "");
        }
    }
    return history;
}

void expectUndoAndRedo(Scene scene, const std::vector<Change>& history, const std::string& original) {
    const std::string final = writeScene(scene);
    for (auto step = history.rbegin(); step != history.rend(); ++step) scene.apply(inverse(*step));
    EXPECT_EQ(writeScene(scene), original);
    for (const Change& step : history) scene.apply(step);
    EXPECT_EQ(writeScene(scene), final);
}

TEST(RandomEdits, HundredsAreUndoneAndRedoneToTheByteAndLeaveNoDanglingName) {
    forAll(4, [] {
        Scene scene = oneIn(2) ? drawnCar() : drawnRagdoll();
        const std::string original = writeScene(scene);
        const std::vector<Change> history = editAtRandom(scene, 300);
        EXPECT_EQ(history.size(), 300);
        EXPECT_EQ(readScene(writeScene(scene)).scene, scene);
        expectUndoAndRedo(scene, history, original);

        Scene replayed = readScene(original).scene.value();
        for (const Change& step : history) {
            replayed.apply(step);
            const CompiledScene compiled(replayed);
            for (const Problem& error : compiled.errors().all())
                ASSERT_THAT(error.code, testing::AnyOf(ProblemCode::BadShape, ProblemCode::BadMass)) << error.message;
        }
    });
}

TEST(RandomEdits, ScenesWithErrorsCanBeEditedAndSavedToo) {
    forAll(90, [] {
        Scene scene = anyScene(anyOf({Flavor::Everyday, Flavor::Extreme, Flavor::Awkward}));
        const std::string original = writeScene(scene);
        const std::vector<Change> history = editAtRandom(scene, 15);
        const ReadResult reread = readScene(writeScene(scene));
        EXPECT_TRUE(reread.scene) << formatProblem(reread.errors.front());
        expectUndoAndRedo(scene, history, original);
    });
}

}  // namespace
}  // namespace b2scene::test
