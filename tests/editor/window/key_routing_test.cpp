#include "tests/editor/play/play_test.h"

namespace b2scene::test {
namespace {

constexpr const char* kTwoBodies = R"(
bodies:
  - {name: crate, type: dynamic, properties: {hp: 3}, fixtures: [box: {size: [1, 1]}], images: [file: a.png]}
  - {name: wheel, type: dynamic, position: [3, 0], fixtures: [circle: {radius: 1}]}
joints: [{name: rod, type: distance, body_a: crate, body_b: wheel}]
controls: [{key: D, body: crate, velocity_x: 6}, {key: "1", body: wheel, velocity_y: 9}]
world: {gravity: [0, 0]}
)";

class GivingKeysBack : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open(kTwoBodies);
        select({"crate"});
    }
};

TEST_F(GivingKeysBack, AToolKeyAfterEnterRenamesNothing) {
    enter("body.name", "chest");
    keys("R");
    keys("Return");
    EXPECT_TRUE(scene().bodies().find("chest"));
    EXPECT_TRUE(window->findChild<QAction*>("boxTool")->isChecked());
}

TEST_F(GivingKeysBack, EnterDoesSoInEveryFieldOfEveryKindOfItem) {
    const BodyId crate = bodyNamed(scene(), "crate");
    int fields = 0;
    for (const Selection& selection : {Selection(), Selection{crate}, Selection{ImageRef{crate, 0}},
                                       Selection{jointNamed(scene(), "rod")}, Selection{ControlRef{}}}) {
        document().select(selection);
        for (QLineEdit* line : find("inspector")->findChildren<QLineEdit*>()) {
            if (!line->isVisible()) continue;
            line->setFocus();
            keys("Return");
            EXPECT_TRUE(viewport().hasFocus()) << line->accessibleName().toStdString();
            ++fields;
        }
    }
    EXPECT_GT(fields, 40);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(GivingKeysBack, EnterDoesSoWhileAListOfNamesIsOpen) {
    document().select({ControlRef{}});
    clickOn(field("control.body"));
    type("w");
    QWidget* list = QApplication::activePopupWidget();
    ASSERT_TRUE(list);
    QTest::keyClick(list, Qt::Key_Down);
    QTest::keyClick(list, Qt::Key_Return);
    EXPECT_EQ(scene().settings.controls[0].body, "wheel");
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_EQ(window->focusWidget(), &viewport());
}

TEST_F(GivingKeysBack, ADialogDoesSoEvenIfItIsCancelled) {
    clickOn(field("body.name"));
    onDialog([](QWidget& /*dialog*/) { keys("Esc"); });
    keys("Ctrl+O");
    EXPECT_EQ(window->focusWidget(), &viewport());
}

TEST_F(GivingKeysBack, AnotherSceneDoesSoAndWhatWasTypedStaysInItsOwn) {
    document().select({});
    clickOn(field("scene.name"));
    type("first");
    open("name: second", "second.yaml");
    EXPECT_TRUE(viewport().hasFocus());
    EXPECT_EQ(scene().settings.name, "second");
    keys("Ctrl+Tab");
    EXPECT_EQ(scene().settings.name, "first");
}

TEST_F(GivingKeysBack, AFieldThatGoesDoesSo) {
    keys("Ctrl+D");
    clickOn(field("body.name"));
    document().select({});
    EXPECT_TRUE(viewport().hasFocus());
}

TEST_F(GivingKeysBack, AClickOnATickBoxDoesSo) {
    clickOn(find("body.bullet")->findChild<QCheckBox*>(), QPoint(7, 8));
    EXPECT_TRUE(body("crate").bullet);
    keys("Right");
    EXPECT_GT(body("crate").position.x, 0);
}

/// The X server has the layout, and the keys are pressed there by their places.
class OnLayout : public PlayTest, public testing::WithParamInterface<const char*> {
protected:
    // X11's numbers for the places that a US keyboard marks so.
    static constexpr const char* kOne = "10";
    static constexpr const char* kSix = "15";
    static constexpr const char* kR = "27";
    static constexpr const char* kO = "32";
    static constexpr const char* kP = "33";
    static constexpr const char* kD = "40";
    static constexpr const char* kSpace = "65";

    void SetUp() override {
        PlayTest::SetUp();
        open(kTwoBodies);
        ASSERT_EQ(folder.run({"xkbcomp", qgetenv("DISPLAY").toStdString(), "before.xkb"}).status, 0);
        ASSERT_EQ(folder.run({"setxkbmap", GetParam()}).status, 0);
    }

    void TearDown() override {
        folder.run({"xkbcomp", "before.xkb", qgetenv("DISPLAY").toStdString()});
        PlayTest::TearDown();
    }

    void xdotool(Names arguments) const {
        arguments.insert(arguments.begin(), "xdotool");
        ASSERT_EQ(folder.run(arguments).status, 0);
        QGuiApplication::sync();
    }
};

TEST_P(OnLayout, TheScenesKeysAndPlaysKeysWork) {
    simulate(0);
    xdotool({"keydown", kD, "keydown", kOne, "key", kO, "keyup", kD, "keyup", kOne});
    ASSERT_TRUE(becomes([this] { return theRun().cursor() == 1; }));
    EXPECT_GT(placeOf("crate").x, 0.01);
    EXPECT_GT(placeOf("wheel").y, 0.01);
    xdotool({"key", kR});
    EXPECT_TRUE(becomes([this] { return theRun().cursor() == 0; }));
    xdotool({"key", kP});
    EXPECT_TRUE(becomes([this] { return player().isPlaying(); }));
}

TEST_P(OnLayout, ToolKeysTypedDigitsAndShortcutsWork) {
    xdotool({"key", kR});
    ASSERT_TRUE(becomes([this] { return window->findChild<QAction*>("boxTool")->isChecked(); }));
    press({-4, 3});
    moveTo({-2, 5});
    xdotool({"key", kOne, kSix, kSpace, kOne, "Return"});
    ASSERT_TRUE(becomes([this] { return undoSteps() == 1; }));
    release({-2, 5});
    EXPECT_EQ(body("box1").fixtures.at(0).shape, Shape(Box{{16, 1}}));
    xdotool({"keydown", "Control_L", "key", kD, kOne, "keyup", "Control_L"});
    EXPECT_TRUE(becomes([this] { return find("outlineTree")->hasFocus(); }));
    EXPECT_TRUE(scene().bodies().find("box2"));
}

TEST_P(OnLayout, AFieldStillGetsWhatIsTyped) {
    select({"crate"});
    clickOn(field("body.name"));
    xdotool({"key", kOne, kR, "Return"});
    ASSERT_TRUE(becomes([this] { return undoSteps() == 1; }));
    const std::map<std::string, std::string> typed{{"ru,us", "1к"}, {"ru", "1к"}, {"gr", "1ρ"}, {"fr", "&r"}};
    EXPECT_EQ(scene()[scene().bodies().ids().front()].name, typed.at(GetParam()));
    EXPECT_TRUE(window->findChild<QAction*>("selectTool")->isChecked());
}

INSTANTIATE_TEST_SUITE_P(Keyboards, OnLayout, testing::Values("ru,us", "ru", "gr", "fr"));

}  // namespace
}  // namespace b2scene::test
