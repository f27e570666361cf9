#include "model/advice/warnings.h"

#include <gmock/gmock.h>

#include "model/scene/scene_edit.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

Names warningCodesOf(const Scene& scene) {
    blueprintOf(scene);  // an item with errors would have no warnings
    Names codes;
    for (const Problem& problem : Warnings(scene, CompiledScene(scene)).ledger().all()) {
        EXPECT_EQ(problem.severity(), Severity::Warning);
        EXPECT_THAT(problem.message, testing::HasSubstr("'it"));
        codes.emplace_back(nameOf(problem.code));
    }
    return codes;
}

struct WarningCase {
    std::string code;
    std::string before;  // the scene is before + faulty + after, or before + sound + after
    std::string faulty;
    std::string sound;
    std::string after;
};

std::vector<WarningCase> warningCases() {
    const std::string moving = "bodies: [{name: it, type: dynamic, ";
    const std::string ball = "fixtures: [{circle: {radius: 0.1}}]";
    const std::string joined =
        concat("bodies: [{name: a}, {name: c}, {name: b, type: dynamic, ", ball, "}]\njoints: [{name: it, body_a: a, ");
    const std::string ground = "bodies: [{name: it, fixtures: [{chain: {points: [[-5, 0], [5, 1]]";
    return {
        {"no_mass", moving + "fixtures: [{circle: {radius: 1}, density: ", "0", "1", "}]}]"},
        {"sensor_mass", moving + "fixtures: [{circle: {radius: 1}}, {circle: {radius: 2}, sensor: true", ", density: 1",
         "", "}]}]"},
        {"moving_line", moving + "mass_data: {mass: 1}, fixtures: [{edge: {points: [[0, 0], [1, 0]]}}", "",
         ", {circle: {radius: 1}}", "]}]"},
        {"ground_faces_down", ground, "", ", two_sided: true", "}}]}]"},
        {"ground_faces_down", ground + "}}]", "", ", angle: 180", "}]"},
        {"ground_faces_down", ground + "}}]}]", "", "\nworld: {gravity: [0, 10]}", ""},
        {"ground_faces_down", ground + "}}", "", ", {box: {size: [10, 1], center: [0, -4]}}", "]}]"},
        {"ground_faces_down", ground + "}}", "", ", {chain: {points: [[5, 3], [-5, 3]]}}", "]}]"},
        {"no_category",
         "collision: {categories: [{name: A}], pairs: [[A, A]]}\n" + moving + "fixtures: [{circle: {radius: 1}", "",
         ", category: A", "}]}]"},
        {"touches_nothing", moving + "fixtures: [{circle: {radius: 1}, mask: 0", "", ", group: 1", "}]}]"},
        {"blind_sensor", "bodies: [{name: it, fixtures: [{circle: {radius: 1}, sensor: true}]}, {type: ", "kinematic",
         "dynamic", ", " + ball + "}]"},
        {"fast_sensor", moving + "bullet: true, fixtures: [{circle: {radius: 1}, density: 1", ", sensor: true", "",
         "}]}]"},
        {"too_fast", moving + "linear_velocity: [200, 0], " + ball + "}]", "", "\nworld: {hertz: 120}", ""},
        {"tiny_shape", moving + "fixtures: [{circle: {radius: ", "0.004", "0.05", "}}]}]"},
        {"huge_shape", moving + "fixtures: [{box: {size: ", "[64, 2]", "[10, 2]", "}}]}]"},
        {"far_from_origin", moving + ball + ", position: ", "[20000, 0]", "[2000, 0]", "}]"},
        {"far_anchor", joined + "body_b: b, type: distance, local_anchor_b: ", "[0, 5]", "[0, 1]", "}]"},
        {"idle_joint", joined + "type: weld, body_b: ", "c", "b", "}]"},
        {"idle_joint", joined + "body_b: b, type: revolute, enable_motor: true, motor_speed: 9", "",
         ", max_motor_torque: 1", "}]"},
        {"unknown_warning", moving + ball + ", ignore_warnings: ", "[no_mas]", "[no_mass]", "}]"},
    };
}

TEST(Warnings, EachFaultIsNamedAndItsSoundTwinIsNot) {
    for (const WarningCase& tried : warningCases()) {
        EXPECT_EQ(warningCodesOf(sceneFrom(tried.before + tried.faulty + tried.after)), Names{tried.code});
        EXPECT_EQ(warningCodesOf(sceneFrom(tried.before + tried.sound + tried.after)), Names{}) << tried.code;
    }
}

TEST(Warnings, AnIntendedOneIsSilencedOnItsItemOrOnTheBody) {
    const Scene scene = sceneFrom(R"(
bodies:
  - {name: a, fixtures: [{circle: {radius: 1}, mask: 0, ignore_warnings: [touches_nothing]}]}
  - {name: b, ignore_warnings: [touches_nothing], fixtures: [{circle: {radius: 2}, mask: 0}]}
  - {name: it, type: dynamic, ignore_warnings: [touches_nothing]}
)");
    EXPECT_EQ(warningCodesOf(scene), Names{"no_mass"});
}

TEST(Warnings, AHundredBodiesInOnePlaceGetOneWarningUntilOneLeaves) {
    Scene scene;
    BodyId last{};
    for (int i = 0; i < 100; ++i)
        last = scene.add(Body{.name = concat("it", i), .type = BodyType::Dynamic, .fixtures = {{}}});
    EXPECT_EQ(warningCodesOf(scene), Names{"coincident_bodies"});

    CompiledScene compiled(scene);
    Warnings warnings(scene, compiled);
    SceneEdit edit(scene);
    edit[last].position = {5, 0};
    const Change change = edit.finish();
    scene.apply(change);
    warnings.update(scene, compiled, change, compiled.update(scene, change));
    ASSERT_EQ(warnings.ledger().size(), 1U);
    EXPECT_EQ(warnings.ledger().all()[0].code, ProblemCode::StackedCopies);
}

Change anyEditForWarnings(const Scene& scene) {
    SceneEdit edit(scene);
    if (oneIn(6)) edit.settings().world = anySettings(Flavor::Everyday).world;
    if (oneIn(6)) edit.collision() = anyCollision(Flavor::Everyday);
    if (oneIn(3)) edit.add(anyBody(Flavor::Everyday));
    if (scene.bodies().empty()) return edit.finish();
    const BodyId body = anyOf(scene.bodies().ids());
    edit[body].type = anyOf({BodyType::Static, BodyType::Kinematic, BodyType::Dynamic});
    if (oneIn(2)) edit[body].fixtures = {{.sensor = oneIn(2)}};
    if (oneIn(5)) edit.remove(body);
    return edit.finish();
}

TEST(Warnings, AfterAnyEditsTheyAreThoseOfAFreshCheck) {
    forAll(100, [] {
        Scene scene = soundPart(anyScene(Flavor::Everyday));
        CompiledScene compiled(scene);
        Warnings warnings(scene, compiled);
        for (int edits = 0; edits < 6; ++edits) {
            const Change change = anyEditForWarnings(scene);
            scene.apply(change);
            warnings.update(scene, compiled, change, compiled.update(scene, change));
            ASSERT_TRUE(warnings.ledger().all() == Warnings(scene, compiled).ledger().all());
        }
    });
}

}  // namespace
}  // namespace b2scene::test
