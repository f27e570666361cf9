#include <gmock/gmock.h>

#include "model/advice/explanation.h"
#include "model/advice/warnings.h"
#include "model/edit/collision/sharing.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

/// Found while the engine is switched, as in the editor, and checked against a fresh look.
Names problemsOn(Engine engine, Scene scene) {
    CompiledScene compiled(scene);
    Warnings warnings(scene, compiled);
    const Change change = edit::chooseEngine(scene, engine);
    scene.apply(change);
    warnings.update(scene, compiled, change, compiled.update(scene, change));
    const CompiledScene fresh(scene);
    EXPECT_EQ(compiled.errors().all(), fresh.errors().all());
    EXPECT_EQ(warnings.ledger().all(), Warnings(scene, fresh).ledger().all());
    Names codes;
    for (const Problems& problems : {compiled.errors().all(), warnings.ledger().all()}) {
        for (const Problem& problem : problems) codes.emplace_back(nameOf(problem.code));
    }
    return codes;
}

TEST(EngineRules, EachLackIsAProblemOnlyOnTheEnginesThatHaveIt) {
    struct Lack {
        std::string yaml;
        std::string code;
        std::set<Engine> engines;
    };
    const auto jointed = [](const std::string& keys) {
        return "bodies: [{name: a, type: dynamic, mass_data: {mass: 1}}, {name: b, type: dynamic, mass_data: {mass: "
               "1}}]\njoints: [{body_a: a, body_b: b, " +
               keys + "}]";
    };
    using enum Engine;
    for (const Lack& lack :
         std::vector<Lack>{{jointed("type: pulley"), "not_in_engine", {Box2D3}},
                           {jointed("type: friction"), "not_in_engine", {Box2D3}},
                           {jointed("type: pulley, length_a: 2"), "not_in_engine", {Box2D3, Love}},
                           {jointed("type: revolute, enable_limit: true, upper_angle: 200"), "not_in_engine", {Box2D3}},
                           {jointed("type: distance, min_length: 0.01"), "not_in_engine", {Planck, Love, Libgdx}},
                           {jointed("type: wheel, enable_limit: true"), "not_in_engine", {Libgdx}},
                           {jointed("type: motor, linear_offset: [1, 0]"), "engine_differs", {Box2D3}},
                           {"collision: {categories: [{name: A, bit: 16}]}", "not_in_engine", {Love, Libgdx}},
                           {"bodies: [{fixtures: [{circle: {radius: 1}, category: 0x100000000}]}]",
                            "not_in_engine",
                            {Planck, Love, Libgdx}},
                           {"bodies: [{fixtures: [{circle: {radius: 1}, restitution_threshold: 0}]}]",
                            "engine_differs",
                            {Box2D3, Planck, Love, Libgdx}},
                           {"world: {continuous: false}", "engine_differs", {Love}},
                           {"bodies: [{fixtures: [{circle: {radius: 1}, sensor: true}]}, {type: kinematic, fixtures: "
                            "[{circle: {radius: 2}}]}]",
                            "blind_sensor",
                            {Box2D24, Planck, Love, Libgdx}}}) {
        for (const Engine engine : {Box2D24, Box2D3, Planck, Love, Libgdx})
            EXPECT_EQ(problemsOn(engine, sceneFrom(lack.yaml)),
                      lack.engines.contains(engine) ? Names{lack.code} : Names{})
                << keyOf(engine) << "\n"
                << lack.yaml;
    }
}

TEST(EngineRules, OnBox2D3ASensorSeesWhatNoContactWould) {
    Scene scene = sceneFrom(R"(
bodies:
- {name: gate, fixtures: [{edge: {points: [[0, 0], [1, 0]]}, sensor: true}, {circle: {radius: 1}}]}
- {name: lift, type: kinematic, fixtures: [{edge: {points: [[0, 0], [0, 1]]}}]}
joints: [{type: weld, body_a: gate, body_b: lift}]
)");
    for (const Engine engine : {Engine::Box2D24, Engine::Box2D3}) {
        scene.collision.engine = engine;
        const CompiledScene compiled(scene);
        for (const FixtureRef part : {FixtureRef{BodyId{0}, 0}, FixtureRef{BodyId{0}, 1}}) {
            const bool sees = engine == Engine::Box2D3 && scene[part].sensor;
            EXPECT_EQ(explain(scene, compiled, part, BodyId{1}).collides, sees);
            EXPECT_EQ(Reach(scene, compiled, {part}).includes(*compiled.body(BodyId{1}), 0), sees);
        }
    }
}

}  // namespace
}  // namespace b2scene::test
