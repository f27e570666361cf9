// The warnings that foresee a run. Each scene is also played, to see that it does go wrong, and no longer once it is
// mended.
#include <gmock/gmock.h>

#include "model/advice/warnings.h"
#include "model/scene/scene_edit.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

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

void disturb(SceneEdit& edit) {
    const Scene& scene = edit.original();
    const BodyId id = anyOf(scene.bodies().ids());
    switch (anyInt(0, 9)) {
        case 0: edit[id].position = scene[anyOf(scene.bodies().ids())].position; break;
        case 1: edit[id].position = scene[id].position + Vec2{anyInt(-2, 2) / 2.0, anyInt(-2, 2) / 2.0}; break;
        case 2: edit[id].type = anyOf({BodyType::Static, BodyType::Dynamic}); break;
        case 3: edit[id].name = concat("n", anyInt(0, 9999)); break;
        case 4: edit[id].enabled = oneIn(2); break;
        case 5: edit[edit.add(scene[id])].name = concat("c", anyInt(0, 9999)); break;
        case 6:
            edit[id].fixtures = {{.density = anyOf({0.01, 1.0, 50.0}),
                                  .category = Bits{anyOf({1U, 2U})},
                                  .mask = Bits{anyOf({1U, 2U, 3U})}}};
            break;
        case 7: edit.settings().world.gravity = anyOf({Vec2{}, Vec2{0, -10}}); break;
        case 8:
            if (!scene.joints().empty()) edit.remove(anyOf(scene.joints().ids()));
            break;
        default:
            if (scene.bodies().size() > 1) edit.remove(id);
    }
}

TEST(Foresight, AfterAnyEditsAndUndosOfATroubledSceneTheWarningsAreThoseOfAFreshCheck) {
    forAll(400, [all = troubles()] {
        Scene scene = sceneFrom(anyOf(all).yaml);
        CompiledScene compiled(scene);
        Warnings warnings(scene, compiled);
        Change last;
        for (int edits = 0; edits < 8; ++edits) {
            SceneEdit edit(scene);
            disturb(edit);
            last = oneIn(3) ? inverse(last) : edit.finish();
            const auto earlier = oneIn(2) ? std::optional(warnings) : std::nullopt;  // shares its map
            scene.apply(last);
            warnings.update(scene, compiled, last, compiled.update(scene, last));
            const auto messagesOf = [](const Warnings& some) {
                Names messages;
                for (const Problem& problem : some.ledger().all()) messages.push_back(problem.message);
                return messages;
            };
            ASSERT_EQ(messagesOf(warnings), messagesOf(Warnings(scene, compiled)));
        }
    });
}

}  // namespace
}  // namespace b2scene::test
