#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

class AskingFirst : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open(R"(
bodies:
  - {name: chest, properties: {loot: sword}, fixtures: [box: {size: [2, 1]}]}
  - {name: lid, type: dynamic, position: [0, 1], properties: {loot: gold}, fixtures: [box: {size: [2, 0.2]}]}
  - {name: small, type: dynamic, position: [3, 0], fixtures: [circle: {radius: 1}]}
  - {name: large, type: dynamic, position: [6, 0], fixtures: [circle: {radius: 2}]}
joints:
  - {name: crank, type: revolute, body_a: chest, body_b: small, local_anchor_a: [3, 0]}
  - {name: axle, type: revolute, body_a: chest, body_b: large, local_anchor_a: [6, 0]}
  - {name: mesh, type: gear, joint1: crank, joint2: axle}
controls: [{key: D, joint: crank, motor_speed: 90}]
)");
    }

    /// Cancels once, and then goes on.
    void expectQuestion(const std::function<void()>& act, const Names& words) {
        const std::string before = yaml();
        onMessage(QMessageBox::Cancel);
        act();
        for (const std::string& word : words) EXPECT_THAT(lastMessage.toStdString(), testing::HasSubstr(word));
        EXPECT_EQ(yaml(), before);
        onMessage(QMessageBox::Yes);
        act();
        EXPECT_EQ(undoSteps(), 1);
    }
};

TEST_F(AskingFirst, AGearedAndDrivenHingeBecomesAWeld) {
    document().select({jointNamed(scene(), "crank")});
    expectQuestion([this] { choose("joint.type", "Weld"); }, {"'mesh' is removed", "key 'D'"});
    EXPECT_EQ(typeOf(joint("crank")), JointType::Weld);
}

TEST_F(AskingFirst, AStaticChestTakesADynamicLid) {
    select({"chest", "lid"});
    expectQuestion([] { keys("Ctrl+J"); }, {"'lid' turns static", "'gold'"});
    EXPECT_EQ(body("chest").fixtures.size(), 2U);
}

TEST_F(AskingFirst, ADrivenWheelIsDeleted) {
    select({"small"});
    expectQuestion([] { keys("Del"); }, {"'mesh' is removed", "key 'D'"});
}

TEST_F(AskingFirst, ACancelledCutLeavesTheClipboardAlone) {
    QApplication::clipboard()->setText("mine");
    select({"small"});
    onMessage(QMessageBox::Cancel);
    keys("Ctrl+X");
    EXPECT_EQ(QApplication::clipboard()->text(), "mine");
}

TEST_F(AskingFirst, WhatAPasteAddsToTheMatrixIsAnnounced) {
    QApplication::clipboard()->setText(
        "collision: {categories: [name: Lava]}\nbodies: [fixtures: [{circle: {radius: 1}, category: Lava}]]");
    keys("Ctrl+V");
    EXPECT_THAT(notice().toStdString(), testing::HasSubstr("matrix: Default, Lava"));
}

}  // namespace
}  // namespace b2scene::test
