#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string kFallingPill = R"(
bodies:
  - name: pill
    type: dynamic
    position: [0.1, 6]
    fixtures: [{capsule: {radius: 0.5, points: [[-1, 0], [1, 0]]}}]
  - name: floor
    fixtures:
      - {circle: {radius: 1, center: [50, 0]}}
      - {name: slab, box: {size: [20, 1]}}
  - {name: fan, type: kinematic, angular_velocity: 180}
)";

TEST(Simulate, JsonHasExactPosesAndEachPairOfTheFilesFixturesOnce) {
    const ScratchFolder folder;
    folder.write("a.yaml", "b2scene: 1" + kFallingPill);
    const Outcome outcome = runCli(folder, {"simulate", "a.yaml", "--steps", "240", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const nlohmann::json result = nlohmann::json::parse(outcome.out);
    const Played played(sceneFrom(kFallingPill), 240);

    EXPECT_EQ(result["steps"], 240);
    const nlohmann::json& pill = result["bodies"][0];
    EXPECT_EQ(pill["name"], "pill");
    EXPECT_EQ(pill["position"][1].get<double>(), played.body("pill").GetPosition().y);
    EXPECT_EQ(pill["mass"].get<double>(), played.body("pill").GetMass());
    EXPECT_EQ(pill["awake"], false);
    EXPECT_NEAR(result["bodies"][2]["angle"].get<double>(), 720, 0.01);
    // A fall of 5 m takes one second.
    EXPECT_EQ(result["contacts"],
              nlohmann::json::parse(
                  R"([{"body_a": "pill", "fixture_a": 0, "body_b": "floor", "fixture_b": 1, "step": 60}])"));
}

TEST(Simulate, ForPeopleItNamesTheBodiesAndWhatTouched) {
    const ScratchFolder folder;
    folder.write("a.yaml", "b2scene: 1" + kFallingPill);
    EXPECT_THAT(runCli(folder, {"simulate", "a.yaml", "--steps", "240"}).out,
                AllOf(HasSubstr("After step 240"), HasSubstr("asleep"), HasSubstr("pill/0 and floor/slab")));
    EXPECT_THAT(runCli(folder, {"simulate", "a.yaml", "--steps", "0"}).out, HasSubstr("Nothing touched."));
}

TEST(Simulate, ASceneWithErrorsDoesNotRun) {
    const ScratchFolder folder;
    folder.write("a.yaml", "b2scene: 1\nbodies: [{name: a, fixtures: [{polygon: {points: []}}]}]");
    const Outcome outcome = runCli(folder, {"simulate", "a.yaml", "--steps", "1", "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("a.yaml:2:32: error: Fixture 'a/0'"));
}

TEST(Simulate, ABodyThatBecomesNaNIsNamedAndNoResultIsPrinted) {
    const ScratchFolder folder;
    folder.write("a.yaml",
                 "b2scene: 1" + kFallingPill +
                     "joints: [{type: distance, body_a: floor, body_b: pill, length: 9999, stiffness: 3e38}]");
    const Outcome outcome = runCli(folder, {"simulate", "a.yaml", "--steps", "60", "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("a.yaml:3:5: error: Body 'pill': its motion became NaN"));
}

}  // namespace
}  // namespace b2scene::test
