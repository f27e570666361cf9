#include "model/edit/collision/materials.h"

#include <gmock/gmock.h>

#include "model/edit/body_measures.h"
#include "model/edit/field_edit.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/play/edited_run.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Scene rinkScene() {
    return sceneFrom(R"(
collision: {materials: [{name: Ice, friction: 0.05, density: 3}]}
bodies:
  - {name: rink, fixtures: [{box: {size: [9, 1]}, material: Ice}]}
  - {name: grit, fixtures: [{box: {size: [9, 1]}, friction: 0.2, material: Ice}]}
  - {name: mud, fixtures: [{box: {size: [9, 1]}, friction: 0.9, restitution: 0.5}]}
  - {name: bog, fixtures: [{box: {size: [9, 1]}, friction: 0.9}]}
)");
}

std::vector<Substance> substancesIn(const Scene& scene) {
    std::vector<Substance> substances;
    const Matrix matrix(scene.collision);
    Scope(scene).forEachFixture(
        [&](const Body& /*body*/, const Fixture& fixture) { substances.push_back(matrix.substanceOf(fixture)); });
    return substances;
}

TEST(Materials, AFixtureTakesTheirValuesUnlessItHasItsOwnWhichAreWrittenEvenAtTheDefault) {
    const Played played(rinkScene());
    EXPECT_FLOAT_EQ(played.body("rink").GetFixtureList()->GetFriction(), 0.05F);
    EXPECT_FLOAT_EQ(played.body("grit").GetFixtureList()->GetFriction(), 0.2F);
    EXPECT_FLOAT_EQ(played.body("grit").GetFixtureList()->GetDensity(), 3);
    EXPECT_THAT(writeScene(rinkScene()),
                testing::AllOf(StartsWith("b2scene: 2\n"), HasSubstr("material: Ice\n        friction: 0.2\n")));
}

TEST(Materials, RemovingOneLeavesItsValuesAndAFileOfFormat1) {
    const Scene scene = applied(rinkScene(), edit::removeMaterial(rinkScene(), 0));
    EXPECT_EQ(substancesIn(scene), substancesIn(rinkScene()));
    EXPECT_THAT(writeScene(scene), testing::AllOf(StartsWith("b2scene: 1\n"), Not(HasSubstr("friction: 0.2"))));
}

TEST(Materials, OneThatIsMadeOfTheSelectionHasWhatThatHasInCommon) {
    Scene scene = rinkScene();
    scene.apply(edit::makeMaterial(scene, {bodyNamed(scene, "mud"), bodyNamed(scene, "bog")}, "Mud"));
    EXPECT_EQ(scene.collision.materials.at(1), (Material{.name = "Mud", .friction = 0.9}));
    EXPECT_EQ(substancesIn(scene), substancesIn(rinkScene()));
    EXPECT_FALSE(scene[FixtureRef{bodyNamed(scene, "mud")}].friction);
}

TEST(Materials, ChoosingOneDropsTheOwnValuesThatWouldHideIt) {
    Scene scene = rinkScene();
    const std::array<ItemRef, 1> mud{FixtureRef{bodyNamed(scene, "mud")}};
    scene.apply(edit::updateField(scene, mud, "", "material", [](const Value& /*old*/) { return std::string("Ice"); }));
    EXPECT_EQ(substancesIn(scene)[2], (Substance{3, 0.05, 0.5}));
}

TEST(Materials, AnEditActsAtOnceDuringPlay) {
    EditedRun rink(rinkScene());
    rink.steps(2);
    rink.edit([](SceneEdit& edit) { edit.collision().materials[0].friction = 0.7; });
    rink.steps(1);
    EXPECT_FLOAT_EQ(rink.body("rink").GetFixtureList()->GetFriction(), 0.7F);
    EXPECT_FLOAT_EQ(rink.body("grit").GetFixtureList()->GetFriction(), 0.2F);
}

TEST(Materials, CountInTheMassThatEditsWorkWith) {
    const Scene scene = sceneFrom(R"(
collision: {materials: [{name: Lead, density: 11}]}
bodies: [{type: dynamic, fixtures: [{box: {size: [2, 1]}, material: Lead}]}]
)");
    EXPECT_NEAR(edit::massOf(scene, BodyId{}).mass, 22, 1e-4);
}

TEST(Materials, AnUnknownNameOrAValueOutOfRangeIsASceneError) {
    const auto errorsOf = [](const std::string& material, const std::string& name) {
        return CompiledScene(sceneFrom("collision: {materials: [" + material +
                                       "]}\nbodies: [{type: dynamic, fixtures: [{circle: {radius: 1}, material: " +
                                       name + "}]}]"))
            .errors()
            .all();
    };
    EXPECT_THAT(errorsOf("{name: Ice}", "ice"),
                testing::ElementsAre(testing::Field(&Problem::message, HasSubstr("Did you mean 'Ice'"))));
    EXPECT_THAT(errorsOf("{name: Ice, density: 1e30}", "Ice"),
                testing::ElementsAre(testing::Field(&Problem::code, ProblemCode::OutOfRange)));
}

}  // namespace
}  // namespace b2scene::test
