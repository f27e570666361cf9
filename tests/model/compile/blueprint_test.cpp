#include <gmock/gmock.h>

#include "model/yaml/scene_reader.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::SizeIs;

/// Its scene is gone by the time that this returns.
Blueprint skiLift() {
    return blueprintOf(readScene(R"(
b2scene: 2
name: Slope
properties: {par: 3}
images: [{file: sky.png, size: [16, 9]}]
collision: {materials: [{name: Ice, friction: 0.05, formerly: [Frost]}]}
bodies:
  - name: ledge
    angle: 90
    tags: [ground]
    images: [{name: skin, file: ledge.png, angle: 180}]
    fixtures:
      - {name: top, chain: {points: [[2, 0], [-2, 0]]}, material: Frost, one_way: true, surface_speed: 1.5, tags: [belt]}
  - {name: chair, type: dynamic, fixtures: [{capsule: {radius: 0.5, points: [[0, 0], [0, 1]]}}]}
joints:
  - {name: cable, type: distance, body_a: ledge, body_b: chair, local_anchor_b: [3, 4], frequency: 2, tags: [steel]}
)")
                           .scene.value());
}

TEST(Blueprint, HasWhatAGameKnowsItemsBy) {
    const Blueprint blueprint = skiLift();
    EXPECT_THAT(blueprint.settings().label, FieldsAre("Slope", Names{}, Properties{{"par", std::int64_t{3}}}, ""));
    EXPECT_EQ(blueprint.settings().backdrops.at(0).size, (Vec2f{16, 9}));
    const Blueprint::Body& ledge = blueprint.bodies().at(0);
    EXPECT_THAT(ledge.label, FieldsAre("ledge", Names{"ground"}, Properties{}, ""));
    EXPECT_THAT(ledge.fixtures, ElementsAre(FieldsAre(FieldsAre("top", Names{"belt"}, Properties{}, ""), "Ice")));
    EXPECT_EQ(ledge.images.at(0).label.name, "skin");
    EXPECT_EQ(ledge.images.at(0).file, "ledge.png");
    EXPECT_FLOAT_EQ(ledge.images.at(0).angle, b2_pi);
    EXPECT_THAT(blueprint.joints().at(0).label, FieldsAre("cable", Names{"steel"}, Properties{}, ""));
}

TEST(Blueprint, LeavesNothingToWorkOut) {
    const Blueprint blueprint = skiLift();
    const BodyDefinition& ledge = *blueprint.bodies().at(0).definition;
    EXPECT_FLOAT_EQ(ledge.angle, b2_pi / 2);
    EXPECT_EQ(ledge.fixtures.at(0).friction, 0.05F);
    EXPECT_EQ(ledge.fixtures.at(0).surfaceSpeed, 1.5F);
    EXPECT_TRUE(ledge.fixtures.at(0).oneWay);
    EXPECT_NEAR(blueprint.bodies().at(1).definition->mass.mass, 1 + b2_pi / 4, 1e-5);
    const auto& cable = std::get<DistanceJointDefinition>(blueprint.joints().at(0).definition->kind);
    EXPECT_EQ(cable.length, 5);
    EXPECT_EQ(cable.spring.frequency, 2);
}

TEST(Blueprint, HasEachShapeBothAsDrawnAndAsPieces) {
    const Blueprint blueprint = skiLift();
    const ShapeDefinition& top = *blueprint.bodies().at(0).definition->fixtures.at(0).shape;
    EXPECT_TRUE(top.drawn == Shape(Chain{{{2, 0}, {-2, 0}}}));
    EXPECT_THAT(top.pieces, SizeIs(2)) << "a one-way chain must notice bodies from both sides";
    const ShapeDefinition& seat = *blueprint.bodies().at(1).definition->fixtures.at(0).shape;
    EXPECT_TRUE(seat.drawn == Shape(Capsule{0.5, {Vec2{0, 0}, Vec2{0, 1}}}));
    EXPECT_THAT(seat.pieces, SizeIs(3));
}

TEST(Blueprint, SharesItsDefinitionsWithTheCompiledScene) {
    const Scene scene = sceneFrom("bodies: [{name: rock, fixtures: [{circle: {radius: 1}}]}]");
    const CompiledScene compiled(scene);
    EXPECT_EQ(compiled.blueprint(scene).value().bodies().at(0).definition, compiled.body(bodyNamed(scene, "rock")));
}

}  // namespace
}  // namespace b2scene::test
