#include "model/advice/explanation.h"

#include <gmock/gmock.h>

#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

/// Each shape reaches across the origin, and has its solid side toward the others.
std::string anyOverlappingFixture() {
    const std::string shape = anyOf({"circle: {radius: 1, center: [0, 0.2]}", "box: {size: [1, 1], center: [0, 0.2]}",
                                     "circle: {radius: 2, center: [0, 0.3]}", "edge: {points: [[-1, 0], [1, 0]]}",
                                     "chain: {points: [[1, 0], [-1, 0]]}"});
    const std::string filter = anyOf({"", "category: A, ", "category: B, ", "category: [A, High], ", "category: High, ",
                                      "preset: Shy, ", "category: B, mask: [High], ", "category: 6, mask: 5, "});
    return concat("{", filter, shape, ", sensor: ", oneIn(5) ? "true" : "false",
                  ", group: ", anyOf({"0", "0", "0", "1", "Team", "-2"}), "}");
}

std::string anyOverlappingBody(const std::string& name) {
    return concat("  - {name: ", name, ", type: ", anyOf({"dynamic", "dynamic", "static", "kinematic"}),
                  ", enabled: ", oneIn(10) ? "false" : "true", ", fixtures: [", anyOverlappingFixture(),
                  oneIn(2) ? ", " + anyOverlappingFixture() : "", "]}\n");
}

Scene anyOverlappingPair() {
    const std::string bodies = anyOverlappingBody("a") + anyOverlappingBody("b");
    const std::string joint = concat(
        "joints: [{type: friction, body_a: b, body_b: a, collide_connected: ", oneIn(2) ? "true" : "false", "}]");
    return sceneFrom(concat(R"(
collision:
  categories: [{name: A}, {name: B}, {name: High, bit: 40}]
  pairs: [[A, B], [High, High], [A, A]]
  presets: [{name: Shy, category: A, mask: [B]}]
  groups: [{name: Team, index: -1}]
bodies:
)",
                            bodies, oneIn(4) ? joint : ""));
}

std::set<std::pair<FixtureRef, FixtureRef>> contactsInARealWorld(const Scene& scene) {
    Played played(scene);
    b2World& world = played.simulation().world();
    world.Step(0, 1, 1);
    const auto& origins = played.simulation().built().origins;
    std::set<std::pair<FixtureRef, FixtureRef>> contacts;
    for (b2Contact* contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        if (contact->IsTouching())
            contacts.insert(std::minmax(origins.at(contact->GetFixtureA()), origins.at(contact->GetFixtureB())));
    }
    return contacts;
}

Explanation explained(const Scene& scene, const std::string& a, const std::string& b) {
    return explain(scene, CompiledScene(scene), findParty(scene, a), findParty(scene, b));
}

TEST(Explain, AgreesWithARealWorldOnAnyPairOfBodiesAndOfFixtures) {
    forAll(400, [] {
        const Scene scene = anyOverlappingPair();
        const CompiledScene compiled(scene);
        const auto contacts = contactsInARealWorld(scene);
        ASSERT_EQ(explained(scene, "a", "b").collides, !contacts.empty());
        for (FixtureRef a{bodyNamed(scene, "a"), 0}; scene.contains(a); ++a.index) {
            for (FixtureRef b{bodyNamed(scene, "b"), 0}; scene.contains(b); ++b.index) {
                ASSERT_EQ(explain(scene, compiled, b, a).collides, contacts.contains({a, b}));
                ASSERT_EQ(Reach(scene, compiled, {a}).includes(*compiled.body(b.body), b.index),
                          contacts.contains({a, b}));
            }
        }
    });
}

TEST(Explain, TakingItsFixesMakesAnyTwoFixturesTouchUnlessBothAreLines) {
    forAll(200, [] {
        Scene scene = anyOverlappingPair();
        const FixtureRef a{bodyNamed(scene, "a"), 0};
        const FixtureRef b{bodyNamed(scene, "b"), 0};
        const std::size_t reasonCount = explained(scene, "a/0", "b/0").reasons.size();
        for (std::size_t clicks = 0; clicks < reasonCount; ++clicks) {
            const Reason first = explained(scene, "a/0", "b/0").reasons.at(0);
            if (first.effect == Effect::Prevents && !first.fixes.empty()) scene.apply(anyOf(first.fixes).make(scene));
        }
        EXPECT_NE(contactsInARealWorld(scene).contains({a, b}), isLine(scene[a].shape) && isLine(scene[b].shape));
    });
}

TEST(Explain, NamesTheGroupThatMakesMasksSeemIgnoredAndShowsTheBitsOfAMask) {
    const Scene scene = sceneFrom(R"(
collision:
  categories: [{name: Hero}, {name: Gate}]
  pairs: [[Hero, Hero]]
  groups: [{name: Ragdoll, index: -1}]
bodies:
  - {name: arm, type: dynamic, fixtures: [{circle: {radius: 1}, category: Hero, group: Ragdoll}]}
  - {name: leg, type: dynamic, fixtures: [{name: foot, circle: {radius: 1}, category: Hero, group: -1}]}
  - {name: gate, fixtures: [{circle: {radius: 1}, category: Gate}]}
)");
    EXPECT_THAT(explained(scene, "arm", "leg/foot").reasons.at(0).message, HasSubstr("'Ragdoll'"));
    const Reason mask = explained(scene, "arm", "gate").reasons.at(0);
    EXPECT_THAT(mask.message, HasSubstr("'arm' (mask 0x0001) does not take 'gate' (Gate, category 0x0002)"));
    EXPECT_EQ(mask.fixes.at(0).label, "Tick 'Hero' × 'Gate'");
    EXPECT_EQ(explained(scene, "leg", "leg/0").reasons.at(0).rule, PairRule::SameBody);
    EXPECT_THROW(findParty(scene, "leg/toe"), std::invalid_argument);
}

TEST(Explain, KnowsThatAGearKeepsItsTwoWheelsApart) {
    const Scene scene = sceneFrom(R"(
bodies:
  - {name: frame}
  - {name: a, type: dynamic, fixtures: [{circle: {radius: 1}}]}
  - {name: b, type: dynamic, fixtures: [{circle: {radius: 1}}]}
joints:
  - {name: first, type: revolute, body_a: frame, body_b: a}
  - {name: second, type: revolute, body_a: frame, body_b: b}
  - {name: gear, type: gear, joint1: first, joint2: second}
)");
    EXPECT_TRUE(contactsInARealWorld(scene).empty());
    EXPECT_EQ(explained(scene, "a", "b").reasons.at(0).rule, PairRule::Joint);
}

}  // namespace
}  // namespace b2scene::test
