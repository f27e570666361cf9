#include "model/scene/field.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

class Jointing : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open(R"(
bodies:
  - {name: beam, position: [0, 6], fixtures: [box: {size: [12, 1]}]}
  - {name: left, type: dynamic, position: [-3, 2], fixtures: [circle: {radius: 1}]}
  - {name: right, type: dynamic, position: [3, 2], fixtures: [circle: {radius: 1}]}
)");
    }

    void hinge(Vec2 body, Vec2 anchor) {
        choose("newJointType", "Revolute");
        for (const Vec2 point : {Vec2{0, 6}, body, anchor}) click(point);
    }

    const Joint& last() const { return scene()[scene().joints().ids().back()]; }
};

TEST_F(Jointing, EveryTypeIsMadeByClicksAndPlays) {
    for (const JointType type : {JointType::Revolute, JointType::Prismatic, JointType::Distance, JointType::Wheel,
                                 JointType::Weld, JointType::Pulley, JointType::Friction, JointType::Motor}) {
        choose("newJointType", QString::fromStdString(labelFor(kJointTypeKeys.at(static_cast<std::size_t>(type)))));
        click({-3, 2});
        click({3, 2});
        if (scene().joints().empty()) click({2, 2});
        ASSERT_EQ(scene().joints().size(), 1U);
        EXPECT_EQ(typeOf(last()), type);
        EXPECT_EQ(last().bodyA + last().bodyB, "leftright");
        EXPECT_FALSE(Played(scene(), 30).simulation().findRunaway());
        keys("Ctrl+Z");
    }
}

TEST_F(Jointing, AGearIsMadeOfTwoHingesAndGoesWithTheirBodyInOneStep) {
    hinge({-3, 2}, {-3, 2});
    hinge({3, 2}, {3, 2});
    choose("newJointType", "Gear");
    click({-3, 2});
    click({3.5, 2.5});
    ASSERT_EQ(typeOf(last()), JointType::Gear);
    const std::string whole = yaml();

    select({"left"});
    onMessage(QMessageBox::Yes);
    keys("Del");
    EXPECT_EQ(scene().joints().size(), 1U);
    EXPECT_TRUE(document().compiled().errors().empty());
    keys("Ctrl+Z");
    EXPECT_EQ(yaml(), whole);
}

TEST_F(Jointing, TheAnchorAndTheLimitsAreDragged) {
    hinge({-3, 2}, {-3, 5});
    keys("S");
    drag({-3, 5}, {-3, 6});
    EXPECT_EQ(*anchorsOf(last()), (Anchors{{-3, 0}, {0, 4}}));

    clickOn(find("joint.enable_limit"), QPoint(7, 8));
    enter("joint.lower_angle", "-30");
    enter("joint.upper_angle", "30");
    // The limb hangs straight down, and the arc lies around it.
    const auto onArc = [](double degrees) { return Vec2{-3, 6} + direction(degrees - 90) * (48.0 / 30); };
    drag(onArc(30), onArc(73));
    EXPECT_EQ(std::get<RevoluteJoint>(last().kind).limit, (Limit{true, -30, 75}));
}

TEST_F(Jointing, TheInspectorShowsWhatAppliesToTheType) {
    hinge({-3, 2}, {-3, 2});
    EXPECT_TRUE(isShown("joint.enable_motor"));
    EXPECT_FALSE(isShown("joint.frequency"));
    choose("joint.type", "Wheel");
    EXPECT_TRUE(isShown("joint.frequency"));
    EXPECT_FALSE(isShown("joint.stiffness"));
    EXPECT_FALSE(isShown("joint.reference_angle"));
}

}  // namespace
}  // namespace b2scene::test
