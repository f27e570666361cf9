// What each key of format 1 means, as Box2D itself reports it.
#include <cmath>

#include <b2scene/level.h>

#include "workspace.h"

namespace {

constexpr float kDegree = b2_pi / 180;

testing::AssertionResult near(float actual, float expected) {
    if (std::abs(actual - expected) <= 1e-4F * std::max(1.0F, std::abs(expected))) return testing::AssertionSuccess();
    return testing::AssertionFailure() << actual << " is not " << expected;
}

testing::AssertionResult near(b2Vec2 actual, float x, float y) {
    return near(actual.x, x) ? near(actual.y, y) : near(actual.x, x);
}

#define EXPECT_IS(...) EXPECT_TRUE(near(__VA_ARGS__))

/// Each test runs on the files as they are, and on what `fmt` writes of them to another folder.
class Format : public Workspace, public testing::WithParamInterface<bool> {
protected:
    static b2scene::Level load(const std::string& name) {
        if (!GetParam()) return b2scene::Level::load("scenes/" + name);
        EXPECT_EQ(cli("fmt scenes/" + name + " -o " + name).status, 0);
        return b2scene::Level::load(name);
    }

    template <class Shape>
    static const Shape& shapeOf(const b2scene::Level& level, const char* path, std::size_t piece = 0) {
        return dynamic_cast<const Shape&>(*level.fixture(path).at(piece)->GetShape());
    }

    template <class Joint>
    static Joint& jointOf(const b2scene::Level& level, const char* name, b2JointType type) {
        if (level.joint(name)->GetType() != type) throw std::runtime_error(std::string(name) + " has another type");
        return static_cast<Joint&>(*level.joint(name));
    }

    /// Anchor A is (x, x + 0.1), and anchor B (x + 0.2, x + 0.3).
    static void expectAnchors(b2Joint& joint, float x) {
        EXPECT_IS(joint.GetBodyA()->GetLocalPoint(joint.GetAnchorA()), x, x + 0.1F);
        EXPECT_IS(joint.GetBodyB()->GetLocalPoint(joint.GetAnchorB()), x + 0.2F, x + 0.3F);
    }

    template <class Joint>
    static void expectSpring(const Joint& joint, float mass, float frequency, float dampingRatio) {
        const float omega = 2 * b2_pi * frequency;
        EXPECT_IS(joint.GetStiffness(), mass * omega * omega);
        EXPECT_IS(joint.GetDamping(), 2 * mass * dampingRatio * omega);
    }

    static bool covers(const b2scene::Pieces& fixture, float x, float y) {
        for (b2Fixture* piece : fixture) {
            if (piece->TestPoint(piece->GetBody()->GetWorldPoint({x, y}))) return true;
        }
        return false;
    }

    /// A letter for each switch that is on, and a dash for each that is off.
    static std::string switches(std::string letters, std::initializer_list<bool> states) {
        for (std::size_t index = 0; index < states.size(); ++index) {
            if (!states.begin()[index]) letters[index] = '-';
        }
        return letters;
    }

    static std::string switchesOf(const b2World& world) {
        return switches("awcs", {world.GetAllowSleeping(), world.GetWarmStarting(), world.GetContinuousPhysics(),
                                 world.GetSubStepping()});
    }

    static std::string switchesOf(const b2Body* body) {
        return switches("fbsae", {body->IsFixedRotation(), body->IsBullet(), body->IsSleepingAllowed(), body->IsAwake(),
                                  body->IsEnabled()});
    }

    static std::tuple<int, int, int> filterOf(const b2scene::Level& level, const char* path) {
        const b2Filter& filter = level.fixture(path).at(0)->GetFilterData();
        return {filter.categoryBits, filter.maskBits, filter.groupIndex};
    }

    static std::tuple<int, int, int, int> channelsOf(b2scene::Rgba color) {
        return {color.red, color.green, color.blue, color.alpha};
    }
};

INSTANTIATE_TEST_SUITE_P(Rewritten, Format, testing::Bool());

TEST_P(Format, SceneAndWorld) {
    const b2scene::Level level = load("level.yaml");
    const b2scene::Prefab& prefab = level.prefab();
    EXPECT_EQ(prefab.info().name(), "Every key");
    EXPECT_EQ(prefab.description(), "Each value differs from its default and from its neighbours.");
    EXPECT_EQ(prefab.followedBody(), "hero");
    EXPECT_IS(prefab.pixelsPerMeter(), 32);
    EXPECT_IS(level.world().GetGravity(), 0.5F, -7);
    EXPECT_IS(1 / prefab.timeStep(), 50);
    EXPECT_EQ(prefab.velocityIterations(), 6);
    EXPECT_EQ(prefab.positionIterations(), 2);
    EXPECT_EQ(switchesOf(level.world()), "-wcs");
    EXPECT_EQ(switchesOf(load("joints.yaml").world()), "a-cs");
    EXPECT_EQ(switchesOf(load("controls.yaml").world()), "aw--");
}

TEST_P(Format, Bodies) {
    const b2scene::Level level = load("level.yaml");
    const b2Body& hero = *level.body("hero");
    EXPECT_EQ(hero.GetType(), b2_dynamicBody);
    EXPECT_EQ(level.body("lift")->GetType(), b2_kinematicBody);
    EXPECT_EQ(level.body("shapes")->GetType(), b2_staticBody);
    EXPECT_IS(hero.GetPosition(), 1.5F, 2.5F);
    EXPECT_IS(hero.GetAngle(), 30 * kDegree);
    EXPECT_IS(hero.GetLinearVelocityFromLocalPoint({0, 0}), 3.5F, -4.5F);
    EXPECT_IS(hero.GetAngularVelocity(), 90 * kDegree);
    EXPECT_IS(hero.GetLinearDamping(), 0.25F);
    EXPECT_IS(hero.GetAngularDamping(), 0.75F);
    EXPECT_IS(hero.GetGravityScale(), 1.75F);

    EXPECT_EQ(switchesOf(&hero), "--sae");
    EXPECT_EQ(switchesOf(level.body("upright")), "f-sae");
    EXPECT_EQ(switchesOf(level.body("shot")), "-bsae");
    EXPECT_EQ(switchesOf(level.body("restless")), "---ae");
    EXPECT_EQ(switchesOf(level.body("sleeper")), "--s-e");
    EXPECT_EQ(switchesOf(level.body("absent")), "--sa-");
    EXPECT_EQ(switchesOf(level.body("unseen")), "--sae");
    EXPECT_EQ(switchesOf(level.body("pinned")), "--sae");

    const b2Body& weighted = *level.body("weighted");
    EXPECT_IS(weighted.GetMass(), 7);
    EXPECT_IS(weighted.GetLocalCenter(), 0.5F, -1);
    EXPECT_IS(weighted.GetInertia(), 3 + 7 * 1.25F);  // Box2D's is about the origin
    EXPECT_IS(level.body("shot")->GetInertia(), 0);
}

TEST_P(Format, Materials) {
    const b2scene::Level level = load("level.yaml");
    const b2Fixture& head = *level.fixture("hero/head").at(0);
    EXPECT_IS(head.GetDensity(), 4);
    EXPECT_IS(head.GetFriction(), 0.6F);
    EXPECT_IS(head.GetRestitution(), 0.35F);
    EXPECT_IS(head.GetRestitutionThreshold(), 2.25F);
    EXPECT_FALSE(head.IsSensor());
    const b2Fixture& feet = *level.fixture("hero/feet").at(0);
    EXPECT_TRUE(feet.IsSensor());
    EXPECT_IS(feet.GetDensity(), 0);
}

TEST_P(Format, SolidShapes) {
    const b2scene::Level level = load("level.yaml");
    EXPECT_IS(shapeOf<b2CircleShape>(level, "head").m_radius, 0.5F);
    EXPECT_IS(shapeOf<b2CircleShape>(level, "head").m_p, 0.25F, -0.75F);

    b2PolygonShape box;
    box.SetAsBox(2, 1, {5, 6}, 30 * kDegree);
    ASSERT_EQ(shapeOf<b2PolygonShape>(level, "box").m_count, 4);
    for (int corner = 0; corner < 4; ++corner) {
        const b2Vec2 expected = box.m_vertices[corner];
        EXPECT_IS(shapeOf<b2PolygonShape>(level, "box").m_vertices[corner], expected.x, expected.y);
    }

    EXPECT_EQ(level.fixture("triangle").size(), 1U);
    EXPECT_EQ(shapeOf<b2PolygonShape>(level, "triangle").m_count, 3);
    EXPECT_IS(shapeOf<b2PolygonShape>(level, "triangle").m_centroid, 4.0F / 3, 1);

    EXPECT_IS(level.body("corner")->GetMass(), 4);
    EXPECT_IS(level.body("corner")->GetLocalCenter(), 0.75F, 1.25F);
    EXPECT_TRUE(covers(level.fixture("corner/0"), 0.5F, 2.9F) && covers(level.fixture("corner/0"), 1.9F, 0.5F));
    EXPECT_FALSE(covers(level.fixture("corner/0"), 1.2F, 1.2F));

    EXPECT_EQ(level.fixture("pill/0").size(), 3U);
    EXPECT_IS(level.body("pill")->GetMass(), 2 * (3 + b2_pi / 4));
    EXPECT_IS(level.body("pill")->GetLocalCenter(), 1, 0.5F);
    EXPECT_TRUE(covers(level.fixture("pill/0"), 1, 2.45F) && covers(level.fixture("pill/0"), 1.45F, 0.5F));
    EXPECT_FALSE(covers(level.fixture("pill/0"), 1.45F, 2.45F));
}

TEST_P(Format, Lines) {
    const b2scene::Level level = load("level.yaml");
    const auto& edge = shapeOf<b2EdgeShape>(level, "edge");
    EXPECT_IS(edge.m_vertex1, 1, 2);
    EXPECT_IS(edge.m_vertex2, 3, 5);
    EXPECT_FALSE(edge.m_oneSided);

    const auto& ghosts = shapeOf<b2ChainShape>(level, "ghosts");
    EXPECT_EQ(level.fixture("ghosts").size(), 1U);
    ASSERT_EQ(ghosts.m_count, 3);
    EXPECT_IS(ghosts.m_vertices[0], 1, 0);
    EXPECT_IS(ghosts.m_vertices[2], 4, 1);
    EXPECT_IS(ghosts.m_prevVertex, -3, 7);
    EXPECT_IS(ghosts.m_nextVertex, 8, 9);
    EXPECT_IS(shapeOf<b2ChainShape>(level, "straight").m_prevVertex, 6, 1);
    EXPECT_IS(shapeOf<b2ChainShape>(level, "straight").m_nextVertex, 0, -1);

    const auto& loop = shapeOf<b2ChainShape>(level, "loop");
    ASSERT_EQ(loop.GetChildCount(), 3);
    EXPECT_IS(loop.m_vertices[1], 5, 0);
    EXPECT_IS(loop.m_vertices[3], 0, 0);

    EXPECT_IS(shapeOf<b2ChainShape>(level, "two_sided", 0).m_vertices[0], 6, 3);
    EXPECT_IS(shapeOf<b2ChainShape>(level, "two_sided", 1).m_vertices[0], 7, 5);
}

TEST_P(Format, FiltersOfASharedMatrix) {
    const b2scene::Level level = load("filters.yaml");
    EXPECT_EQ(filterOf(level, "named"), std::tuple(0x0008, 0x8003, 0));
    EXPECT_EQ(filterOf(level, "listed"), std::tuple(0x8002, 0x000B, 0));
    EXPECT_EQ(filterOf(level, "own_mask"), std::tuple(0x0008, 0x8001, 0));
    EXPECT_EQ(filterOf(level, "one_name"), std::tuple(0x0008, 0x0002, 0));
    EXPECT_EQ(filterOf(level, "everything"), std::tuple(0x8000, 0xFFFF, 0));
    EXPECT_EQ(filterOf(level, "raw_category"), std::tuple(0x0140, 0xFFFF, 0));
    EXPECT_EQ(filterOf(level, "raw_both"), std::tuple(0x0004, 0x0207, -12));
    EXPECT_EQ(filterOf(level, "preset"), std::tuple(0x0002, 0x0001, 5));
    EXPECT_EQ(filterOf(level, "preset_and_mask"), std::tuple(0x0030, 0x8000, 0));
    EXPECT_EQ(filterOf(level, "category_as_preset"), std::tuple(0x0002, 0x000B, -3));
    EXPECT_EQ(filterOf(level, "old_category"), std::tuple(0x0008, 0x8003, 0));
    EXPECT_EQ(filterOf(level, "old_preset"), std::tuple(0x0002, 0x0001, -3));
    EXPECT_EQ(filterOf(level, "none"), std::tuple(0x0001, 0xFFFF, 0));
}

TEST_P(Format, BitsAbove15) {
    const b2scene::Level level = load("wide.yaml");
    std::string verdicts;
    for (b2Body* a : level.bodies()) {
        for (b2Body* b : level.bodies())
            verdicts += b2scene::Stage::shouldCollide(a->GetFixtureList(), b->GetFixtureList()) ? '1' : '0';
        verdicts += ' ';
    }
    EXPECT_EQ(verdicts, "0110001 1000000 1001010 0010101 0001101 0010000 1001101 ");
}

TEST_P(Format, JointsWithLimitsAndMotors) {
    const b2scene::Level level = load("joints.yaml");
    auto& revolute = jointOf<b2RevoluteJoint>(level, "revolute", e_revoluteJoint);
    EXPECT_TRUE(revolute.GetBodyA() == level.body("post") && revolute.GetBodyB() == level.body("a"));
    EXPECT_TRUE(revolute.IsLimitEnabled() && !revolute.IsMotorEnabled());
    expectAnchors(revolute, 0.1F);
    EXPECT_IS(revolute.GetReferenceAngle(), 10 * kDegree);
    EXPECT_IS(revolute.GetLowerLimit(), -20 * kDegree);
    EXPECT_IS(revolute.GetUpperLimit(), 35 * kDegree);
    EXPECT_IS(revolute.GetMotorSpeed(), 45 * kDegree);
    EXPECT_IS(revolute.GetMaxMotorTorque(), 11);

    auto& prismatic = jointOf<b2PrismaticJoint>(level, "prismatic", e_prismaticJoint);
    EXPECT_TRUE(prismatic.IsLimitEnabled() && !prismatic.IsMotorEnabled());
    expectAnchors(prismatic, 0.5F);
    EXPECT_IS(prismatic.GetLocalAxisA(), 0.6F, 0.8F);
    EXPECT_IS(prismatic.GetReferenceAngle(), 12 * kDegree);
    EXPECT_IS(prismatic.GetLowerLimit(), -1.5F);
    EXPECT_IS(prismatic.GetUpperLimit(), 2.5F);
    EXPECT_IS(prismatic.GetMotorSpeed(), 3.5F);
    EXPECT_IS(prismatic.GetMaxMotorForce(), 13);

    auto& wheel = jointOf<b2WheelJoint>(level, "wheel", e_wheelJoint);
    EXPECT_TRUE(wheel.IsLimitEnabled() && !wheel.IsMotorEnabled());
    expectAnchors(wheel, 0.9F);
    EXPECT_IS(wheel.GetLocalAxisA(), 0, 1);
    EXPECT_IS(wheel.GetLowerLimit(), -0.25F);
    EXPECT_IS(wheel.GetUpperLimit(), 0.75F);
    EXPECT_IS(wheel.GetMotorSpeed(), -180 * kDegree);
    EXPECT_IS(wheel.GetMaxMotorTorque(), 17);
    expectSpring(wheel, 1.5F, 4, 0.7F);

    const auto expectOnlyAMotor = [](const auto& joint) {
        EXPECT_TRUE(joint.IsMotorEnabled() && !joint.IsLimitEnabled());
        EXPECT_IS(joint.GetMotorSpeed(), 0);
        EXPECT_IS({joint.GetLowerLimit(), joint.GetUpperLimit()}, 0, 0);
        EXPECT_IS(joint.GetLocalAnchorA(), 0, 0);
        EXPECT_IS(joint.GetLocalAnchorB(), 0, 0);
    };
    const auto& drivenPrismatic = jointOf<b2PrismaticJoint>(level, "driven_prismatic", e_prismaticJoint);
    const auto& drivenWheel = jointOf<b2WheelJoint>(level, "driven_wheel", e_wheelJoint);
    expectOnlyAMotor(jointOf<b2RevoluteJoint>(level, "driven_revolute", e_revoluteJoint));
    expectOnlyAMotor(drivenPrismatic);
    expectOnlyAMotor(drivenWheel);
    EXPECT_IS(drivenPrismatic.GetLocalAxisA(), 1, 0);
    EXPECT_IS(drivenWheel.GetLocalAxisA(), 1, 0);
    EXPECT_IS({drivenWheel.GetStiffness(), drivenWheel.GetDamping()}, 19, 1.9F);
}

TEST_P(Format, DistanceAndWeldJoints) {
    const b2scene::Level level = load("joints.yaml");
    auto& distance = jointOf<b2DistanceJoint>(level, "distance", e_distanceJoint);
    expectAnchors(distance, 1.3F);
    EXPECT_IS(distance.GetLength(), 4.5F);
    EXPECT_IS({distance.GetMinLength(), distance.GetMaxLength()}, 2.25F, 7.75F);
    expectSpring(distance, 1.5F, 2, 0.3F);

    const auto& spring = jointOf<b2DistanceJoint>(level, "spring", e_distanceJoint);
    EXPECT_IS(spring.GetLength(), 5);
    EXPECT_IS({spring.GetStiffness(), spring.GetDamping()}, 23, 2.3F);
    EXPECT_TRUE(spring.GetMinLength() <= b2_linearSlop && spring.GetMaxLength() > 1e6F);
    const auto& rod = jointOf<b2DistanceJoint>(level, "rod", e_distanceJoint);
    EXPECT_IS({rod.GetMinLength(), rod.GetMaxLength()}, 5, 5);
    const auto& rope = jointOf<b2DistanceJoint>(level, "rope", e_distanceJoint);
    EXPECT_LE(rope.GetMinLength(), b2_linearSlop);
    EXPECT_IS({rope.GetMaxLength(), rope.GetStiffness()}, 9, 0);

    auto& weld = jointOf<b2WeldJoint>(level, "weld", e_weldJoint);
    expectAnchors(weld, 1.7F);
    EXPECT_IS(weld.GetReferenceAngle(), 14 * kDegree);
    expectSpring(weld, 2, 5, 0.4F);
    const auto& raw = jointOf<b2WeldJoint>(level, "raw_weld", e_weldJoint);
    EXPECT_IS({raw.GetStiffness(), raw.GetDamping()}, 29, 2.9F);
}

TEST_P(Format, OtherJoints) {
    const b2scene::Level level = load("joints.yaml");
    auto& pulley = jointOf<b2PulleyJoint>(level, "pulley", e_pulleyJoint);
    expectAnchors(pulley, 2.1F);
    EXPECT_IS(pulley.GetGroundAnchorA(), -2, 12);
    EXPECT_IS(pulley.GetGroundAnchorB(), 7, 13);
    EXPECT_IS({pulley.GetLengthA(), pulley.GetLengthB()}, 8.5F, 6.5F);
    EXPECT_IS(pulley.GetRatio(), 1.5F);
    const auto& plainPulley = jointOf<b2PulleyJoint>(level, "plain_pulley", e_pulleyJoint);
    EXPECT_IS(plainPulley.GetGroundAnchorA(), -1, 1);
    EXPECT_IS(plainPulley.GetGroundAnchorB(), 1, 1);
    EXPECT_IS({plainPulley.GetLengthA(), plainPulley.GetLengthB()}, std::sqrt(5.0F), std::sqrt(34.0F));
    EXPECT_IS(plainPulley.GetRatio(), 1);

    auto& gear = jointOf<b2GearJoint>(level, "gear", e_gearJoint);
    EXPECT_TRUE(gear.GetJoint1() == level.joint("revolute") && gear.GetJoint2() == level.joint("prismatic"));
    EXPECT_IS(gear.GetRatio(), -2.5F);
    EXPECT_IS(jointOf<b2GearJoint>(level, "plain_gear", e_gearJoint).GetRatio(), 1);

    auto& friction = jointOf<b2FrictionJoint>(level, "friction", e_frictionJoint);
    expectAnchors(friction, 2.5F);
    EXPECT_IS({friction.GetMaxForce(), friction.GetMaxTorque()}, 31, 37);

    auto& motor = jointOf<b2MotorJoint>(level, "motor", e_motorJoint);
    EXPECT_TRUE(motor.GetBodyA() == level.body("b") && motor.GetBodyB() == level.body("a"));
    EXPECT_IS(motor.GetLinearOffset(), 2.9F, 3);
    EXPECT_IS(motor.GetAngularOffset(), 16 * kDegree);
    EXPECT_IS({motor.GetMaxForce(), motor.GetMaxTorque()}, 41, 43);
    EXPECT_IS(motor.GetCorrectionFactor(), 0.8F);
    const auto& plainMotor = jointOf<b2MotorJoint>(level, "plain_motor", e_motorJoint);
    EXPECT_IS({plainMotor.GetMaxForce(), plainMotor.GetMaxTorque()}, 1, 1);
    EXPECT_IS(plainMotor.GetCorrectionFactor(), 0.3F);

    for (b2Joint* joint : level.joints()) EXPECT_EQ(joint->GetCollideConnected(), joint == level.joint("revolute"));
}

/// Box2D lists the newest first.
TEST_P(Format, ThingsAreCreatedInFileOrder) {
    const b2scene::Level level = load("level.yaml");
    EXPECT_EQ(level.world().GetBodyList(), level.body("shapes"));
    EXPECT_EQ(level.body("upright")->GetNext(), level.body("hero"));
    EXPECT_EQ(level.fixture("feet").at(0)->GetNext(), level.fixture("head").at(0));
    const b2scene::Level joints = load("joints.yaml");
    EXPECT_EQ(joints.joint("prismatic")->GetNext(), joints.joint("revolute"));
    EXPECT_EQ(joints.joint("gear")->GetNext(), joints.joint("prismatic"));
}

TEST_P(Format, AConveyorCarriesAndAOneWayPlatformLetsThroughFromBelow) {
    b2scene::Level level = load("motion.yaml");
    for (int step = 0; step < 180; ++step) level.step();
    EXPECT_NEAR(level.body("parcel")->GetLinearVelocity().x, 1.5, 0.01);
    EXPECT_NEAR(level.body("jumper")->GetPosition().y, 3.75, 0.03);
}

TEST_P(Format, Images) {
    const std::vector<b2scene::PlacedImage> images = load("level.yaml").images();
    ASSERT_EQ(images.size(), 2U);
    const b2scene::ImageInfo& sky = *images[0].info;
    EXPECT_EQ(sky.path, "scenes/art/sky.png");
    EXPECT_IS(images[0].center, -3, 8);
    EXPECT_TRUE(!sky.size && !sky.flip && sky.order == -2);
    EXPECT_IS({sky.opacity, sky.localAngle}, 1, 0);
    EXPECT_EQ(channelsOf(sky.tint), std::tuple(255, 255, 255, 255));

    const b2scene::ImageInfo& sprite = *images[1].info;
    EXPECT_EQ(sprite.item.name(), "sprite");
    EXPECT_TRUE(sprite.item.hasTag("skin"));
    EXPECT_EQ(sprite.item.property<int>("frames"), 6);
    EXPECT_EQ(sprite.file, GetParam() ? "scenes/art/hero.png" : "art/hero.png");
    EXPECT_IS(sprite.localCenter, 2, 0);
    EXPECT_IS(sprite.localAngle, 15 * kDegree);
    EXPECT_IS(sprite.size.value(), 1.25F, 2.75F);
    EXPECT_TRUE(sprite.flip && sprite.order == 4);
    EXPECT_IS(sprite.opacity, 0.5F);
    EXPECT_EQ(channelsOf(sprite.tint), std::tuple(0x10, 0x20, 0x30, 0x40));
    EXPECT_IS(images[1].center, 1.5F + std::sqrt(3.0F), 3.5F);
    EXPECT_IS(images[1].angle, 45 * kDegree);
}

TEST_P(Format, GameData) {
    const b2scene::Level level = load("level.yaml");
    const b2scene::ItemInfo scene = level.prefab().info();
    EXPECT_EQ(scene.property<int>("lives"), 3);
    EXPECT_EQ(scene.property<std::int64_t>("score"), 9007199254740993);
    EXPECT_EQ(scene.property<double>("speed"), 1.0);
    EXPECT_FALSE(scene.property<int>("speed"));
    EXPECT_EQ(scene.property<bool>("boss"), true);
    EXPECT_EQ(scene.property<std::string>("door"), "010");
    EXPECT_IS(scene.property<b2Vec2>("aim").value(), 1.5F, -2);
    EXPECT_EQ(channelsOf(scene.property<b2scene::Rgba>("glow").value()), std::tuple(0xFF, 0x88, 0x00, 0x40));

    const b2scene::ItemInfo hero = level.stage().info(level.body("hero"));
    EXPECT_EQ(hero.tags(), (std::vector<std::string>{"alive", "player"}));
    EXPECT_EQ(hero.property<int>("health"), 80);
    const b2scene::ItemInfo head = level.stage().info(level.fixture("head").at(0));
    EXPECT_TRUE(head.hasTag("soft"));
    EXPECT_EQ(head.property<float>("damage"), 2.5F);
    const b2scene::Level joints = load("joints.yaml");
    const b2scene::ItemInfo hinge = joints.stage().info(joints.joint("revolute"));
    EXPECT_TRUE(hinge.hasTag("hinge"));
    EXPECT_EQ(hinge.property<int>("breaks_at"), 500);
}

TEST_P(Format, DefaultsAndWhatPeopleType) {
    const b2scene::Level level = load("typed.yaml");
    EXPECT_IS(level.world().GetGravity(), 0, -10);
    EXPECT_EQ(switchesOf(level.world()), "awc-");
    EXPECT_IS({1 / level.prefab().timeStep(), level.prefab().pixelsPerMeter()}, 60, 100);
    EXPECT_TRUE(level.prefab().velocityIterations() == 8 && level.prefab().positionIterations() == 3);

    ASSERT_TRUE(level.body("body1") && level.body("no") && level.joint("joint1"));
    EXPECT_EQ(level.body("body1")->GetType(), b2_staticBody);
    const b2Body& body = *level.body("no");
    EXPECT_EQ(switchesOf(&body), "-bsae");
    EXPECT_IS(body.GetPosition(), 1, 10);
    EXPECT_IS({body.GetLinearDamping(), body.GetAngularDamping()}, 0, 0);
    EXPECT_IS(body.GetGravityScale(), 1);

    const b2Fixture& merged = *level.fixture("no/0").at(0);
    EXPECT_IS(merged.GetShape()->m_radius, 0.5F);
    EXPECT_IS({merged.GetDensity(), merged.GetFriction()}, 1, 0.2F);
    EXPECT_IS({merged.GetRestitution(), merged.GetRestitutionThreshold()}, 0, 1);
    EXPECT_EQ(filterOf(level, "body1/0"), std::tuple(2, 0xFFFF, 0));
    EXPECT_EQ(filterOf(level, "no/0"), std::tuple(2, 5, 0));
    EXPECT_EQ(filterOf(level, "no/1"), std::tuple(6, 0xFFFF, 0));

    const b2scene::ItemInfo info = level.stage().info(&body);
    EXPECT_EQ(info.property<bool>("open"), false);
    EXPECT_TRUE(info.property<double>("ratio") == 2.0 && !info.property<int>("ratio"));
    EXPECT_EQ(info.property<std::string>("word"), "door");
    EXPECT_EQ(channelsOf(info.property<b2scene::Rgba>("short").value()), std::tuple(0xFF, 0x88, 0x00, 0xFF));
}

}  // namespace
