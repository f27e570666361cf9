// The warnings that foresee a run. Each scene is also played, to see that it does go wrong, and no longer once it is
// mended.
#include <gmock/gmock.h>

#include "model/advice/warnings.h"
#include "model/scene/scene_edit.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Trouble {
    std::string code;
    std::string yaml;
    int steps = 0;
    std::function<bool(const b2Body&)> goesWrong;  // for the body `it`, after those
};

const std::string kFloor = "- {name: floor, position: [0, -0.5], fixtures: [{box: {size: [40, 1]}}]}\n";

std::string tileRow(const std::string& heroShape) {
    std::string yaml =
        "world: {gravity: [2, -20]}\nbodies:\n- {name: it, type: dynamic, fixed_rotation: true, position: [0, 1], "
        "linear_velocity: [5, 0], fixtures: [{" +
        heroShape + ", friction: 0}]}\n";
    for (int tile = 0; tile < 14; ++tile)
        yaml += concat("- {position: [", tile, ", -0.5], fixtures: [{box: {size: [1, 1]}}]}\n");
    return yaml;
}

std::string hangingChain(double density, const std::string& moreJoints = "") {
    std::string bodies = concat(
        "bodies:\n- {name: l0}\n- {name: it, type: dynamic, position: [0, -4.5], fixtures: [{box: {size: [1, 1]}, "
        "density: ",
        density, "}]}\n");
    std::string joints =
        "joints:\n- {type: revolute, body_a: l8, body_b: it, local_anchor_a: [0, -0.25], local_anchor_b: [0, 0.5]}\n";
    for (int link = 1; link <= 8; ++link) {
        bodies += concat("- {name: l", link, ", type: dynamic, position: [0, ", 0.25 - link * 0.5,
                         "], fixtures: [{box: {size: [0.1, 0.5]}}]}\n");
        joints += concat("- {type: revolute, body_a: l", link - 1, ", body_b: l", link, ", local_anchor_a: [0, ",
                         link == 1 ? 0 : -0.25, "], local_anchor_b: [0, 0.25]}\n");
    }
    return bodies + joints + moreJoints;
}

std::string jointedBy(const std::string& keys, const std::string& pose = "position: [4, 0]") {
    return "world: {gravity: [0, 0]}\nbodies: [{name: post}, {name: it, type: dynamic, " + pose +
           ", fixtures: [{box: {size: [2, 0.3]}}]}]\njoints: [{body_a: post, body_b: it, " + keys + "}]";
}

std::string shotAt(const std::string& door, const std::string& shot) {
    return "world: {gravity: [0, 0]}\nbodies:\n- {name: door, " + door +
           ", fixtures: [{box: {size: [0.1, 4]}}]}\n- {name: it, type: dynamic, " + shot + "}\n";
}

std::string ballIn(const std::string& loops) {
    return "bodies:\n- {name: it, type: dynamic, position: [0, 4], fixtures: [{circle: {radius: 0.5}}]}\n- {fixtures: "
           "[" +
           loops + "]}";
}

const std::string kOutward = "{chain: {loop: true, points: [[-5, 0], [5, 0], [5, 8], [-5, 8]]}}";
const std::string kPellet = "fixtures: [{circle: {radius: 0.1}, restitution: 0.9}]";
const std::string kCrate = "type: dynamic, position: [2, 0.515], fixtures: [{box: {size: [1, 1]}}]}\n";

std::vector<Trouble> troubles() {
    const auto leaves = [](b2Vec2 start) {
        return [start](const b2Body& it) { return b2Distance(it.GetPosition(), start) > 0.1; };
    };
    const auto turnsFrom = [](double degrees) {
        return [degrees](const b2Body& it) { return std::abs(toDegrees(it.GetAngle()) - degrees) > 3; };
    };
    const auto falls = [](const b2Body& it) { return it.GetPosition().y < 0; };
    return {
        {"anchors_apart", jointedBy("type: revolute"), 9, leaves({4, 0})},
        {"anchors_apart", jointedBy("type: prismatic, local_axis_a: [0, 1]"), 9, leaves({4, 0})},
        {"anchors_apart", jointedBy("type: distance, length: 2"), 9, leaves({4, 0})},
        {"anchors_apart", jointedBy("type: weld", "angle: 40"), 9, turnsFrom(40)},
        {"outside_limit", jointedBy("type: revolute, enable_limit: true, upper_angle: 20", "angle: 90"), 9,
         turnsFrom(90)},
        {"outside_limit", jointedBy("type: wheel, enable_limit: true, upper_translation: 1"), 9, leaves({4, 0})},
        {"outside_limit", jointedBy("type: distance, min_length: 0, max_length: 3"), 9, leaves({4, 0})},
        {"overlap_at_start",
         "world: {gravity: [0, 0]}\nbodies:\n- {name: it, type: dynamic, fixtures: [{circle: {radius: 0.5}}]}\n"
         "- {type: dynamic, position: [0.4, 0], fixtures: [{circle: {radius: 0.5}}]}",
         9, leaves({0, 0})},
        {"stacked_copies", "bodies:\n" + kFloor + "- {name: it, " + kCrate + "- {" + kCrate + "- {" + kCrate, 60,
         [](const b2Body& it) { return it.GetWorld()->GetBodyCount() > 2; }},
        {"mass_ratio", hangingChain(10), 60, [](const b2Body& it) { return it.GetPosition().y < -4.7; }},
        {"pixel_units",
         "world: {gravity: [0, -500]}\nbodies: [{name: it, type: dynamic, position: [100, 560], fixtures: [{box: "
         "{size: [24, 32]}}]}]",
         60, [](const b2Body& it) { return it.GetLinearVelocity().Length() > 119.9; }},
        {"one_sided_mask",
         "bodies:\n- {position: [0, -0.5], fixtures: [{box: {size: [9, 1]}, category: 0x01, mask: 0x04}]}\n- {name: "
         "it, type: dynamic, position: [0, 1], fixtures: [{circle: {radius: 0.5}, category: 0x02, mask: 0x01}]}",
         60, falls},
        {"tile_seam", tileRow("box: {size: [0.8, 1]}"), 100,
         [](const b2Body& it) { return it.GetLinearVelocity().x < 8; }},
        {"tunnelling", shotAt("type: dynamic, position: [5, 0]", "linear_velocity: [90, 0], " + kPellet), 6,
         [](const b2Body& it) { return it.GetLinearVelocity().x == 90; }},
        {"inside_out_loop", ballIn(kOutward), 120, falls},
        {"slow_bounce", shotAt("position: [1, 0]", "linear_velocity: [0.8, 0], " + kPellet), 120,
         [](const b2Body& it) { return it.GetLinearVelocity().x > -0.5; }},
    };
}

Names codesIn(const Scene& scene) {
    blueprintOf(scene);
    Names codes;
    for (const Problem& problem : Warnings(scene, CompiledScene(scene)).ledger().all())
        codes.emplace_back(nameOf(problem.code));
    return codes;
}

Names messagesOf(const Warnings& warnings) {
    Names messages;
    for (const Problem& problem : warnings.ledger().all()) messages.push_back(problem.message);
    return messages;
}

TEST(Foresight, EachTroubleIsForeseenDoesHappenAndIsEndedByEachOfItsFixes) {
    for (const Trouble& trouble : troubles()) {
        SCOPED_TRACE(trouble.yaml);
        const Scene scene = sceneFrom(trouble.yaml);
        ASSERT_EQ(codesIn(scene), Names{trouble.code});
        EXPECT_TRUE(trouble.goesWrong(Played(scene, trouble.steps).body("it")));

        const CompiledScene compiled(scene);
        const Warnings warnings(scene, compiled);
        const Fixes fixes = warnings.fixesFor(scene, compiled, warnings.ledger().all().front());
        EXPECT_FALSE(fixes.empty());
        for (const Fix& fix : fixes) {
            const Scene mended = applied(scene, fix.make(scene));
            EXPECT_EQ(codesIn(mended), Names{}) << fix.label;
            EXPECT_FALSE(trouble.goesWrong(Played(mended, trouble.steps).body("it"))) << fix.label;
        }
    }
}

TEST(Foresight, WhatOnlyLooksLikeTroubleGetsNoWarning) {
    const std::string sunk = "- {type: dynamic, position: [0, 0.1], fixtures: [{circle: {radius: 0.5}";
    const Names sound{
        jointedBy("type: prismatic"),
        jointedBy("type: distance, length: 2, frequency: 3"),
        "bodies:\n" + kFloor + sunk + ", sensor: true, density: 1}]}",
        "bodies:\n" + kFloor + sunk + ", mask: 0xFFFE}]}",
        "bodies:\n" + kFloor + sunk + "}], enabled: false}",
        "bodies:\n" + kFloor + sunk +
            "}], name: it}\njoints: [{type: weld, body_a: floor, body_b: it, local_anchor_a: [0, 0.6]}]",
        "bodies:\n- {fixtures: [{box: {size: [9, 1]}, one_way: true}]}\n" + sunk + "}]}",
        std::string("bodies: [{properties: {door: 1}, fixtures: [{circle: {radius: 1}}]}, {properties: {door: 2}, "
                    "fixtures: [{circle: {radius: 1}}]}]"),
        hangingChain(1),
        hangingChain(10, "- {type: distance, body_a: l0, body_b: it, min_length: 0, max_length: 4.5}"),
        std::string("bodies: [{type: dynamic, position: [0, 99], fixtures: [{box: {size: [20, 1], center: [0, "
                    "10]}}, {box: {size: [1, 20]}}]}]"),
        tileRow("circle: {radius: 0.4}"),
        tileRow("capsule: {radius: 0.3, points: [[0, -0.2], [0, 0.2]]}"),
        shotAt("position: [5, 0]", "linear_velocity: [90, 0], " + kPellet),
        shotAt("type: dynamic, position: [5, 9]", "linear_velocity: [90, 0], " + kPellet),
        shotAt("type: dynamic, position: [5, 0]", "linear_velocity: [90, 0], " + kPellet) +
            "- {position: [3, 0], fixtures: [{circle: {radius: 1}}]}",
        ballIn(kOutward + ", {chain: {loop: true, points: [[-2, 2], [-2, 6], [2, 6], [2, 2]]}}"),
        "bodies:\n" + kFloor + "- {type: dynamic, position: [0, 0.13], " + kPellet + "}",
    };
    for (const std::string& yaml : sound) EXPECT_EQ(codesIn(sceneFrom(yaml)), Names{}) << yaml;
}

TEST(Foresight, CopiesAreFoundBehindAnEarlierBodyThatIsNearlyTheSame) {
    const std::string pad = "fixtures: [{circle: {radius: 1}}]}\n";
    const Scene scene = sceneFrom("bodies:\n- {name: odd, tags: [odd], " + pad + "- {name: a, position: [-0.0, 0], " +
                                  pad + "- {name: b, " + pad + "- {name: c, properties: {n: 1}, " + pad +
                                  "- {name: d, properties: {n: 1}, " + pad);
    EXPECT_THAT(messagesOf(Warnings(scene, CompiledScene(scene))),
                ElementsAre(HasSubstr("'a': 'b' is a copy"), HasSubstr("'c': 'd' is a copy")));
}

/// A scene whose warnings follow its edits, as in the editor.
struct Watched {
    explicit Watched(Scene start) : scene(std::move(start)), compiled(scene), warnings(scene, compiled) {}

    void apply(const Change& change, const Progress& progress = {}) {
        scene.apply(change);
        warnings.update(scene, compiled, change, compiled.update(scene, change), progress);
    }

    /// Those of `check` on its file, whose handles are in file order.
    Names messagesWhenReopened() const {
        Scene reopened;
        reopened.settings = scene.settings;
        for (const BodyId id : scene.bodies().ids()) reopened.add(scene[id]);
        for (const JointId id : scene.joints().ids()) reopened.add(scene[id]);
        return messagesOf(Warnings(reopened, CompiledScene(reopened)));
    }

    Scene scene;
    CompiledScene compiled;
    Warnings warnings;
};

void swapPlaces(SceneEdit& edit, BodyId a, BodyId b) {
    edit.moveTo(a, b);
    edit.moveTo(b, a);
}

TEST(Foresight, OfTwoBodiesInEachOtherTheLaterInTheFileBearsTheWarning) {
    Watched pair(
        sceneFrom("bodies:\n- {name: a, type: dynamic, fixtures: [{circle: {radius: 0.5}}]}\n"
                  "- {name: b, type: dynamic, position: [0.4, 0], fixtures: [{circle: {radius: 0.5}}]}"));
    EXPECT_THAT(messagesOf(pair.warnings), ElementsAre(HasSubstr("Body 'b': it starts")));
    SceneEdit edit(pair.scene);
    swapPlaces(edit, BodyId{0}, BodyId{1});
    pair.apply(edit.finish());
    EXPECT_THAT(messagesOf(pair.warnings), ElementsAre(HasSubstr("Body 'a': it starts")));
}

/// Solid from the outside.
Chain squareLoop(Vec2 corner, double side) {
    return {{corner, corner + Vec2{side, 0}, corner + Vec2{side, side}, corner + Vec2{0, side}}, true};
}

/// A terrain around 1,600 balls and as many posts, with a rock beside each. Its first loop is the outside of its walls,
/// and its second the cave.
Scene caveOfBalls() {
    Chain cave = squareLoop({-1, -1}, 161);
    std::ranges::reverse(cave.points);
    Body terrain{.name = "terrain", .fixtures = {{.shape = squareLoop({-9, -9}, 180)}, {.shape = cave}}};
    Scene scene;
    const BodyId id = scene.add(terrain);
    for (int row = 0; row < 40; ++row) {
        for (int column = 0; column < 40; ++column) {
            const Vec2 place{column * 4.0, row * 4.0};
            scene.add(Body{.name = concat("ball", row, "_", column),
                           .type = BodyType::Dynamic,
                           .position = place,
                           .fixtures = {{.shape = Circle{}}}});
            scene.add(Body{.name = concat("post", row, "_", column),
                           .position = place + Vec2{2, 0},
                           .fixtures = {{.shape = Box{}}}});
            terrain.fixtures.push_back({.shape = squareLoop(place + Vec2{1, 1}, 2)});
        }
    }
    SceneEdit edit(scene);
    edit[id] = terrain;
    return applied(scene, edit.finish());
}

TEST(Foresight, AnEditOfATerrainHasOnlyTheBodiesNearWhatChangedExaminedAgain) {
    Watched level(caveOfBalls());
    // Progress is reported for every 256 bodies that are looked at.
    const auto looksAtMany = [&level](const std::function<void(Body&)>& how) {
        SceneEdit edit(level.scene);
        how(edit[BodyId{0}]);
        bool reported = false;
        level.apply(edit.finish(), Progress([&reported](double /*share*/) { reported = true; }));
        EXPECT_EQ(messagesOf(level.warnings), level.messagesWhenReopened());
        return reported;
    };
    const auto caveOf = [](Body& terrain) -> Points& { return std::get<Chain>(terrain.fixtures[1].shape).points; };
    EXPECT_FALSE(looksAtMany([](Body& terrain) { terrain.name = "land"; }));
    EXPECT_FALSE(looksAtMany([](Body& terrain) { terrain.fixtures[1].friction = 0.9; }));
    EXPECT_FALSE(looksAtMany([](Body& terrain) { terrain.fixtures[1].restitution = 0.1; }));
    EXPECT_FALSE(looksAtMany([&](Body& terrain) { caveOf(terrain)[0] = {-2, 161}; }));
    EXPECT_FALSE(looksAtMany([&](Body& terrain) { caveOf(terrain).push_back({-1.5, 80}); }));
    EXPECT_FALSE(looksAtMany([](Body& terrain) {
        terrain.fixtures.erase(terrain.fixtures.begin() + 1500);
        terrain.fixtures.erase(terrain.fixtures.begin() + 2);
    }));
    EXPECT_TRUE(level.warnings.ledger().empty());
    EXPECT_FALSE(looksAtMany([](Body& terrain) { terrain.fixtures.push_back({.shape = squareLoop({7, 7}, 1.9)}); }));
    EXPECT_THAT(messagesOf(level.warnings), ElementsAre(HasSubstr("'ball2_2' inside it")));
    EXPECT_TRUE(looksAtMany([&](Body& terrain) { std::ranges::reverse(caveOf(terrain)); }));
}

void disturb(SceneEdit& edit) {
    const Scene& scene = edit.original();
    const BodyId id = anyOf(scene.bodies().ids());
    // A name that two bodies have is an error of the later handle.
    const std::string newName = concat("n", scene.bodies().nextNumber(), "_", scene[id].name);
    switch (anyInt(0, 12)) {
        case 0: edit[id].position = scene[anyOf(scene.bodies().ids())].position; break;
        case 1: edit[id].position = scene[id].position + Vec2{anyInt(-2, 2) / 2.0, anyInt(-2, 2) / 2.0}; break;
        case 2: edit[id].type = anyOf({BodyType::Static, BodyType::Dynamic}); break;
        case 3: edit[id].name = newName; break;
        case 4: edit[id].enabled = oneIn(2); break;
        case 5: edit[edit.add(scene[id])].name = "c" + newName; break;
        case 6:
            edit[id].fixtures = {{.density = anyOf({0.01, 1.0, 50.0}),
                                  .category = Bits{anyOf({1U, 2U})},
                                  .mask = Bits{anyOf({1U, 2U, 3U})}}};
            break;
        case 7: edit.settings().world.gravity = anyOf({Vec2{}, Vec2{0, -10}}); break;
        case 8:
            if (!scene.joints().empty()) edit.remove(anyOf(scene.joints().ids()));
            break;
        case 9: edit[id].metadata.tags = anyOf({Names{}, Names{"odd"}}); break;
        case 10:
        case 11: swapPlaces(edit, id, anyOf(scene.bodies().ids())); break;
        default:
            if (scene.bodies().size() > 1) edit.remove(id);
    }
}

void expectWarningsToFollow(Scene start, const std::function<void(SceneEdit&)>& alter) {
    Watched watched(std::move(start));
    Change last;
    for (int edits = 0; edits < 8; ++edits) {
        SceneEdit edit(watched.scene);
        alter(edit);
        last = oneIn(3) ? inverse(last) : edit.finish();
        const auto earlier = oneIn(2) ? std::optional(watched.warnings) : std::nullopt;  // shares its map
        watched.apply(last);
        ASSERT_TRUE(watched.warnings.ledger().all() == Warnings(watched.scene, watched.compiled).ledger().all());
        ASSERT_THAT(messagesOf(watched.warnings), testing::UnorderedElementsAreArray(watched.messagesWhenReopened()));
    }
}

TEST(Foresight, AfterAnyEditsAndUndosOfATroubledSceneTheWarningsAreThoseOfAFreshCheck) {
    forAll(400, [all = troubles()] { expectWarningsToFollow(sceneFrom(anyOf(all).yaml), disturb); });
}

Vec2 anySpotInCave() {
    return {anyInt(-12, 12) / 2.0, anyInt(-12, 12) / 2.0};
}

Fixture anyTerrainFixture() {
    Chain chain = squareLoop(anySpotInCave() - Vec2{3, 3}, anyOf({2, 6, 9}));
    if (oneIn(2)) std::ranges::reverse(chain.points);
    switch (anyInt(0, 5)) {
        case 0: return {.shape = Box{{1, 1}, {1.0 * anyInt(-2, 2), 0}}};
        case 1: return {.shape = Polygon{chain.points}};
        case 2: chain.loop = false; break;
        case 3:
            for (int point = 1; point < 24; ++point)
                chain.points.push_back(chain.points[3] + (chain.points[0] - chain.points[3]) * (point / 24.0));
            break;
        default: break;
    }
    return {.shape = chain};
}

/// Two terrains of loops that nest and cross, among bodies that rest, slide, drift and shoot.
Scene anyCave() {
    Scene scene;
    for (const char* name : {"rock", "soil"}) {
        Body terrain{.name = name};
        for (int count = anyInt(1, 6); count > 0; --count) terrain.fixtures.push_back(anyTerrainFixture());
        scene.add(std::move(terrain));
    }
    for (int index = 0; index < 16; ++index) {
        scene.add(Body{.name = concat("b", index),
                       .type = oneIn(6) ? BodyType::Static : BodyType::Dynamic,
                       .position = anySpotInCave(),
                       .linearVelocity = anyOf({Vec2{}, Vec2{0.8, 0}, Vec2{0, 70}}),
                       .gravityScale = anyOf({0.0, 1.0}),
                       .fixedRotation = oneIn(4),
                       .fixtures = {{.shape = oneIn(2) ? Shape(Circle{0.3}) : Box{}}}});
    }
    scene.settings.world.continuous = oneIn(2);
    return scene;
}

void disturbPoints(Points& points) {
    const auto point = points.begin() + anyInt(0, static_cast<int>(points.size()) - 1);
    switch (anyInt(0, 4)) {
        case 0: points.insert(point, anySpotInCave()); break;
        case 1:
            if (points.size() > 3) points.erase(point);
            break;
        case 2: std::ranges::reverse(points); break;
        default: *point = *point + anySpotInCave() / 2;
    }
}

void disturbFixtures(SceneEdit& edit) {
    const auto ids = edit.original().bodies().ids();
    if (oneIn(5)) return disturb(edit);
    std::vector<Fixture>& fixtures = edit[anyOf(oneIn(5) || ids.size() < 2 ? ids : ids.first(2))].fixtures;
    do {
        const auto fixture = fixtures.begin() + anyInt(0, static_cast<int>(fixtures.size()) - 1);
        switch (anyInt(0, 11)) {
            case 0: fixtures.insert(fixture, anyTerrainFixture()); break;
            case 1:
                if (fixtures.size() > 1) fixtures.erase(fixture);
                break;
            case 2: std::iter_swap(fixture, fixtures.begin()); break;
            case 3: fixture->restitution = anyOf({0.0, 0.9}); break;
            case 4: fixture->mask = Bits{anyOf({1U, 2U})}; break;
            case 5: fixture->oneWay = !fixture->oneWay; break;
            case 6: fixture->sensor = !fixture->sensor; break;
            default:
                if (auto* chain = std::get_if<Chain>(&fixture->shape)) disturbPoints(chain->points);
                if (auto* polygon = std::get_if<Polygon>(&fixture->shape)) disturbPoints(polygon->points);
        }
    } while (oneIn(3));
}

TEST(Foresight, AfterAnyEditsAndUndosOfATerrainsPartsTheWarningsAreThoseOfAFreshCheck) {
    forAll(300, [] { expectWarningsToFollow(anyCave(), disturbFixtures); });
}

TEST(Foresight, ACrowdOfMovingBodiesDoesNotHideASeam) {
    Watched row(sceneFrom(tileRow("box: {size: [0.8, 1]}")));
    const Names alone = messagesOf(row.warnings);
    ASSERT_THAT(alone, ElementsAre(HasSubstr("can catch on the seam")));
    SceneEdit edit(row.scene);
    for (int index = 0; index < 300; ++index) {
        edit.add(Body{.name = concat("lift", index),
                      .type = BodyType::Kinematic,
                      .position = {index / 100.0, 0},
                      .fixtures = {{.shape = Box{{9, 1}}}}});
    }
    row.apply(edit.finish());
    EXPECT_EQ(messagesOf(row.warnings), alone);
    EXPECT_EQ(row.messagesWhenReopened(), alone);
}

}  // namespace
}  // namespace b2scene::test
