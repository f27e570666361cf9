// Follows docs/second-tutorial.md step by step, and runs its commands against the installed package.
#include "app/editor/play/player.h"
#include "model/base/files.h"
#include "tests/editor/collision/matrix_test.h"
#include "tests/package/game_project.h"

namespace b2scene::test {
namespace {

class SecondTutorial : public MatrixDock {
protected:
    void drawTheLevel() {
        std::filesystem::create_directories(levels_);
        keys("Ctrl+N");
        onFileDialog(levels_ / "level1.yaml");
        keys("Ctrl+S");
        lookAt({0, 2});
        addCategory("Hero");
        addCategory("Coin");
        keys("C");
        drag({-6, 0.5}, {-5.5, 0.5});
        enter("body.name", "hero");
        mouse(QTest::MouseClick, partPoint("Hero", Part::Mark));
        addAsTaught("addControl", "Right → hero: velocity x 5 m/s");
        chooseAsTaught("newBodyType", "Static");
        keys("R");
        drag({-8, 0}, {8, -1});
        enter("body.name", "ground");
        drag({7, 0}, {8, 3});
        enter("body.name", "wall");
        ASSERT_NO_FATAL_FAILURE(playToTheWall());
        keys("Shift+F5");
    }

    void addTheCoin() const {
        keys("C");
        drag({-3, 0.5}, {-2.5, 0.5});
        enter("body.name", "coin");
        mouse(QTest::MouseClick, partPoint("Coin", Part::Mark));
        choose("addProperty", "Integer");
        type("value");
        keys("Return");
        enter("propertyValue", "1");
        clickOn(find("fixture.sensor")->findChild<QCheckBox*>(), QPoint(7, 8));
        ASSERT_TRUE(body("coin").fixtures.at(0).sensor);
        addAsTaught("addRule", "hero touches Coin: remove Coin (any Coin)");
    }

    void makeThePrefab() {
        keys("S");
        click({-3, 0.5});
        onDialog([](QWidget& /*dialog*/) { keys("Return"); });
        keys("Ctrl+G");
        ASSERT_TRUE(becomes([this] { return isShown("palette"); }));
        auto* palette = find<QListView>("palette");
        ASSERT_TRUE(becomes([palette] { return palette->model()->rowCount() == 1; }));
        clickOn(palette->viewport(), palette->visualRect(palette->model()->index(0, 0)).center());
        click({0, 0.5});
        click({3, 0.5});
        keys("Esc");
        enter("propertyValue", "5");
        EXPECT_THAT(yaml(), testing::HasSubstr("{body: coin, properties: {value: 5}}"));

        auto* tabs = find<QTabBar>("tabs");
        const int levelTab = tabs->currentIndex();
        keys("Ctrl+Shift+O");
        lookAt({0, 0}, 100);
        click({0.1, 0.1});
        enter("fixture.circle.radius", "0.4");
        enter("propertyValue", "2");
        clickOn(tabs, tabs->tabRect(levelTab).center());
        EXPECT_EQ(std::get<Circle>(body("coin3/coin").fixtures.at(0).shape).radius, 0.4);
        keys("Ctrl+S");
        for (const char* file : {"level1.yaml", "prefabs/coin.yaml", "matrix.yaml"})
            ASSERT_TRUE(std::filesystem::exists(levels_ / file)) << file;
    }

    void recordTheTest() {
        ASSERT_NO_FATAL_FAILURE(playToTheWall());
        onDialog([](QWidget& /*dialog*/) {
            type("All coins can be collected");
            keys("Return");
        });
        keys("Shift+F9");
        awaitResults("1 passed, 0 failed");
        keys("Shift+F5");
        EXPECT_EQ(scene().settings.tests.at(0).expect.size(), 4U) << "three coins, and where the hero ends";

        clickCell("Coin", "Hero");
        ASSERT_NO_FATAL_FAILURE(awaitResults("0 passed, 1 failed"));
        const std::string cause = "Hero and Coin are not ticked in the collision matrix";
        EXPECT_THAT(find<QTreeWidget>("testList")->topLevelItem(0)->child(0)->text(0).toStdString(),
                    testing::HasSubstr(cause));
        EXPECT_THAT(page_, testing::HasSubstr(cause));
        keys("Ctrl+Z");
        awaitResults("1 passed, 0 failed");
        keys("Ctrl+S");
    }

    /// Those of the page that are fenced with this language.
    Names blocksIn(const std::string& language) const {
        const std::string fence = "```" + language + "\n";
        Names blocks;
        for (std::size_t at = page_.find(fence); at != std::string::npos; at = page_.find(fence, at)) {
            at += fence.size();
            blocks.push_back(page_.substr(at, page_.find("```", at) - at));
        }
        return blocks;
    }

    /// In the game's folder, with the installed programs. The page must quote the last line too.
    void expectToEndWith(const std::string& command, const std::string& lastLine) const {
        const std::string cmakeFolder = std::filesystem::path(B2SCENE_CMAKE).parent_path().string();
        const Outcome outcome = game.folder().run(
            {"sh", "-c", "PATH=\"$PWD/installed/bin:" + cmakeFolder + ":$PATH\"; cd 'my game' && " + command});
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
        EXPECT_THAT(outcome.out, testing::EndsWith(lastLine + "\n"));
        EXPECT_THAT(page_, testing::HasSubstr("`" + lastLine + "`"));
    }

    const GameProject game;

private:
    /// The page must name the entry as the menu does.
    void chooseAsTaught(const QString& button, const QString& entry) const {
        EXPECT_THAT(page_, testing::HasSubstr("**" + entry.toStdString() + "**"));
        choose(button, entry);
        viewport().setFocus();
    }

    /// The command opens the menu of the button that has its name.
    void addAsTaught(const QString& command, const QString& entry) const {
        run(command);
        QMenu* offers = find<QPushButton>(command)->menu();
        EXPECT_TRUE(offers->isVisible());
        offers->close();
        chooseAsTaught(command, entry);
    }

    void playToTheWall() const {
        keys("F5");
        ASSERT_TRUE(window->player().run());
        QTest::keyPress(window->windowHandle(), Qt::Key_Right);
        const BodyId hero = bodyNamed(scene(), "hero");
        ASSERT_TRUE(becomes([&] { return window->player().run()->poseOf(hero).origin.x > 6.4; }));
        QTest::keyRelease(window->windowHandle(), Qt::Key_Right);
    }

    void awaitResults(const QString& text) const {
        const auto* summary = window->findChild<QLabel*>("testSummary");
        ASSERT_TRUE(becomes([&] { return summary->text() == text; })) << summary->text().toStdString();
    }

    const std::filesystem::path levels_ = game.folder() / "my game/levels";
    const std::string page_ = readFile(sourcePath("docs/second-tutorial.md"));
};

TEST_F(SecondTutorial, FromAnEmptyFolderToAGame) {
    ASSERT_NO_FATAL_FAILURE(drawTheLevel());
    ASSERT_NO_FATAL_FAILURE(addTheCoin());
    ASSERT_NO_FATAL_FAILURE(makeThePrefab());
    ASSERT_NO_FATAL_FAILURE(recordTheTest());

    const Names commands = blocksIn("sh");
    ASSERT_EQ(commands.size(), 2U);
    expectToEndWith(commands[0], "1 passed, 0 failed.");

    game.write("CMakeLists.txt", blocksIn("cmake").at(0));
    game.write("main.cpp", blocksIn("cpp").at(0));
    game.configure();  // leaves this build's compiler and libraries in the cache, for the page's own command
    expectToEndWith(commands[1], "The hero collected 9 gold.");
}

}  // namespace
}  // namespace b2scene::test
