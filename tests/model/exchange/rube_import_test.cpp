#include "model/base/box2d_math.h"
#include "model/exchange/exact_numbers.h"
#include "model/exchange/import.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/exchange/motion.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Whatever is imported has no errors, and survives a save.
exchange::Imported fromRube(const std::string& members) {
    exchange::Imported imported = exchange::importScene(
        R"({"gravity": {"x": 0, "y": -10}, "stepsPerSecond": 60, "autoClearForces": true, )" + members + "}");
    for (const Problem& error : CompiledScene(imported.scene).errors().all()) ADD_FAILURE() << error.message;
    EXPECT_TRUE(readScene(writeScene(imported.scene)).scene == imported.scene) << writeScene(imported.scene);
    return imported;
}

exchange::Imported fromRubeFixtures(const std::string& fixtures) {
    return fromRube(R"("body": [{"name": "b", "fixture": [)" + fixtures + "]}]");
}

const Body& firstBodyOf(const Scene& scene) {
    return scene[scene.bodies().ids().front()];
}

/// A static post, and a disc of 1 m and π kg at [2, 0].
const std::string kPostAndDisc = R"("body": [{"name": "post"},
    {"name": "disc", "type": 2, "awake": true, "position": {"x": 2, "y": 0}, "massData-mass": 3.14159274,
     "massData-I": 1.57079637, "fixture": [{"density": 1, "circle": {"center": 0, "radius": 1}}]}])";

exchange::Imported fromRubeJoints(const std::string& joints) {
    return fromRube(kPostAndDisc + R"(, "joint": [)" + joints + "]");
}

template <class Kind>
Kind kindNamed(const Scene& scene, const std::string& name) {
    return std::get<Kind>(scene[jointNamed(scene, name)].kind);
}

std::string importErrorOf(const std::string& text) {
    try {
        exchange::importScene(text);
    } catch (const exchange::ImportError& error) {
        return formatProblem(error.problemIn("in.json"));
    }
    return "no error";
}

TEST(ExactNumbers, EveryFloatComesBackAndRoundOnesStayShort) {
    EXPECT_EQ(exchange::shortest(0.2F), 0.2);
    EXPECT_EQ(exchange::shortestDegrees(toFloatRadians(-37.5)), -37.5);
    EXPECT_LE(exchange::shortest(std::numeric_limits<float>::max()), std::numeric_limits<float>::max());
    forAll(2000, [] {
        const float value = std::bit_cast<float>(anyInt(0, 0x7F7FFFFF)) * (oneIn(2) ? -1.0F : 1.0F);
        EXPECT_EQ(toFloat(exchange::shortest(value)), value);
        EXPECT_EQ(toFloatRadians(exchange::shortestDegrees(value)), value);
    });
}

TEST(RubeImport, TakesCommentsHexFloatsAndBareZerosInAnyEncoding) {
    const std::string text =
        "// level\r\n{\"gravity\": 0, \"body\": [{\"position\": {\"x\": \"40000000\", \"y\": \"be4ccccd\"}, // here\r\n"
        "\"angle\": 0.5235987901687622, \"linearVelocity\": 0}]}\r\n";
    std::string wide = "\xFF\xFE";
    for (const char letter : text) wide += {letter, '\0'};
    for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text, wide}) {
        const Scene scene = exchange::importScene(bytes).scene;
        EXPECT_EQ(scene.settings.world.gravity, Vec2{});
        EXPECT_EQ(firstBodyOf(scene).position, (Vec2{2, -0.2}));
        EXPECT_EQ(firstBodyOf(scene).angle, 30);
    }
}

TEST(RubeImport, AnAbsentKeyMeansWhatItDoesToTheReferenceLoader) {
    const auto [format, scene, notes] = fromRube(R"("body": [{"type": 2, "fixture": [{"circle": {"radius": 1}}]}])");
    EXPECT_EQ(scene.settings.world, (World{.allowSleep = false, .warmStarting = false, .continuous = false}));
    EXPECT_EQ(firstBodyOf(scene), (Body{.name = "body1",
                                        .type = BodyType::Dynamic,
                                        .awake = false,
                                        .massData = MassData{1, {}, 0},
                                        .fixtures = {{.shape = Circle{1}, .density = 0, .friction = 0}}}));
    EXPECT_THAT(notes, hasNote("asleep", "'body1'"));
}

TEST(RubeImport, MassDataIsKeptOnlyWhereItDiffersFromTheFixtures) {
    const Scene plain = fromRube(kPostAndDisc).scene;
    EXPECT_FALSE(plain[bodyNamed(plain, "disc")].massData);

    const auto heavy = fromRube(R"("body": [{"name": "car", "type": 2, "massData-mass": 10, "massData-I": 43,
        "massData-center": {"x": 2, "y": 0}, "fixture": [{"density": 1, "circle": {"radius": 1}}]}])");
    EXPECT_EQ(firstBodyOf(heavy.scene).massData, (MassData{10, {2, 0}, 3}));
    EXPECT_EQ(Played(heavy.scene).body("car").GetInertia(), 43);
    EXPECT_THAT(heavy.report, hasNote("mass_data", "'car'"));
}

TEST(RubeImport, AStatedMassIsKeptEvenIfItsInertiaIsLostInRounding) {
    for (const std::string fixed : {"true", "false"}) {
        const auto [format, scene, notes] =
            fromRube(R"("body": [{"name": "far", "type": 2, "fixedRotation": )" + fixed + R"(,
            "massData-mass": 5, "massData-center": {"x": 900}, "massData-I": 4050000,
            "fixture": [{"density": 1, "circle": {"center": {"x": 900}, "radius": 0.01}}]}])");
        const Played played(scene);
        EXPECT_EQ(played.body("far").GetMass(), 5);
        EXPECT_EQ(played.body("far").GetWorldCenter(), b2Vec2(900, 0));
        EXPECT_EQ(testing::Value(notes, hasNote("inertia that is lost")), fixed == "false");
    }
}

TEST(RubeImport, AFixtureNameThatSeveralBodiesUseIsATagToo) {
    const std::string coin = R"({"fixture": [{"name": "pickup", "circle": {"radius": 1}}]})";
    const Scene scene = fromRube(R"("body": [)" + coin + "," + coin + "]").scene;
    for (const BodyId id : scene.bodies().ids()) {
        EXPECT_EQ(scene[id].fixtures.at(0).name, "pickup");
        EXPECT_THAT(scene[id].fixtures.at(0).metadata.tags, ElementsAre("pickup"));
    }
}

TEST(RubeImport, GroundDrawnInEitherDirectionHoldsABall) {
    for (const std::string xs : {"-5, 5", "5, -5"}) {
        const Scene scene =
            fromRube(R"("body": [{"fixture": [{"chain": {"vertices": {"x": [)" + xs + R"(], "y": [0, 0]}}}]},
            {"name": "ball", "type": 2, "awake": true, "position": {"y": 2}, "fixture": [{"circle": {"radius": 0.5}}]}])")
                .scene;
        EXPECT_NEAR(Played(scene, 120).body("ball").GetPosition().y, 0.5, 0.02);
    }
}

TEST(RubeImport, EachKindOfShapeBecomesWhatBox2DMadeOfIt) {
    const auto [format, scene, notes] = fromRubeFixtures(R"(
        {"chain": {"vertices": {"x": [0, 1, 0, 0], "y": [0, 0, 1, 0]},
                   "hasPrevVertex": true, "prevVertex": {"y": 1}, "hasNextVertex": true, "nextVertex": {"x": 1}}},
        {"loop": {"vertices": {"x": [0, 1, 0], "y": [0, 0, 1]}}},
        {"edge": {"vertex1": 0, "vertex2": {"x": 1}}},
        {"edge": {"vertex1": 0, "vertex2": {"x": 1}, "hasVertex3": true, "vertex3": {"x": 2, "y": 1}}},
        {"polygon": {"vertices": {"x": [0, 1], "y": [0, 0]}}},
        {"polygon": {"vertices": {"x": [0, 1, 0, 1], "y": [0, 0, 1, 1]}}},
        {"name": "flat", "polygon": {"vertices": {"x": [0, 1, 2], "y": [0, 0, 0]}}},
        {"name": "dot", "circle": {"radius": 0}},
        {"name": "nothing"})");
    std::vector<Shape> shapes;
    for (const Fixture& fixture : firstBodyOf(scene).fixtures) shapes.push_back(fixture.shape);
    const Chain loop{.points = {{0, 0}, {1, 0}, {0, 1}}, .loop = true, .twoSided = true};
    const Edge edge{{Vec2{0, 0}, Vec2{1, 0}}};
    EXPECT_EQ(shapes, (std::vector<Shape>{loop, loop, edge, Chain{{{0, 0}, {1, 0}}, false, {}, Vec2{2, 1}, true}, edge,
                                          Polygon{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}}));
    EXPECT_THAT(notes, hasNote("left out", "'b/flat', 'b/dot'"));
    EXPECT_THAT(notes, hasNote("without a shape"));
}

TEST(RubeImport, NamesBecomeUniqueAndStayFindableAsTags) {
    const auto [format, scene, notes] = fromRube(R"("body": [{"name": "coin"}, {"name": "coin"}, {"name": "coin_2"},
        {"name": "a/b", "path": "object0", "fixture": [{"name": "f", "circle": {"radius": 1}},
                                                       {"name": "f", "circle": {"radius": 2}}]}, {}, {"name": "body1"}],
        "joint": [{"type": "weld", "bodyA": 1, "bodyB": 3}])");
    std::vector<std::pair<std::string, Names>> named;
    for (const BodyId id : scene.bodies().ids()) named.emplace_back(scene[id].name, scene[id].metadata.tags);
    EXPECT_EQ(named, (decltype(named){{"coin", {"coin"}},
                                      {"coin_3", {"coin"}},
                                      {"coin_2", {}},
                                      {"a_b", {"a/b", "object0"}},
                                      {"body2", {}},
                                      {"body1", {}}}));
    EXPECT_EQ(scene[bodyNamed(scene, "a_b")].fixtures[1].name, "f_2");
    EXPECT_EQ(scene[jointNamed(scene, "joint1")].bodyA, "coin_3");
    EXPECT_EQ(scene[jointNamed(scene, "joint1")].bodyB, "a_b");
}

TEST(RubeImport, AnyFiltersKeepTheirBitsUnderAName) {
    forAll(40, [] {
        std::vector<Filter> filters(static_cast<std::size_t>(anyInt(2, 12)), Filter{2, 1});
        Names fixtures;
        for (Filter& filter : filters) {
            const auto anyBits = [] { return static_cast<Bits>(anyOf({0, 1, 2, 3, 4, 0x8000, 0xFFFE, 0xFFFF})); };
            if (!fixtures.empty()) filter = {anyBits(), anyBits(), anyInt(-2, 2)};
            fixtures.push_back(concat(R"({"circle": {"radius": 1}, "filter-categoryBits": )", filter.category,
                                      R"(, "filter-maskBits": )", filter.mask, R"(, "filter-groupIndex": )",
                                      filter.group, "}"));
        }
        const Scene scene = fromRubeFixtures(join(fixtures, ",")).scene;
        const Matrix matrix(scene.collision);
        for (std::size_t index = 0; index < filters.size(); ++index) {
            const Fixture& fixture = firstBodyOf(scene).fixtures[index];
            const Filter filter = matrix.filterOf(fixture);
            EXPECT_EQ((Filter{filter.category, matrix.shownMask(filter), filter.group}), filters[index]);
            EXPECT_FALSE(fixture.mask);
        }
    });
}

TEST(RubeImport, BitPlanesNameTheCategoriesAndMutualMasksBecomeTheGrid) {
    const auto [format, scene, notes] = fromRube(R"("collisionbitplanes": {"names": ["bitplane1", "Hero", "Hero"]},
        "body": [{"fixture": [{"circle": {"radius": 1}, "filter-maskBits": 2},
                              {"circle": {"radius": 1}, "filter-categoryBits": 65538, "filter-maskBits": 1}]}])");
    EXPECT_EQ(scene.collision.categories, (std::vector<Category>{{"Default", 0}, {"Hero", 1}, {"Hero2", 2}}));
    EXPECT_TRUE(scene.collision.presets.empty());
    EXPECT_EQ(firstBodyOf(scene).fixtures[1].category, CategorySet(Names{"Hero"}));
    EXPECT_THAT(notes, hasNote("cut off"));
}

TEST(RubeImport, ARodHoldsItsLengthAndARopeOnlyItsReach) {
    const std::string ends = R"("bodyA": 0, "bodyB": 1, "anchorA": {"x": 2, "y": 1})";
    const Scene rod = fromRubeJoints(R"({"type": "distance", "length": 1, "frequency": 0, )" + ends + "}").scene;
    EXPECT_NEAR(Played(rod, 30).body("disc").GetPosition().y, 0, 0.01);
    const Scene rope = fromRubeJoints(R"({"type": "rope", "maxLength": 3, )" + ends + "}").scene;
    EXPECT_NEAR(Played(rope, 180).body("disc").GetPosition().y, -2, 0.01);
}

TEST(RubeImport, ASpringIsAsStiffAsBox2D23MadeItWithItsLeverArm) {
    const auto [format, scene, notes] = fromRubeJoints(R"(
        {"name": "centred", "type": "distance", "bodyA": 0, "bodyB": 1, "length": 2, "frequency": 4, "dampingRatio": 0.5},
        {"name": "rim", "type": "distance", "bodyA": 0, "bodyB": 1, "anchorA": {"y": 1}, "anchorB": {"y": 1},
         "length": 2, "frequency": 4, "dampingRatio": 0.5},
        {"name": "wheel", "type": "wheel", "bodyA": 1, "bodyB": 0, "localAxisA": {"y": 1}, "springFrequency": 4})");
    EXPECT_EQ(*springOf(scene[jointNamed(scene, "centred")]), (Spring{4, 0.5}));
    // 1/m + r²/I is 3/π at the rim, and 9/π for the post, 2 m away.
    const Played played(scene);
    const double omega = 8 * std::numbers::pi;
    const auto& rim = static_cast<b2DistanceJoint&>(played.joint("rim"));
    EXPECT_NEAR(rim.GetStiffness(), std::numbers::pi / 3 * omega * omega, 1e-2);
    EXPECT_NEAR(rim.GetDamping(), std::numbers::pi / 3 * omega, 1e-3);
    EXPECT_NEAR(static_cast<b2WheelJoint&>(played.joint("wheel")).GetStiffness(), std::numbers::pi / 9 * omega * omega,
                1e-2);
    EXPECT_THAT(notes, hasNote("Springs", ": 'rim', 'wheel'."));
}

TEST(RubeImport, GearsCountOnlyOtherJointsAndOldKeysAreUnderstood) {
    const auto [format, scene, notes] = fromRube(R"("body": [{}, {"type": 2}, {"type": 2}], "joint": [
        {"name": "gear", "type": "gear", "joint1": 1, "joint2": 2, "ratio": 2},
        {"name": "hand", "type": "mouse", "bodyA": 0, "bodyB": 1},
        {"name": "hinge", "type": "revolute", "bodyA": 0, "bodyB": 1},
        {"name": "rail", "type": "prismatic", "bodyA": 0, "bodyB": 2, "localAxis1": {"y": 1}},
        {"name": "old", "type": "motor", "bodyA": 0, "bodyB": 2, "anchorA": {"x": 3}},
        {"name": "new", "type": "motor", "bodyA": 0, "bodyB": 2, "anchorA": {"x": 3}, "linearOffset": {"x": 4}}])");
    EXPECT_EQ(kindNamed<GearJoint>(scene, "gear"), (GearJoint{"hinge", "rail", 2}));
    EXPECT_EQ(kindNamed<PrismaticJoint>(scene, "rail").localAxisA, (Vec2{0, 1}));
    EXPECT_EQ(kindNamed<MotorJoint>(scene, "old").linearOffset, (Vec2{3, 0}));
    EXPECT_EQ(kindNamed<MotorJoint>(scene, "new").linearOffset, (Vec2{4, 0}));
    EXPECT_THAT(notes, hasNote("Mouse", "'hand'"));
}

TEST(RubeImport, WhatBox2D24WouldAbortOnIsRepairedAndReported) {
    const auto joints = fromRubeJoints(R"(
        {"name": "rail", "type": "prismatic", "bodyA": 0, "bodyB": 1, "localAxisA": 0, "enableLimit": true,
         "lowerLimit": 2, "upperLimit": -1, "maxMotorForce": -5},
        {"name": "self", "type": "revolute", "bodyA": 1, "bodyB": 1},
        {"name": "gear", "type": "gear", "joint1": 0, "joint2": 1})");
    EXPECT_EQ(kindNamed<PrismaticJoint>(joints.scene, "rail"), (PrismaticJoint{.limit = {true, -1, 2}}));
    EXPECT_EQ(joints.scene.joints().size(), 1U);
    for (const char* word : {"swapped", "max_motor_force", "Axes", "'self'", "'gear'"})
        EXPECT_THAT(joints.report, hasNote(word));

    const auto bodies =
        fromRube(R"("body": [{"name": "far", "type": 2, "linearDamping": -1, "massData-mass": 0.000314159,
        "massData-center": {"x": 900}, "massData-I": 254.4688,
        "fixture": [{"density": 1, "restitution": -0.5, "circle": {"center": {"x": 900}, "radius": 0.01}}]}])");
    EXPECT_EQ(Played(bodies.scene).body("far").GetWorldCenter(), b2Vec2(900, 0));
    EXPECT_EQ(firstBodyOf(bodies.scene).fixtures[0].restitution, std::nullopt);
    for (const char* word : {"linear_damping", "restitution", "Origins"})
        EXPECT_THAT(bodies.report, hasNote(word, "'far"));
}

TEST(RubeImport, TheReportHasALineForEachKindOfChangeNotForEachItem) {
    const Names fixtures(50, R"({"restitution": -1, "circle": {"radius": 1}})");
    EXPECT_THAT(fromRubeFixtures(join(fixtures, ",")).report, ElementsAre(isNote("'b/0', 'b/1', 'b/2' and 47 more.")));
}

TEST(RubeImport, ANoteKnowsEveryItemThatItConcernsOnce) {
    Names bodies;
    for (const char* name : {"a", "b", "c", "a", "d", "e"})
        bodies.push_back(concat(R"({"name": ")", name, R"(", "fixture": [{}, {}]})"));
    const std::vector<exchange::Note> report = fromRube(R"("body": [)" + join(bodies, ",") + "]").report;
    EXPECT_THAT(report.at(0).message, HasSubstr("left out: 'a', 'b', 'c' and 2 more."));
    EXPECT_THAT(report.at(0).items, ElementsAre("a", "b", "c", "d", "e"));
    EXPECT_THAT(exchange::paragraphsOf(report).back(), testing::EndsWith("\n    'c'\n    'd'\n    'e'"));
}

TEST(RubeImport, APropertyHasTheTypeOfItsKey) {
    const Scene scene = fromRube(R"("customProperties": [{"name": "a", "int": 3}, {"name": "a", "float": 3},
        {"name": "c", "string": "010"}, {"name": "d", "bool": true}, {"name": "e", "vec2": 0},
        {"name": "f", "color": [1, 2, 3, 4]}, {"name": "", "float": "3E4CCCCD"}])")
                            .scene;
    EXPECT_EQ(scene.settings.properties, (Properties{{"a", std::int64_t{3}},
                                                     {"a_2", 3.0},
                                                     {"c", std::string("010")},
                                                     {"d", true},
                                                     {"e", Vec2{}},
                                                     {"f", Color{1, 2, 3, 4}},
                                                     {"", 0.2}}));
}

TEST(RubeImport, AnImageKeepsItsPlaceWhateverTheSignsOfItsScales) {
    const Scene scene = fromRube(R"("body": [{}], "image": [
        {"file": "..\\art\\a.png", "body": 0, "scale": -2, "renderOrder": 0.5, "colorTint": [9, 8, 7, 6],
         "corners": {"x": [1.5, -1.5, -1.5, 1.5], "y": [1, 1, -1, -1]}},
        {"file": "b.png", "body": -1, "scale": 2, "aspectScale": -0.5, "opacity": 0.5, "renderOrder": 0.25}])")
                            .scene;
    EXPECT_THAT(
        firstBodyOf(scene).images,
        ElementsAre(Image{.file = "../art/a.png", .angle = 180, .size = Vec2{3, 2}, .tint = {9, 8, 7, 6}, .order = 1}));
    EXPECT_THAT(scene.settings.images,
                ElementsAre(Image{.file = "b.png", .size = Vec2{1, 2}, .flip = true, .opacity = 0.5}));
}

TEST(RubeImport, MalformedInputGetsAnErrorThatNamesThePlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{\"body\": [{},\n {\"angle\": true}]}", "in.json:2:15: error: body[1].angle must be a number, not true."},
        {R"({"body": [{"angle": "7FC00000"}]})", "body[0].angle must be a finite float"},
        {R"({"body": [{"angle": 1e39}]})", "body[0].angle must be a finite float"},
        {R"({"body": [{"angle": "1.5"}]})", "8 hex digits, not '1.5'"},
        {R"({"body": [{"angle": NaN}]})", "in.json:1:21: error: This is not valid JSON"},
        {R"({"body": [{"angle": 1e999}]})", "too large"},
        {R"({"body": [{"type": 3}]})", "body[0].type must be 0, 1 or 2"},
        {R"({"body": [7]})", "body[0] must be an object"},
        {R"({"gravity": 5})", "gravity must be an object with x and y, or 0"},
        {R"({"body": [{"fixture": [{"chain": {"vertices": {"x": [0, 1], "y": [0]}}}]}]})",
         "body[0].fixture[0].chain.vertices.y must be an array of 2"},
        {R"({"body": [{}], "joint": [{"type": "weld", "bodyA": 0, "bodyB": 1}]})", "joint[0].bodyB must be the index"},
        {R"({"body": [{}], "joint": [{"type": "weld", "bodyA": -1}]})", "joint[0].bodyA must be the index"},
        {R"({"body": [{}], "joint": [{"type": "weld", "bodyA": 0}]})", "joint[0].bodyB is missing"},
        {R"({"body": [], "joint": [{"type": "gear", "joint1": 0, "joint2": 0}]})", "joint[0].joint1 must be the index"},
        {R"({"body": [{"name": "cut)", "not valid JSON"},
        {R"({"body": )" + std::string(100000, '['), "levels of nesting"},
        {R"({"metaworld": {}})", "export the scene as JSON"},
        {R"({"name": "left-pad", "version": "1.0"})", "not R.U.B.E.'s export"},
        {"b2scene: 1\n", "b2scene file already"},
        {R"({"b2scene": 1})", "b2scene file already"},
        {"hello", "neither"},
        {"\n", "empty"},
        {std::string("\x89PNG\x1A\0", 6), "binary"}};
    for (const auto& [text, message] : cases) EXPECT_THAT(importErrorOf(text), HasSubstr(message));
}

TEST(RubeImport, AShapeOverTheLimitOfASceneFileIsRefused) {
    const std::string zeros = join(Names(10001, "0"), ",");
    EXPECT_THAT(importErrorOf(R"({"body": [{"fixture": [{"polygon": {"vertices": {"x": [)" + zeros + R"(], "y": [)" +
                              zeros + "]}}}]}]}"),
                testing::ContainsRegex("10,?000"));
}

TEST(RubeImport, ProgressRisesToTheEndAndCanCancel) {
    const std::string text = R"({"body": [)" + join(Names(1500, "{}"), ",") + "]}";
    std::vector<double> shares;
    exchange::importScene(text, Progress([&shares](double share) { shares.push_back(share); }));
    EXPECT_TRUE(std::ranges::is_sorted(shares, [](double a, double b) { return a < b - 1e-9; }));
    EXPECT_EQ(shares.back(), 1);
    EXPECT_THROW(exchange::importScene(text, Progress([](double /*share*/) { throw Cancelled(); })), Cancelled);
}

}  // namespace
}  // namespace b2scene::test
