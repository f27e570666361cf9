#include "model/compile/compiled_scene.h"

#include <gmock/gmock.h>

#include "model/scene/scene_edit.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

/// The errors, and all in the definitions that depends on another item.
Names compiledFacts(const Scene& scene, const CompiledScene& compiled) {
    Names facts;
    for (const Problem& error : compiled.errors().all()) facts.push_back(error.message);
    for (const BodyId id : scene.bodies().ids()) {
        const BodyDefinition& body = *compiled.body(id);
        EXPECT_EQ(body.position, toVec2f(scene[id].position));
        EXPECT_TRUE(std::ranges::equal(
            body.fixtures, scene[id].fixtures, {},
            [](const FixtureDefinition& fixture) { return fixture.shape->drawn; }, &Fixture::shape));
        facts.push_back(concat(scene[id].name, " weighs ", body.mass.mass));
        for (const FixtureDefinition& fixture : body.fixtures) {
            facts.push_back(concat(fixture.shape->pieces.size(), " pieces, ", fixture.filter.category, "/",
                                   fixture.filter.mask, "/", fixture.filter.group));
        }
    }
    for (const JointId id : scene.joints().ids()) {
        const auto& joint = compiled.joint(id);
        if (!joint) continue;
        EXPECT_EQ(joint->kind.index(), scene[id].kind.index());
        facts.push_back(
            concat(scene[id].name, " joins ", static_cast<int>(joint->bodyA), " to ", static_cast<int>(joint->bodyB)));
        if (const auto* rod = std::get_if<DistanceJointDefinition>(&joint->kind)) facts.push_back(concat(rod->length));
        if (const auto* pulley = std::get_if<PulleyJointDefinition>(&joint->kind))
            facts.push_back(concat(pulley->lengthA));
    }
    return facts;
}

Scene gearsAndRod() {
    return sceneFrom(R"(
bodies:
  - {name: b0, fixtures: [{polygon: {points: [[0, 0], [3, 0], [3, 1], [1, 1], [1, 3], [0, 3]]}}]}
  - {name: b1, type: dynamic}
  - {name: b2, type: dynamic}
  - {name: b3, type: dynamic, position: [0, 5]}
joints:
  - {name: j0, type: gear, joint1: j1, joint2: j2}
  - {name: j1, type: revolute, body_a: b0, body_b: b1}
  - {name: j2, type: prismatic, body_a: b0, body_b: b2}
  - {name: j3, type: distance, body_a: b0, body_b: b3}
)");
}

TEST(CompiledScene, AfterAnyEditsAndUndosItEqualsOneCompiledAfresh) {
    forAll(60, [] {
        Scene scene = oneIn(2) ? gearsAndRod() : anyScene(Flavor::Everyday);
        CompiledScene compiled(scene);
        Change change;
        for (int count = 0; count < 10; ++count) {
            change = oneIn(4) ? inverse(change) : anyRawChange(scene);
            scene.apply(change);
            compiled.update(scene, change);
            ASSERT_EQ(compiledFacts(scene, compiled), compiledFacts(scene, CompiledScene(scene)));
        }
    });
}

TEST(CompiledScene, AfterOnlyThePairsChangeItEqualsOneCompiledAfresh) {
    forAll(60, [] {
        Scene scene = anyScene(Flavor::Everyday);
        const std::vector<Category> categories = scene.collision.categories;
        if (categories.empty()) return;
        CompiledScene compiled(scene);
        SceneEdit edit(scene);
        std::erase_if(edit.collision().pairs, [](const Pair& /*pair*/) { return oneIn(2); });
        edit.collision().pairs.push_back({anyOf(categories).name, anyOf(categories).name});
        if (oneIn(3)) edit.add(anyBody(Flavor::Everyday));
        const Change change = edit.finish();
        scene.apply(change);
        compiled.update(scene, change);
        ASSERT_EQ(compiledFacts(scene, compiled), compiledFacts(scene, CompiledScene(scene)));
    });
}

TEST(CompiledScene, ItReportsRisingProgressAndCanBeCancelled) {
    Scene scene;
    for (int index = 0; index < 1000; ++index) scene.add(Body{.name = concat("b", index)});
    std::vector<double> shares;
    const Progress cancelsHalfway([&shares](double share) {
        shares.push_back(share);
        if (share > 0.5) throw Cancelled();
    });
    EXPECT_THROW(CompiledScene(scene, cancelsHalfway), Cancelled);
    EXPECT_GT(shares.size(), 1U);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
}

TEST(CompiledScene, TogglingAPairThatNoFixtureHasAffectsNoBody) {
    Scene scene = sceneFrom(R"(
collision:
  categories: [name: Hero, name: Ghost, name: Spell, name: Wall]
  presets: [{name: Boo, category: Ghost}]
bodies:
  - {name: hero, fixtures: [{circle: {radius: 1}, category: Hero}]}
  - {name: boo, fixtures: [{circle: {radius: 1}, preset: Boo}]}
)");
    CompiledScene compiled(scene);
    const auto affectedByTicking = [&](const char* first, const char* second) {
        SceneEdit edit(scene);
        edit.collision().pairs.push_back({first, second});
        const Change change = edit.finish();
        scene.apply(change);
        return compiled.update(scene, change).bodies.size();
    };
    EXPECT_EQ(affectedByTicking("Spell", "Wall"), 0U);
    EXPECT_EQ(affectedByTicking("Ghost", "Wall"), 2U);
    EXPECT_EQ(compiled.body(bodyNamed(scene, "boo"))->fixtures[0].filter.mask & 0xF, 8U);
}

TEST(CompiledScene, AnEditRechecksOnlyTheBodyItsJointsAndTheirGears) {
    Scene scene = gearsAndRod();
    CompiledScene compiled(scene);
    SceneEdit edit(scene);
    edit[bodyNamed(scene, "b1")].type = BodyType::Static;
    const Change change = edit.finish();
    scene.apply(change);
    const Affected affected = compiled.update(scene, change);
    EXPECT_THAT(affected.bodies, ElementsAre(bodyNamed(scene, "b1")));
    EXPECT_THAT(affected.joints, ElementsAre(jointNamed(scene, "j0"), jointNamed(scene, "j1")));
    EXPECT_EQ(compiled.errors().of(jointNamed(scene, "j0")).size(), 1U);
}

TEST(CompiledScene, MovingABodyDoesNotSplitItsOutlineAgain) {
    Scene scene = gearsAndRod();
    CompiledScene compiled(scene);
    const BodyId body = bodyNamed(scene, "b0");
    const auto shape = compiled.body(body)->fixtures[0].shape;
    SceneEdit edit(scene);
    edit[body].position.x = 7;
    const Change change = edit.finish();
    scene.apply(change);
    compiled.update(scene, change);
    EXPECT_EQ(compiled.body(body)->position.x, 7);
    EXPECT_EQ(compiled.body(body)->fixtures[0].shape, shape);
}

TEST(CompiledScene, AGearWaitsForItsTwoJoints) {
    const Blueprint blueprint = blueprintOf(gearsAndRod());
    Names order;
    for (const std::size_t index : blueprint.jointOrder()) order.push_back(blueprint.joints()[index].label.name);
    EXPECT_THAT(order, ElementsAre("j1", "j2", "j0", "j3"));
}

}  // namespace
}  // namespace b2scene::test
