#include "model/edit/collision/sharing.h"
#include "tests/editor/play/play_test.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

using OtherEngines = PlayTest;

TEST_F(OtherEngines, ExportingBakesOpenAndClosedLevelsAsTheyAreInMemory) {
    folder.write("matrix.yaml", "b2scene: 2\ncollision: {categories: [{name: A}], engine: love, baked: out}");
    folder.write("closed.yaml", "b2scene: 1\ncollision: matrix.yaml\nbodies: [{name: asleep}]");
    open("collision: matrix.yaml\nbodies: [{name: first}, {name: second}]");
    select({"second"});
    keys("Delete");
    keys("Ctrl+E");
    EXPECT_THAT(folder.read("out/closed.lua"), HasSubstr("asleep"));
    EXPECT_THAT(folder.read("out/scene.lua"), testing::AllOf(HasSubstr("first"), testing::Not(HasSubstr("second"))));
}

TEST_F(OtherEngines, AJointThatTheEngineLacksIsNotOffered) {
    open("bodies: [{name: a}]");
    const auto offered = [this] {
        QMenu& menu = *find<QPushButton>("newJointType")->menu();
        Q_EMIT menu.aboutToShow();
        return menu.actions().size();
    };
    EXPECT_EQ(offered(), 9);
    document().apply("", edit::chooseEngine(document().scene(), Engine::Box2D3));
    EXPECT_EQ(offered(), 6);
}

/// The real engines are in tests/languages. This program only tells of a ball that never falls.
TEST_F(OtherEngines, AComparisonPlaysAndSaysWhichBodyPartsAndWhenUntilTheSceneIsEdited) {
    permissions(folder.write("bin/love", "#!/bin/sh\nyes step | head -n $2; echo done"),
                std::filesystem::perms::owner_all);
    qputenv("PATH", (folder / "bin").c_str() + (":" + qgetenv("PATH")));
    open("bodies: [{name: ball, type: dynamic, fixtures: [{circle: {radius: 1}}]}]");
    run("compareWith-love");
    ASSERT_TRUE(player().isPlaying() && player().remark());
    EXPECT_THAT(player().remark()->text.toStdString(), HasSubstr("'ball' first parts from ours, at step 6"));
    EXPECT_EQ(player().run()->recording().lastStep(), 600);
    document().apply("", edit::chooseEngine(document().scene(), Engine::Love));
    EXPECT_FALSE(player().remark());
}

}  // namespace
}  // namespace b2scene::test
