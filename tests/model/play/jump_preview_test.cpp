#include "model/play/jump_preview.h"

#include <gmock/gmock.h>

#include "tests/model/play/course.h"

namespace b2scene::test {
namespace {

std::vector<JumpPreview::Arc> arcsOf(const Scene& scene, std::optional<Vec2> from = std::nullopt) {
    const Script script = scriptOf(scene, Matrix(scene.collision));
    JumpPreview preview(std::make_shared<Blueprint>(blueprintOf(scene)), script,
                        findGait(scene, script.bindings, {bodyNamed(scene, "hero")}).value(), from);
    while (!preview.isFinished()) preview.advance(steadyTime, Seconds(1));
    return preview.arcs();
}

TEST(JumpPreview, ShowsWhatTheSameKeysDoInPlay) {
    EditedRun course(courseWith(""));
    const auto arcs = arcsOf(course.scene);
    ASSERT_EQ(arcs.size(), 2U) << "a standing jump to the right is the running one";
    EXPECT_NEAR(arcs[0].height, 1.75, 0.02);
    EXPECT_EQ(arcs[0].width, 0);
    ASSERT_TRUE(arcs[1].lands);

    course.steps(5);
    course.run.input(KeyDown{"Right"});
    holdKey(course, "Up", static_cast<int>(arcs[1].points.size()) - 1);
    EXPECT_NEAR(course.state("hero").position.x, arcs[1].width, 1e-3);
    EXPECT_NEAR(course.state("hero").position.y, 0.515, 0.01);
}

TEST(JumpPreview, FromThePointerItTellsWhetherAGapCanBeCrossed) {
    const auto crosses = [](double gap) {
        const std::string bank = concat("  - {name: bank, position: [", 25 + gap,
                                        ", -0.5], fixtures: [{box: {size: [10, 1]}, category: Terrain}]}\n");
        return arcsOf(sceneFrom(courseWith(bank)), Vec2{20, 3}).at(1).lands;
    };
    EXPECT_TRUE(crosses(4.5));
    EXPECT_FALSE(crosses(6));
    EXPECT_THAT(arcsOf(sceneFrom(courseWith("")), Vec2{30, 3}), testing::IsEmpty()) << "there is no ground";
}

TEST(JumpPreview, AForceGivesARunningJumpThatGoesFartherThanAStandingOne) {
    Scene scene = sceneFrom(courseWith(""));
    scene.settings.controls[0] = {.key = "Right", .body = "hero", .force = Vec2{3, 0}};
    const auto arcs = arcsOf(scene);
    ASSERT_EQ(arcs.size(), 3U);
    EXPECT_NEAR(arcs[1].width - arcs[2].width, 3 * 1.5 * 1.18, 0.2)
        << "by the speed of 1.5 s of running, over the flight";
}

TEST(JumpPreview, AJumpIntoSpikesEndsThere) {
    const auto arcs = arcsOf(sceneFrom(
        courseWith(sensorAt("spikes", 4.8, "category: Spikes"), "rules: [{touch: [Hero, Spikes], respawn: Hero}]")));
    EXPECT_FALSE(arcs.at(1).lands);
    EXPECT_GT(arcs.at(1).points.back().x, 4);
}

}  // namespace
}  // namespace b2scene::test
