#include <QAction>

#include "app/editor/play/path_previewer.h"
#include "model/base/box2d_math.h"
#include "tests/editor/play/play_test.h"

namespace b2scene::test {
namespace {

/// A heavy sledge with its centre of mass off its origin skids along the ground, under a pendulum.
const std::string kSkid = R"(
bodies:
  - {name: ground, position: [0, -0.5], fixtures: [{box: {size: [40, 1]}, friction: 0.5}]}
  - {name: sledge, type: dynamic, position: [-1, 0.51], linear_velocity: [3, 0],
     fixtures: [{box: {size: [2, 1], center: [0.5, 0]}, density: 50, friction: 0.5}]}
  - {name: bob, type: dynamic, position: [2, 1.5], fixtures: [{circle: {radius: 0.1}}]}
joints:
  - {type: distance, body_a: ground, body_b: bob, local_anchor_a: [2, 3]}
)";

class Overlay : public PlayTest {
protected:
    static constexpr int kSteps = 12;

    void SetUp() override {
        PlayTest::SetUp();
        open(kSkid);
        viewport().showsGrid = false;
        lookAt({0, 1}, 90);
        simulate(kSteps);
    }

    /// Where on screen a toggle makes a difference.
    std::vector<Vec2> drawnBy(const QString& toggle) const {
        const QImage before = viewport().grabFramebuffer();
        run(toggle);
        const QImage after = viewport().grabFramebuffer();
        const render::Camera camera = viewport().camera();
        std::vector<Vec2> changed;
        for (int y = 0; y < after.height(); ++y) {
            for (int x = 0; x < after.width(); ++x) {
                if (before.pixel(x, y) != after.pixel(x, y))
                    changed.push_back(camera.toWorld(QPointF(x + 0.5, y + 0.5) / viewport().devicePixelRatioF()));
            }
        }
        return changed;
    }

    /// Every point is drawn, and nothing is drawn far from all of them.
    static void expectAround(const Points& drawn, const Points& expected, double leeway = 0.09) {
        const auto gap = [](Vec2 point, const Points& others) {
            double least = Bounds::kInfinity;
            for (const Vec2 other : others) least = std::min(least, distance(point, other));
            return least;
        };
        ASSERT_FALSE(expected.empty());
        for (const Vec2 point : expected)
            ASSERT_LT(gap(point, drawn), 0.02) << "nothing at " << point.x << ", " << point.y;
        for (const Vec2 point : drawn)
            ASSERT_LT(gap(point, expected), leeway) << "something at " << point.x << ", " << point.y;
    }

    /// Points along a vector from each of the sledge's two contact points, as a world of the test's own has them.
    Points alongContacts(const std::function<b2Vec2(const b2ManifoldPoint&, b2Vec2 normal)>& vectorOf) const {
        const b2Contact& contact = *truth.body("sledge").GetContactList()->contact;
        b2WorldManifold placed;
        contact.GetWorldManifold(&placed);
        Points points;
        for (const int index : {0, 1}) {
            const Vec2 reach = fromBox2D(vectorOf(contact.GetManifold()->points[index], placed.normal));
            for (int part = 0; part <= 30; ++part)
                points.push_back(fromBox2D(placed.points[index]) + reach * (part / 30.0));
        }
        return points;
    }

    Played truth{sceneFrom(kSkid), kSteps};
};

TEST_F(Overlay, ShapesAreWhereTheWorldHasThem) {
    const Vec2 sledge = fromBox2D(truth.body("sledge").GetWorldCenter());
    Points drawn = drawnBy("overlayShapes");
    std::erase_if(drawn, [](Vec2 point) { return point.y < 0.1 || point.y > 1.2; });
    EXPECT_NEAR(Bounds::of(drawn).lower.x, sledge.x - 1, 0.02);
    EXPECT_NEAR(Bounds::of(drawn).upper.x, sledge.x + 1, 0.02);
}

TEST_F(Overlay, AJointRunsBetweenItsAnchors) {
    const Bounds drawn = Bounds::of(drawnBy("overlayJoints"));
    const b2Joint& rod = truth.joint("joint1");
    EXPECT_LT(distance(drawn.upper, fromBox2D(rod.GetAnchorA())), 0.12);
    EXPECT_LT(distance(drawn.lower, fromBox2D(rod.GetAnchorB())), 0.12);
}

TEST_F(Overlay, AnAabbIsTheBroadPhasesBox) {
    struct : b2QueryCallback {
        bool ReportFixture(b2Fixture* fixture) override { return !(found = fixture->GetDensity() > 1); }
        bool found = false;
    } sledge;
    const auto isInTree = [&](Vec2 point) {
        sledge.found = false;
        truth.simulation().world().QueryAABB(&sledge, {toBox2D(point), toBox2D(point)});
        return sledge.found;
    };
    Points drawn = drawnBy("overlayAabbs");
    std::erase_if(drawn, [](Vec2 point) { return point.y < 0.2 || point.y > 1.2; });
    const Bounds box = Bounds::of(drawn);
    for (const Vec2 corner : box.grown(-0.03).corners()) EXPECT_TRUE(isInTree(corner));
    for (const Vec2 beyond :
         {Vec2{box.lower.x - 0.01, 0.5}, Vec2{box.upper.x + 0.01, 0.5}, Vec2{0, box.upper.y + 0.01}})
        EXPECT_FALSE(isInTree(beyond));
}

TEST_F(Overlay, CentresOfMassAreMarked) {
    expectAround(drawnBy("overlayCenters"),
                 {fromBox2D(truth.body("sledge").GetWorldCenter()), fromBox2D(truth.body("bob").GetWorldCenter())});
}

TEST_F(Overlay, ContactPointsAreMarked) {
    expectAround(drawnBy("overlayContactPoints"),
                 alongContacts([](const b2ManifoldPoint& /*point*/, b2Vec2 /*normal*/) { return b2Vec2_zero; }));
}

TEST_F(Overlay, ContactNormalsPointAsInTheManifold) {
    expectAround(drawnBy("overlayContactNormals"),
                 alongContacts([](const b2ManifoldPoint& /*point*/, b2Vec2 normal) { return 0.3F * normal; }));
}

TEST_F(Overlay, ContactImpulsesAreToScale) {
    expectAround(drawnBy("overlayContactImpulses"), alongContacts([](const b2ManifoldPoint& point, b2Vec2 normal) {
                     return 0.1F * point.normalImpulse * normal;
                 }));
}

TEST_F(Overlay, FrictionImpulsesAreToScale) {
    expectAround(drawnBy("overlayFrictionImpulses"), alongContacts([](const b2ManifoldPoint& point, b2Vec2 normal) {
                     return 0.1F * point.tangentImpulse * b2Cross(normal, 1);
                 }));
}

TEST_F(Overlay, StatisticsCountWhatTheWorldHolds) {
    EXPECT_FALSE(drawnBy("overlayStatistics").empty());
    EXPECT_THAT(
        hud().tables.at(0),
        ::testing::IsSupersetOf({QStringList{"Bodies", "3"}, QStringList{"Contacts", "1"}, QStringList{"Joints", "1"},
                                 QStringList{"Tree proxies", "3"}, QStringList{"Tree height", "2"}}));
}

TEST_F(Overlay, TheProfileShowsBox2DsTimings) {
    EXPECT_FALSE(drawnBy("overlayProfile").empty());
    const render::Hud::Table table = hud().tables.at(0);
    ASSERT_EQ(table.size(), 9U);
    EXPECT_EQ(table[1][1], QLocale().toString(theRun().sandbox()->simulation().world().GetProfile().step, 'f', 2));
    EXPECT_GE(QLocale().toDouble(table[1][3]), QLocale().toDouble(table[1][2]));
}

TEST_F(Overlay, ThoseThatNeedTheWorldComeBackAfterARewind) {
    run("overlayContactPoints");
    const QImage then = viewport().grabFramebuffer();
    simulate(20);
    player().seek(kSteps);
    EXPECT_NE(viewport().grabFramebuffer(), then);
    ASSERT_TRUE(becomes([this] { return theRun().sandbox() != nullptr; }));
    EXPECT_EQ(viewport().grabFramebuffer(), then);
}

TEST_F(Overlay, IsRememberedBetweenStarts) {
    run("overlayProfile");
    restart();
    simulate(1);
    EXPECT_EQ(hud().tables.size(), 1U);
}

TEST_F(Overlay, ThePathPreviewShowsWhereTheSelectionWillGoAndFollowsAnEdit) {
    open(
        "world: {gravity: [0, -1]}\nbodies: [{name: ball, type: dynamic, position: [-3, 5], linear_velocity: [2, 0], "
        "fixtures: [{circle: {radius: 0.5}}]}]",
        "throw.yaml");
    const auto* previewer = bench().findChild<editor::PathPreviewer*>();
    const auto end = [previewer] {
        EXPECT_TRUE(becomes([previewer] { return previewer->preview() && previewer->preview()->isFinished(); }));
        return previewer->preview()->paths().at(0).end.origin;
    };
    click({-3, 5});
    EXPECT_LT(distance(end(), {3, 0.5}), 0.05);
    press({-3, 5});
    moveTo({-5, 6});
    EXPECT_LT(distance(end(), {1, 1.5}), 0.05);
    release({-5, 6});
    end();
    const Bounds drawn = Bounds::of(drawnBy("pathPreview"));
    EXPECT_LT(distance({drawn.upper.x, drawn.lower.y}, {1.5, 1}), 0.1);
}

TEST_F(Overlay, ThePathPreviewOfASlowSceneWaitsForTheEndOfADrag) {
    run("stop");
    const auto* previewer = bench().findChild<editor::PathPreviewer*>();
    const auto hasArrived = [previewer] { return previewer->preview() && previewer->preview()->isFinished(); };
    clockCost = Seconds(1);
    select({"sledge"});
    ASSERT_TRUE(becomes([previewer] { return previewer->preview() != nullptr; }));
    press({-0.2, 0.7});
    moveTo({-0.2, 2});
    EXPECT_FALSE(QTest::qWaitFor([previewer] { return previewer->preview() != nullptr; }, 400));
    release({-0.2, 2});
    clockCost = {};
    EXPECT_TRUE(becomes(hasArrived));
}

}  // namespace
}  // namespace b2scene::test
