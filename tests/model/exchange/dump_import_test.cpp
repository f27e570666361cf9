#include <regex>

#include "model/exchange/import.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/exchange/motion.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

/// By Box2D itself, which writes into the current folder.
std::string dumpOf(b2World& world) {
    const ScratchFolder folder;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    world.Dump();
    std::filesystem::current_path(before);
    return folder.read("box2d_dump.inl");
}

std::string rewritten(const std::string& text, const char* pattern, const char* replacement) {
    return std::regex_replace(text, std::regex(pattern), replacement);
}

std::string dumpErrorOf(const std::string& text) {
    try {
        exchange::importScene(text);
    } catch (const exchange::ImportError& error) {
        return formatProblem(error.problemIn("dump"));
    }
    return "no error";
}

/// Every kind of shape and joint, with bodies that spin about a centre off their origin.
const char* const kWorkshop = R"(
world: {gravity: [0.5, -9.8]}
bodies:
  - name: ground
    fixtures:
      - chain: {points: [[-40, -3], [-40, 30], [40, 30], [40, -3]], loop: true}
      - chain: {points: [[8, -1], [4, -2], [0, -1]], previous: [9, 1]}
      - edge: {points: [[-9, -1], [-2, -2]]}
      - {box: {size: [2, 0.5], center: [12, 1], angle: 15}, category: 0x8000, mask: 0x0003, group: -2}
  - {name: hammer, type: dynamic, position: [4, 3], angle: 20, linear_velocity: [1, 2], angular_velocity: 200,
     fixtures: [{box: {size: [1.5, 0.2]}}, {circle: {radius: 0.4, center: [1, 0]}, density: 3, restitution: 0.4}]}
  - {name: wedge, type: dynamic, position: [-5, 1], angular_velocity: -90, linear_damping: 0.1, bullet: true,
     fixtures: [{polygon: {points: [[0, 0], [1, 0], [0.3, 0.7]]}, friction: 0.6, restitution_threshold: 2}]}
  - {name: lift, type: kinematic, position: [20, 0], linear_velocity: [0, 1], fixtures: [{box: {size: [2, 1]}}]}
  - &disc {name: cog, type: dynamic, position: [-30, 10], fixtures: [{circle: {radius: 0.5}}]}
  - {<<: *disc, name: rack, position: [-27, 10]}
  - {<<: *disc, name: bob, position: [-22, 10]}
  - {<<: *disc, name: tied, position: [-18, 10]}
  - {<<: *disc, name: wheel, position: [-12, 10]}
  - {<<: *disc, name: welded, position: [-8, 10]}
  - {<<: *disc, name: left, position: [0, 10], gravity_scale: 2}
  - {<<: *disc, name: right, position: [3, 10], fixed_rotation: true}
  - {<<: *disc, name: braked, position: [8, 10]}
  - {<<: *disc, name: driven, position: [14, 10]}
  - {<<: *disc, name: off, position: [18, 10], enabled: false}
joints:
  - {name: hinge, type: revolute, body_a: ground, body_b: cog, local_anchor_a: [-30, 10], enable_motor: true,
     motor_speed: 45, max_motor_torque: 100}
  - {name: rail, type: prismatic, body_a: ground, body_b: rack, local_anchor_a: [-27, 10], local_axis_a: [0, 1],
     enable_limit: true, lower_translation: -1, upper_translation: 1}
  - {type: gear, joint1: hinge, joint2: rail, ratio: 2}
  - {type: distance, body_a: ground, body_b: bob, local_anchor_a: [-23, 11]}
  - {type: distance, body_a: ground, body_b: tied, local_anchor_a: [-17, 11], max_length: 2}
  - {type: distance, body_a: bob, body_b: tied, frequency: 1, damping_ratio: 0.2, collide_connected: true}
  - {type: wheel, body_a: ground, body_b: wheel, local_anchor_a: [-12, 10], local_axis_a: [0, 1], frequency: 2}
  - {type: weld, body_a: ground, body_b: welded, local_anchor_a: [-9, 10], local_anchor_b: [-1, 0], frequency: 3}
  - {type: pulley, body_a: left, body_b: right, ground_anchor_a: [0, 20], ground_anchor_b: [3, 20], ratio: 1.5}
  - {type: friction, body_a: ground, body_b: braked, max_force: 5, max_torque: 1}
  - {type: motor, body_a: ground, body_b: driven, linear_offset: [15, 11], angular_offset: 30, max_force: 100}
)";

const std::string& workshopDump() {
    static const std::string text = dumpOf(Played(sceneFrom(kWorkshop)).simulation().world());
    return text;
}

TEST(DumpImport, ARealDumpMovesAsItsWorldDoes) {
    Played original(sceneFrom(kWorkshop), 180);
    Played imported(exchange::importScene(workshopDump()).scene, 180);
    EXPECT_LT(largestGap(original.simulation().world(), imported.simulation().world()), 1e-3);
    EXPECT_EQ(imported.simulation().world().GetJointCount(), 11);
}

TEST(DumpImport, AWorldFrozenInMidFlightGoesOnAsItWould) {
    Played original(sceneFrom(kWorkshop), 20);
    Played imported(exchange::importScene(dumpOf(original.simulation().world())).scene, 20);
    original.run(20);
    EXPECT_LT(b2Distance(original.body("hammer").GetPosition(), imported.body("body2").GetPosition()), 1e-4);
    // Joints lose the impulses of their last step.
    EXPECT_LT(largestGap(original.simulation().world(), imported.simulation().world()), 0.02);
}

TEST(DumpImport, ShapesAndFiltersComeBackAsTheyWereWritten) {
    const Scene original = sceneFrom(kWorkshop);
    const Scene scene = exchange::importScene(workshopDump()).scene;
    const std::vector<Fixture>& ground = scene[bodyNamed(scene, "body1")].fixtures;
    ASSERT_EQ(ground.size(), 4U);
    for (const std::size_t index : {0U, 2U, 3U})
        EXPECT_EQ(ground[index].shape, original[bodyNamed(original, "ground")].fixtures[index].shape) << index;
    EXPECT_EQ(Matrix(scene.collision).filterOf(ground[3]), (Filter{0x8000, 3, -2}));
    EXPECT_TRUE(std::get<DistanceJoint>(scene[jointNamed(scene, "joint4")].kind).isRigid());
}

TEST(DumpImport, ADumpFromALogOrAnotherLocaleGivesTheSameScene) {
    const std::string& clean = workshopDump();
    const std::string expected = writeScene(exchange::importScene(clean).scene);
    for (const std::string& variant :
         {rewritten(clean, "\n", "\r\n"), rewritten(clean, "([0-9])\\.([0-9])", "$1,$2"), rewritten(clean, "\n *", " "),
          "{starting} caf\xE9; hp = 3;\n" + rewritten(clean, "\n *", "\n\x1B[0m12:00:01.5 level=info [game.cpp:7]") +
              "bye",
          rewritten(clean, "\n\\}", "\nI/audio(42): buffer = low;\n}"), clean.substr(0, 900) + "\n" + clean})
        EXPECT_EQ(writeScene(exchange::importScene(variant).scene), expected) << variant.substr(0, 300);
}

TEST(DumpImport, AMouseJointIsLeftOutAndReported) {
    Played played(sceneFrom(kWorkshop));
    b2MouseJointDef hand;
    hand.bodyA = &played.body("ground");
    hand.bodyB = &played.body("hammer");
    played.simulation().world().CreateJoint(&hand);
    EXPECT_THAT(exchange::importScene(dumpOf(played.simulation().world())).report, hasNote("11 of its 12 joints"));
}

TEST(DumpImport, FiltersWithBitsAbove15AreReportedAsLost) {
    Played played(sceneFrom("bodies: [{}, {fixtures: [{circle: {radius: 1}, category: 0x100000}]}]"));
    EXPECT_THAT(exchange::importScene(dumpOf(played.simulation().world())).report, hasNote("above 15", ": 'body2'."));
}

TEST(DumpImport, ALostLineThatMakesAnItemIsRefused) {
    const std::string& clean = workshopDump();
    for (const char* line :
         {"bodies[0]->CreateFixture(&fd);", "bodies[14]->CreateFixture(&fd);", "bodies[3] = m_world->CreateBody(&bd);",
          "joints[0] = m_world->CreateJoint(&jd);", "joints[8] = m_world->CreateJoint(&jd);"}) {
        std::string damaged = clean;
        damaged.erase(damaged.rfind(line), std::string_view(line).size());
        EXPECT_THAT(dumpErrorOf(damaged), HasSubstr("lost or mixed up some lines")) << line;
    }
}

TEST(DumpImport, ADumpOfBox2D23IsConvertedAsARubeExportIs) {
    std::string old = dumpOf(Played(sceneFrom(R"(
bodies:
  - fixtures: [{chain: {points: [[-5, 0], [5, 0]]}}]
  - {type: dynamic, position: [0, 2], fixtures: [{circle: {radius: 0.5}, density: 0}]}
joints: [{type: wheel, body_a: body1, body_b: body2, local_axis_a: [0, 1], collide_connected: true}]
)"))
                                 .simulation()
                                 .world());
    for (const auto& [pattern, replacement] :
         {std::pair("bd.enabled", "bd.active"),
          {"fd.restitutionThreshold = 1;", ""},
          {"= 0.5;", "= 5.000000000000000e-01f;"},
          {"jd.stiffness = 0", "jd.frequencyHz = 2.0e+00f"},
          {"jd.damping ", "jd.dampingRatio "},
          {"fd.shape =", "shape.m_hasPrevVertex = bool(0); shape.m_hasNextVertex = bool(0); fd.shape ="}})
        old = rewritten(old, pattern, replacement);
    const Scene scene = exchange::importScene(old).scene;
    EXPECT_EQ(springOf(scene[jointNamed(scene, "joint1")])->frequency, 2);
    const Played played(scene, 240);
    EXPECT_EQ(played.body("body2").GetMass(), 1);
    EXPECT_NEAR(played.body("body2").GetPosition().y, 0.5, 0.03);
}

TEST(DumpImport, ADamagedDumpIsRefusedAndNeverMisread) {
    const std::string& clean = workshopDump();
    EXPECT_THAT(dumpErrorOf(clean.substr(0, clean.size() / 2)), HasSubstr("cut short"));
    EXPECT_THAT(dumpErrorOf(clean.substr(20)), HasSubstr("first line"));
    EXPECT_THAT(dumpErrorOf(rewritten(clean, "bd.angle = 0", "bd.angle = -nan")),
                HasSubstr("dump:9:3: error: 'bd.angle' is NaN"));
    EXPECT_THAT(dumpErrorOf(rewritten(clean, "Set\\(18, ", "Set(18,\n")),
                HasSubstr("bd.position is missing or broken"));
    EXPECT_THAT(dumpErrorOf(rewritten(clean, "vs\\[1\\].Set", "")), HasSubstr("vs[1] should come here"));
    EXPECT_THAT(dumpErrorOf(rewritten(clean, "vs\\[4\\].Set", "")), HasSubstr("There are 4 points above"));
    EXPECT_THAT(dumpErrorOf(rewritten(clean, "bodyA = bodies\\[14", "bodyA = bodies[99")),
                HasSubstr("no 'bodies[99]'"));
    EXPECT_THAT(dumpErrorOf(rewritten(clean, "friction = 0", "friction = x")),
                HasSubstr("'fd.friction' must be a number"));
}

}  // namespace
}  // namespace b2scene::test
