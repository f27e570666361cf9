#include "model/exchange/rube/rube_export.h"

#include <nlohmann/json.hpp>

#include "model/exchange/import.h"
#include "model/scene/fields.h"
#include "model/scene/scene_edit.h"
#include "model/yaml/scene_file.h"
#include "tests/model/exchange/motion.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

exchange::RubeExport asRube(const Scene& scene, const exchange::ExportFolders& folders = {}) {
    return exchange::exportRube(scene, CompiledScene(scene), folders);
}

Scene throughRube(const Scene& scene) {
    return exchange::importScene(asRube(scene).text).scene;
}

void dropReportedLosses(Fixture& fixture, const std::function<bool(const char*)>& isLost) {
    if (fixture.oneWay && isLost("one_way")) fixture.oneWay = false;
    if (fixture.surfaceSpeed != 0 && isLost("surface_speed")) fixture.surfaceSpeed = 0;
    if (fixture.restitutionThreshold && isLost("restitution_threshold")) fixture.restitutionThreshold.reset();
    if (auto* chain = std::get_if<Chain>(&fixture.shape); chain && !fixture.sensor && isLost("two_sided"))
        chain->twoSided = true;
}

/// Takes out of a scene what the notes say was lost, and only that.
Scene withoutReportedLosses(const Scene& scene, const std::vector<exchange::Note>& notes) {
    const auto isLost = [&notes](const char* key) { return testing::Value(notes, hasNote(key)); };
    SceneEdit edit(scene);
    for (const BodyId id : scene.bodies().ids()) {
        for (Fixture& fixture : edit[id].fixtures) dropReportedLosses(fixture, isLost);
        if (isLost("no path")) edit[id].path.reset();
    }
    for (const JointId id : scene.joints().ids()) {
        if (auto* wheel = std::get_if<WheelJoint>(&edit[id].kind); wheel && isLost("enable_limit")) wheel->limit = {};
        if (auto* rod = std::get_if<DistanceJoint>(&edit[id].kind); rod && isLost("min_length")) rod->minLength.reset();
    }
    return applied(scene, edit.finish());
}

/// For each pair of fixtures of the first body.
std::vector<bool> verdictsIn(const Scene& scene) {
    const Matrix matrix(scene.collision);
    const std::vector<Fixture>& fixtures = scene[scene.bodies().ids().front()].fixtures;
    std::vector<bool> verdicts;
    for (const Fixture& a : fixtures) {
        for (const Fixture& b : fixtures) verdicts.push_back(shouldCollide(matrix.filterOf(a), matrix.filterOf(b)));
    }
    return verdicts;
}

/// Thirty categories with a fixture each, which touch if they are in the same one of so many teams.
Scene teamsOfThirty(int teams) {
    Scene scene;
    Body body{.name = "all"};
    for (int bit = 0; bit < 30; ++bit) {
        scene.collision.categories.push_back({concat("C", bit), bit});
        for (int other = bit; other >= 0; other -= teams)
            scene.collision.pairs.push_back({concat("C", other), concat("C", bit)});
        body.fixtures.push_back({.category = Names{concat("C", bit)}});
    }
    scene.add(body);
    return scene;
}

TEST(RubeExport, EveryExampleMovesTheSameAfterImportApartFromWhatWasReported) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("scenes"))) {
        if (entry.path().extension() != ".yaml") continue;
        SCOPED_TRACE(entry.path().string());
        const Scene scene = sceneAt(entry.path());
        const auto [text, notes] = asRube(scene);
        if (testing::Value(notes, hasNote("some pairs touch that should not"))) continue;
        ++count;
        Played original(withoutReportedLosses(scene, notes), 120);
        Played imported(exchange::importScene(text).scene, 120);
        // Only a converted spring, or another order of joints, changes the rounding.
        const bool exact =
            !testing::Value(notes, testing::AnyOf(hasNote("Springs"), hasNote("Gears"), hasNote("rope joint")));
        EXPECT_LE(largestGap(original.simulation().world(), imported.simulation().world()), exact ? 0 : 0.01F);
    }
    EXPECT_GE(count, 10);
}

TEST(RubeExport, AnySoundSceneComesBackWithoutErrorsAndWithItsMasses) {
    forAll(60, [] {
        const Scene scene = soundPart(anyScene(Flavor::Everyday));
        const Scene back = throughRube(scene);
        const Played original(scene);
        const Played imported(back);
        for (const BodyId id : scene.bodies().ids()) {
            const float mass = original.body(scene[id].name).GetMass();
            if (mass > 0) {
                EXPECT_NEAR(imported.body(scene[id].name).GetMass(), mass, 1e-4 * mass);
            }
        }
    });
}

TEST(RubeExport, SpellsOutWhatLoadersWouldOtherwiseTakeAsOffOrZero) {
    const auto json = nlohmann::json::parse(asRube(sceneFrom(R"(
bodies:
  - name: ball
    type: dynamic
    angle: 90
    fixtures: [{circle: {radius: 1, center: [2, 0]}}]
  - name: room
    fixtures:
      - chain: {points: [[0, 0], [9, 0], [0, 9]], loop: true, two_sided: true}
      - polygon: {points: [[0, 0], [4, 0], [4, 4], [2, 1], [0, 4]]}
)"))
                                                .text);
    for (const char* key : {"allowSleep", "autoClearForces", "warmStarting", "continuousPhysics"})
        EXPECT_EQ(json.at(key), true);
    EXPECT_EQ(json["collisionbitplanes"]["names"].size(), 32U);
    const auto& ball = json["body"][0];
    EXPECT_EQ(ball.at("awake"), true);
    EXPECT_EQ(ball.at("angle"), 1.5707964);
    EXPECT_EQ(ball["fixture"][0].at("friction"), 0.2);
    EXPECT_NEAR(ball.at("massData-I"), std::numbers::pi * 4.5, 1e-5);  // about the origin
    const auto& room = json["body"][1]["fixture"];
    EXPECT_EQ(room[0]["chain"], nlohmann::json::parse(R"({"vertices": {"x": [0, 9, 0, 0], "y": [0, 0, 9, 0]},
        "hasPrevVertex": true, "prevVertex": {"x": 0, "y": 9}, "hasNextVertex": true, "nextVertex": {"x": 9, "y": 0}})"));
    EXPECT_GE(room.size(), 3U);
}

TEST(RubeExport, NamesThePolygonsWhoseCornersBox2D231Welds) {
    const auto report = asRube(sceneFrom(R"(bodies:
  - {name: plank, fixtures: [{box: {size: [1, 0.04]}}]}
  - {name: board, fixtures: [{box: {size: [1, 0.051]}}]}
  - {name: wedge, fixtures: [{polygon: {points: [[0, 0], [1, 0], [1, 0.03], [0, 1]]}}]})"))
                            .report;
    ASSERT_EQ(report.size(), 2U);
    EXPECT_THAT(report[0].message, testing::HasSubstr("aborts"));
    EXPECT_THAT(report[0].items, ElementsAre("plank/0"));
    EXPECT_THAT(report[1].items, ElementsAre("wedge/0"));
}

TEST(RubeExport, AnEdgeGoesOutAsAChainOfTwoPointsAndComesBackAsAnEdge) {
    const Scene scene = sceneFrom("bodies: [{name: floor, fixtures: [{edge: {points: [[-4, 0], [4, 1]]}}]}]");
    const auto fixture = nlohmann::json::parse(asRube(scene).text)["body"][0]["fixture"][0];
    EXPECT_FALSE(fixture.contains("edge"));
    EXPECT_EQ(fixture.at("chain"), nlohmann::json::parse(R"({"vertices": {"x": [-4, 4], "y": [0, 1]}})"));
    const Scene back = throughRube(scene);
    EXPECT_EQ(back[bodyNamed(back, "floor")].fixtures.at(0).shape, scene[bodyNamed(scene, "floor")].fixtures[0].shape);
}

TEST(RubeExport, NamesEachThingThatTheFormatCannotHold) {
    EXPECT_THAT(asRube(sceneFrom("bodies: [{fixtures: [{box: {size: [1, 1]}}]}]")).report, testing::IsEmpty());
    const Scene scene = sceneFrom(R"(
follow: cart
bodies:
  - name: ground
    tags: [floor]
    fixtures:
      - {name: ledge, box: {size: [1, 1]}, one_way: true}
      - {name: belt, box: {size: [1, 1]}, surface_speed: 2}
      - {name: mat, box: {size: [1, 1]}, restitution_threshold: 0}
      - {name: hill, chain: {points: [[1, 0], [0, 0]]}}
  - {name: cart, type: dynamic}
joints:
  - {name: axle, type: wheel, body_a: ground, body_b: cart, enable_limit: true}
  - {name: strut, type: distance, body_a: ground, body_b: cart, min_length: 1, max_length: 2, frequency: 2}
)");
    const std::vector<exchange::Note> notes = asRube(scene).report;
    for (const auto& [loss, item] : {std::pair("one_way", "ledge"),
                                     {"surface_speed", "belt"},
                                     {"restitution_threshold", "mat"},
                                     {"two_sided", "hill"},
                                     {"tags", "ground"},
                                     {"1 kg", "cart"},
                                     {"enable_limit", "axle"},
                                     {"min_length", "strut"},
                                     {"rope", "strut"},
                                     {"follow", ""}})
        EXPECT_THAT(notes, hasNote(loss, item));
}

TEST(RubeExport, EveryNumberAndFlagOfAFixtureComesBackOrIsNamedAsLost) {
    int tried = 0;
    forEachField(Fixture(), [&](const Section<Fixture>& /*section*/, const Field<Fixture>& field) {
        const bool isFlag = std::holds_alternative<bool>(field.prototype);
        if (!isFlag && !std::holds_alternative<double>(field.prototype)) return;
        const Value value = isFlag ? Value(!std::get<bool>(field.defaultValue)) : Value(0.75);
        Body body{.name = "a", .fixtures = {{}}};
        field.set(body.fixtures[0], value);
        Scene scene;
        const BodyId id = scene.add(body);
        EXPECT_TRUE(field.get(throughRube(scene)[id].fixtures.at(0)) == value ||
                    testing::Value(asRube(scene).report, hasNote(std::string(field.key))))
            << field.key;
        ++tried;
    });
    EXPECT_GE(tried, 8);
}

TEST(RubeExport, ARawSpringKeepsItsStiffnessAndDamping) {
    const Played played(throughRube(sceneFrom(R"(
bodies: [{name: wall}, {name: plank, type: dynamic, fixtures: [{box: {size: [2, 1], center: [1, 0]}}]}]
joints: [{name: weld, type: weld, body_a: wall, body_b: plank, stiffness: 300, damping: 7}]
)")));
    EXPECT_NEAR(static_cast<b2WeldJoint&>(played.joint("weld")).GetStiffness(), 300, 1e-3);
    EXPECT_NEAR(static_cast<b2WeldJoint&>(played.joint("weld")).GetDamping(), 7, 1e-5);
}

TEST(RubeExport, ThirtyCategoriesKeepEveryVerdictIfSixteenBitsCan) {
    const Scene few = teamsOfThirty(16);
    EXPECT_EQ(verdictsIn(throughRube(few)), verdictsIn(few));
    EXPECT_THAT(asRube(few).report, ElementsAre(isNote("touches the same: 'C16', 'C17', 'C18' and 11 more")));
    EXPECT_THAT(asRube(teamsOfThirty(17)).report, hasNote("some pairs touch that should not", "'C16'"));
}

TEST(RubeExport, ACategoryOfTheGamesOwnKeepsItsBitAndItsPlaceInMasks) {
    const auto [text, notes] = asRube(sceneFrom(R"(
collision:
  categories: [{name: Bullet, bit: 0}, {name: Wall, bit: 20}, {name: Ghost, bit: 21}]
  pairs: [[Bullet, Wall], [Ghost, Wall]]
bodies: [{fixtures: [{box: {size: [1, 1]}, category: Wall}]}]
)"));
    const auto json = nlohmann::json::parse(text);
    EXPECT_EQ(json["collisionbitplanes"]["names"][0], "Bullet");
    EXPECT_EQ(json["body"][0]["fixture"][0].at("filter-categoryBits"), 2);
    EXPECT_EQ(json["body"][0]["fixture"][0].at("filter-maskBits"), 1);
    EXPECT_THAT(notes, hasNote("move to free ones", "'Wall'"));
    EXPECT_THAT(notes, hasNote("left out of masks", "'Ghost'"));
}

TEST(RubeExport, ImagesAndPropertiesComeBackAndPathsStartFromTheOutput) {
    const ScratchFolder folder;
    using namespace std::string_literals;
    folder.write("art/a.png", "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\x01\x2C\0\0\0\x64"s);
    folder.write("art/b.jpg", "\xFF\xD8\xFF\xE0\0\x04xx\xFF\xC2\0\x11\x08\0\x64\0\xC8"s);
    const Scene scene = sceneFrom(R"(
properties: {lives: 3, speed: 0.1, boss: true, door: "010", aim: [1, 0], tint: {color: "#ff8800"}}
images:
  - {file: art/a.png, center: [1, 2], angle: 30, flip: true, opacity: 0.5, tint: "#102030", order: -2}
  - {file: art/b.jpg, size: [1, 1]}
)");
    const std::string text = asRube(scene, {folder.path(), folder / "out"}).text;
    EXPECT_EQ(nlohmann::json::parse(text)["image"][1]["aspectScale"], 0.5);

    const Settings back = exchange::importScene(text).scene.settings;
    Image expected = scene.settings.images[0];
    expected.file = "../art/a.png";
    expected.size = {3, 1};
    EXPECT_EQ(back.images.at(0), expected);
    EXPECT_EQ(back.properties, scene.settings.properties);
}

}  // namespace
}  // namespace b2scene::test
