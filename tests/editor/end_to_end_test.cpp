#include "app/editor/play/player.h"
#include "model/base/files.h"
#include "tests/editor/collision/matrix_test.h"

namespace b2scene::test {
namespace {

/// Prints the pairs of types that touch in a real world.
constexpr const char* kPairPrinter = R"(
#include "collision.h"
#include <cstdio>
int main() {
    using namespace collision;
    for (FixtureType a : kFixtureTypes) {
        for (FixtureType b : kFixtureTypes) {
            if (b < a || a == FixtureType::Default) continue;
            b2World world(b2Vec2(0, 0));
            for (FixtureType type : {a, b}) {
                b2BodyDef body;
                body.type = b2_dynamicBody;
                b2CircleShape circle;
                circle.m_radius = 1;
                b2FixtureDef fixture;
                fixture.shape = &circle;
                fixture.density = 1;
                SetupFilter(&fixture, type);
                world.CreateBody(&body)->CreateFixture(&fixture);
            }
            world.Step(1.0f / 60, 8, 3);
            if (world.GetContactCount() > 0) std::printf("%s-%s ", NameOf(a), NameOf(b));
        }
    }
}
)";

Names fencedBlocksOf(const std::string& page) {
    Names blocks;
    for (std::size_t fence = page.find("```"); fence != std::string::npos; fence = page.find("```", fence + 3)) {
        const std::size_t start = page.find('\n', fence) + 1;
        fence = page.find("```", start);
        blocks.push_back(page.substr(start, fence - start));
    }
    return blocks;
}

class EndToEnd : public MatrixDock {
protected:
    void chooseStaticBodies() const {
        // Depending on Qt's release, the button's menu runs an event loop of its own.
        QTimer watcher;
        watcher.callOnTimeout([] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            if (menu)
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        });
        watcher.start(20);
        clickOn(find("newBodyType"));
        ASSERT_TRUE(becomes([this] { return bench().newShape.type == BodyType::Static; }));
        activateAtOnce(*window);
    }

    /// Names what was just drawn, and gives it a new category.
    void identify(const QString& name, const QString& category) const {
        enter("body.name", name);
        addCategory(category);
        mouse(QTest::MouseClick, partPoint(category.toStdString(), Part::Mark));
    }

    double heightOf(const std::string& name) const {
        return window->player().run()->poseOf(bodyNamed(scene(), name)).origin.y;
    }
    bool isResting(const std::string& name) const {
        return !window->player().view()->within({}).stateOf(bodyNamed(scene(), name)).awake;
    }
};

TEST_F(EndToEnd, FromAnEmptyWindowToACompiledHeader) {
    keys("C");
    drag({-2, 6}, {-1.5, 6});
    identify("hero", "Hero");
    drag({2, 6}, {2.5, 6});
    identify("villain", "Villain");
    clickOn(field("body.name"));
    chooseStaticBodies();
    keys("R");
    drag({-8, -1}, {8, 0});
    identify("ground", "Ground");
    drag({-5, 2}, {5, 3});
    identify("gate", "Gate");
    clickCell("Gate", "Villain");
    clickCell("Gate", "Ground");
    for (const char* name : {"Hero", "Villain", "Ground", "Gate"}) clickCell(name, name);

    const std::string drawn = yaml();
    keys("F5");
    ASSERT_TRUE(becomes([this] { return isResting("hero") && isResting("villain"); }));
    EXPECT_NEAR(heightOf("hero"), 3.5, 0.02) << "on the gate";
    EXPECT_NEAR(heightOf("villain"), 0.5, 0.02) << "on the ground";
    keys("Shift+F5");
    EXPECT_EQ(yaml(), drawn);

    onFileDialog(folder / "level.yaml");
    keys("Ctrl+S");
    restart();
    onFileDialog(folder / "level.yaml");
    keys("Ctrl+O");
    EXPECT_EQ(yaml(), drawn);

    keys("Ctrl+E");
    answer([] {
        EXPECT_TRUE(QApplication::activeModalWidget()->findChild<QPlainTextEdit*>()->toPlainText().contains("Villain"));
    });
    const Outcome game = folder.compileAndRun(kPairPrinter);
    EXPECT_EQ(game.out, "Hero-Villain Hero-Ground Hero-Gate Villain-Ground ") << game.err;

    const std::string tutorial = readFile(sourcePath("docs/tutorial.md"));
    const Names code = fencedBlocksOf(tutorial);
    ASSERT_EQ(code.size(), 3U);
    std::filesystem::remove(folder / "collision.h");
    std::filesystem::create_symlink(B2SCENE_CLI, folder / "b2scene-cli");
    ASSERT_EQ(folder.run({"sh", "-c", "./" + code[0]}).status, 0);
    folder.write("game.cpp", code[1]);
    const Outcome taught = folder.run({"sh", "-c", code[2]});
    ASSERT_EQ(taught.status, 0) << taught.err;
    EXPECT_THAT(tutorial, testing::HasSubstr("It prints `" + taught.out.substr(0, taught.out.size() - 1) + "`"));
}

}  // namespace
}  // namespace b2scene::test
