#include <QImage>

#include <nlohmann/json.hpp>

#include "tests/editor/play/play_test.h"

namespace b2scene::test {
namespace {

using Playing = PlayTest;
using ::testing::HasSubstr;

const std::string kRunaway = R"(
bodies: [{name: wild, type: dynamic, mass_data: {mass: 1e-30}, fixtures: [{box: {size: [1, 1]}}]}]
controls: [{key: A, body: wild, force: [1e12, 0]}]
)";

TEST_F(Playing, PlaysPausesStepsAndStopsAtTheSceneAsItWas) {
    open(kYard);
    const std::string before = yaml();
    const QColor villain = colorAt({1, 3.2});
    keys("F5");
    playFor(60);
    EXPECT_NEAR(placeOf("villain").y, 0.5, 0.03);
    EXPECT_NE(colorAt({1, 3.2}), villain);
    keys("F5");
    EXPECT_EQ(notices(), QStringList{"Paused"});
    keys("F6");
    EXPECT_EQ(theRun().cursor(), 61);
    keys("Shift+F6");
    EXPECT_EQ(theRun().cursor(), 60);
    keys("Shift+F5");
    EXPECT_EQ(player().run(), nullptr);
    EXPECT_EQ(colorAt({1, 3.2}), villain);
    EXPECT_EQ(yaml(), before);
    EXPECT_FALSE(document().isModified());
}

TEST_F(Playing, EqualsTheCommandLineWhateverTheSpeedPausesOverlaysAndPreviews) {
    open(kYard);
    select({"crate2"});
    colorAt({});  // a picture, and with it a path preview
    keys("F5");
    playFor(20);
    keys("F8");
    for (const char* overlay : {"overlayAabbs", "overlayContactPoints", "overlayStatistics", "overlayProfile"})
        run(overlay);
    playFor(30);
    keys("P");
    keys("O");
    click(placeOf("hero"));
    keys("I");
    keys("P");
    for (int times = 0; times < 4; ++times) keys("F7");
    EXPECT_EQ(player().speed(), 0.1);
    playFor(20);

    const auto expected =
        nlohmann::json::parse(folder.run({B2SCENE_CLI, "simulate", "scene.yaml", "--steps", "70", "--json"}).out);
    ASSERT_EQ(expected["bodies"].size(), 7U);
    for (const auto& simulated : expected["bodies"]) {
        const b2Body& played = *theRun().sandbox()->simulation().built()[bodyNamed(scene(), simulated["name"])].body;
        EXPECT_EQ(played.GetPosition(), b2Vec2(simulated["position"][0], simulated["position"][1]));
        EXPECT_EQ(toDegrees(played.GetAngle()), simulated["angle"].get<double>());
    }
}

TEST_F(Playing, ASceneWithErrorsDoesNotPlayAndSaysWhy) {
    open("bodies: [{name: crate, fixtures: [{box: {size: [1, 1]}, friction: -1}]}]");
    keys("F5");
    EXPECT_EQ(player().run(), nullptr);
    EXPECT_THAT(notice().toStdString(), HasSubstr("friction"));
    EXPECT_FALSE(find("problemList")->visibleRegion().isEmpty());
}

TEST_F(Playing, ALiveEditActsAtOnceOutlastsStopAndCanBeUndone) {
    open(kYard);
    simulate(100);
    select({"hero"});
    enter("body.gravity_scale", "-1");
    simulate(60);
    EXPECT_GT(placeOf("hero").y, 7);
    EXPECT_EQ(notices(), QStringList{"Paused"});
    run("stop");
    EXPECT_EQ(body("hero").gravityScale, -1);
    bench().workspace().turn(project::Direction::Undo);
    EXPECT_EQ(body("hero").gravityScale, 1);
}

TEST_F(Playing, AnEditThatNeedsANewWorldSaysSoAndAppliesOnRestart) {
    open(kYard);
    simulate(10);
    select({"hero"});
    enter("body.position", "20");
    EXPECT_THAT(notices().last().toStdString(), HasSubstr("restart"));
    EXPECT_NEAR(placeOf("hero").x, -1, 0.01);
    viewport().setFocus();
    keys("R");
    EXPECT_EQ(placeOf("hero").x, 20);
    EXPECT_EQ(notices(), QStringList{"Paused"});
}

TEST_F(Playing, KeepThisPoseIsOneUndoStep) {
    open(kYard);
    const std::string before = yaml();
    simulate(200);
    keys("Ctrl+K");
    EXPECT_EQ(player().run(), nullptr);
    EXPECT_NEAR(body("villain").position.y, 0.5, 0.02);
    EXPECT_NEAR(body("hero").position.y, 2.6, 0.02);
    keys("Ctrl+Z");
    EXPECT_EQ(yaml(), before);
}

TEST_F(Playing, ARunThatReachesNanPausesAndNamesTheBody) {
    open(kRunaway);
    select({"wild"});
    keys("F5");
    playFor(3);
    keyDown(Qt::Key_A);
    playFor(1);
    keyUp(Qt::Key_A);
    EXPECT_FALSE(player().isPlaying());
    EXPECT_EQ(notices().last(), "Body 'wild': its motion became NaN or infinite in step 4.");
    EXPECT_FALSE(window->grab().isNull());
    keys("Ctrl+K");
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Playing, AHeavySceneSaysThatItIsSlowed) {
    open(kYard);
    keys("F5");
    clockCost = Seconds(0.02);
    EXPECT_TRUE(becomes([this] { return notices().join("").contains("Too heavy"); }));
}

TEST_F(Playing, ARunWaitsBehindAnotherSceneAndEndsWithItsOwn) {
    open(kYard);
    keys("F5");
    open(kRunaway, "other.yaml");
    EXPECT_FALSE(viewport().isTakenOver());
    keys("F5");
    keys("Ctrl+W");
    EXPECT_EQ(document().title(), "scene.yaml");
    EXPECT_TRUE(player().run() && !player().isPlaying());
    keys("Ctrl+W");
    EXPECT_EQ(player().run(), nullptr);
}

TEST_F(Playing, TheProgramTakesAScreenshotAfterSoManySteps) {
    folder.write("drop.yaml", "b2scene: 1\n" + kYard);
    folder.write("bad.yaml", "b2scene: 1\nfollow: nobody\n");
    const auto shoot = [this](const std::string& file, const std::string& steps) {
        return folder.run({"env", "XDG_CONFIG_HOME=" + (folder / "config").string(), B2SCENE_EDITOR, file,
                           "--screenshot", steps + ".png", "--steps", steps});
    };
    const auto middleOf = [this](const std::string& name) {
        const QImage picture(QString::fromStdString(folder / name));
        return picture.copy(picture.width() / 4, picture.height() / 4, picture.width() / 2, picture.height() / 3);
    };
    ASSERT_EQ(shoot("drop.yaml", "1").status, 0);
    ASSERT_EQ(shoot("drop.yaml", "100").status, 0);
    EXPECT_NE(middleOf("1.png"), middleOf("100.png"));
    const Outcome refused = shoot("bad.yaml", "5");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("nobody"));
}

}  // namespace
}  // namespace b2scene::test
