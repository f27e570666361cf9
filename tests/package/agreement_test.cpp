#include <b2scene/level.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

TEST(Loader, MovesEveryExampleBitForBitAsSimulateDoes) {
    constexpr int kSteps = 200;
    const ScratchFolder folder;
    std::size_t compared = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("scenes"))) {
        if (entry.path().extension() != ".yaml") continue;
        SCOPED_TRACE(entry.path().string());
        Level level = Level::load(entry.path());
        level.stage().setTouchEventsEnabled(true);
        for (int step = 0; step < kSteps; ++step) level.step();

        const Outcome simulated = folder.run(
            {B2SCENE_CLI, "simulate", entry.path().string(), "--steps", concat(kSteps), "--no-rules", "--json"});
        const nlohmann::json bodies = nlohmann::json::parse(simulated.out).at("bodies");
        ASSERT_EQ(bodies.size(), level.bodies().size());
        for (const nlohmann::json& expected : bodies) {
            const b2Body& body = *level.body(expected.at("name").get<std::string>());
            EXPECT_EQ(expected, (nlohmann::json{{"name", level.stage().info(&body).name()},
                                                {"position", {body.GetPosition().x, body.GetPosition().y}},
                                                {"angle", toDegrees(body.GetAngle())},
                                                {"mass", body.GetMass()},
                                                {"awake", body.IsAwake()},
                                                {"enabled", body.IsEnabled()},
                                                {"removed", false}}));
            ++compared;
        }
    }
    EXPECT_GT(compared, 100U);
}

}  // namespace
}  // namespace b2scene::test
