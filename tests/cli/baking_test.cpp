#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class Baking : public testing::Test {
protected:
    Baking() { std::filesystem::copy(sourcePath("scenes/platformer"), folder / "game"); }

    Outcome cli(Names arguments) const {
        arguments.insert(arguments.begin(), B2SCENE_CLI);
        return folder.run(arguments);
    }

    /// With a PATH that holds only this script, as `love`.
    Outcome simulateWithLove(const std::string& script) const {
        std::filesystem::create_directory(folder / "bin");
        if (!script.empty())
            permissions(folder.write("bin/love", "#!/bin/sh\n" + script), std::filesystem::perms::owner_all);
        return folder.run({"env", "PATH=" + (folder / "bin").string(), B2SCENE_CLI, "simulate", "game/level1.yaml",
                           "--steps", "9", "--engine", "love"});
    }

    const ScratchFolder folder;
};

TEST_F(Baking, LeavesNothingToWorkOut) {
    std::filesystem::copy(sourcePath("docs/images/editor.png"), folder / "game/art.png");
    folder.write("game/more/level.yaml", R"(b2scene: 2
collision: ../matrix.yaml
images: [{file: ../art.png, scale: 2}]
instances: [{name: hero, scene: ../hero.yaml, position: [3, 0], angle: 90}]
)");
    const auto level = nlohmann::json::parse(cli({"bake", "game/more/level.yaml"}).out);
    EXPECT_EQ(level["images"][0]["file"], "art.png");
    EXPECT_EQ(level["images"][0]["size"], nlohmann::json::parse(R"({"x": 25.6, "y": 14.4})"));
    const nlohmann::json& hero = level["bodies"][0];
    EXPECT_EQ(hero["name"], "hero/body");
    EXPECT_NEAR(hero["angle"], 1.5708, 1e-4);
    EXPECT_NEAR(hero["mass_data"]["mass"], 2.408, 1e-3);
    EXPECT_EQ(hero["fixtures"][0]["shape"]["type"], "capsule");
    EXPECT_EQ(hero["fixtures"][0]["pieces"].size(), 3U);
    EXPECT_EQ(hero["fixtures"][0]["filter"]["category"], 2);

    std::filesystem::remove(folder / "game/art.png");
    const Outcome refused = cli({"bake", "game/more/level.yaml"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("'../art.png'"));
}

TEST_F(Baking, GoesByTheRulesOfTheTargetsEngine) {
    const std::string gallery = sourcePath("scenes/joints/gallery.yaml").string();
    EXPECT_EQ(cli({"bake", gallery, "--target", "json"}).status, 0);
    for (const Names& command :
         {Names{"bake", gallery, "--target", "c"}, Names{"simulate", gallery, "--steps", "1", "--engine", "box2d-3"}}) {
        const Outcome refused = cli(command);
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.err,
                    testing::ContainsRegex("gallery.yaml:[0-9]+:[0-9]+: error: .*Box2D 3 has no gear joint"));
    }
}

TEST_F(Baking, ReplacesOnlyWhatItWrote) {
    for (const std::string file : {"level.json", "level.h", "level.lua"}) {
        EXPECT_EQ(cli({"bake", "game/level1.yaml", "-o", file}).status, 0);
        EXPECT_EQ(cli({"bake", "game/level1.yaml", "-o", file, "--check"}).status, 0);
        EXPECT_EQ(cli({"bake", "game/level2.yaml", "-o", file, "--check"}).status, 1);
        EXPECT_EQ(cli({"bake", "game/level2.yaml", "-o", file}).status, 0);
        folder.write(file, "mine");
        EXPECT_EQ(cli({"bake", "game/level2.yaml", "-o", file}).status, 1);
    }
    EXPECT_EQ(cli({"bake", "game/level2.yaml", "-o", "game/level1.yaml", "--force", "--target", "json"}).status, 1);
    EXPECT_THAT(cli({"bake", "game/level2.yaml", "-o", "level.ts"}).err, HasSubstr("Give --target"));

    EXPECT_EQ(cli({"runtime", "love", "-o", "src"}).status, 0);
    const std::string tuned = folder.read("src/b2scene.lua") + "-- tuned\n";
    folder.write("src/b2scene.lua", tuned);
    EXPECT_EQ(cli({"runtime", "love", "-o", "src"}).status, 1);
    EXPECT_EQ(folder.read("src/b2scene.lua"), tuned);
}

TEST_F(Baking, ExportAllKeepsAProjectCurrentAndNamesALevelWithErrors) {
    folder.write("game/matrix.yaml", folder.read("game/matrix.yaml") + "  engine: love\n  baked: ../src/levels\n");
    folder.write("game/more/level1.yaml", "b2scene: 1\ncollision: ../matrix.yaml\nbodies: [{name: alone}]\n");
    EXPECT_EQ(cli({"export", "game/matrix.yaml", "--all", "--check"}).status, 1);
    EXPECT_FALSE(exists(folder / "src"));
    EXPECT_EQ(cli({"export", "game/level2.yaml", "--all"}).status, 0);
    EXPECT_THAT(folder.read("src/levels/more/level1.lua"), HasSubstr("alone"));
    EXPECT_EQ(cli({"bake", "game/level1.yaml", "-o", "src/levels/level1.lua", "--check"}).status, 0);

    folder.write("game/coin.yaml", folder.read("game/coin.yaml") + "images: [{file: a.png, size: [1, 1]}]\n");
    folder.write("game/broken.yaml", "b2scene: 1\ncollision: matrix.yaml\nfollow: nobody\n");
    const Outcome partly = cli({"export", "game/matrix.yaml", "--all"});
    EXPECT_EQ(partly.status, 1);
    EXPECT_THAT(partly.err, testing::AllOf(HasSubstr("game/broken.yaml"), HasSubstr("'nobody'")));
    EXPECT_THAT(folder.read("src/levels/level1.lua"), HasSubstr("a.png"));
}

TEST_F(Baking, ExportAllRemovesOnlyWhatItBakedForASceneThatIsGone) {
    namespace fs = std::filesystem;
    const std::string matrix = folder.read("game/matrix.yaml") + "  baked: ../out\n";
    folder.write("game/matrix.yaml", matrix + "  engine: love\n");
    for (const std::string name : {"renamed", "more/deleted", "edited", "replaced", "broken"})
        folder.write("game/" + name + ".yaml", "b2scene: 1\ncollision: " + (folder / "game/matrix.yaml").string());
    folder.write("other/guest.yaml", "b2scene: 2\nbodies: [{}]\ncollision: {engine: love, baked: ../out}");
    ASSERT_EQ(cli({"export", "other/guest.yaml", "--all"}).status, 0);
    ASSERT_EQ(cli({"export", "game/matrix.yaml", "--all"}).status, 0);

    fs::copy(folder / "out/renamed.lua", folder / "out/copy.lua");
    folder.write("out/edited.lua", folder.read("out/edited.lua") + "-- mine now\n");
    folder.write("out/replaced.lua", "return {}");
    for (const char* gone : {"more/deleted.yaml", "edited.yaml", "replaced.yaml"}) fs::remove(folder / "game" / gone);
    const Outcome checked = cli({"export", "game/matrix.yaml", "--all", "--check"});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.err, HasSubstr("deleted.lua:1:1: error: No scene is baked to this file"));
    EXPECT_TRUE(exists(folder / "out/more/deleted.lua"));

    fs::rename(folder / "game/renamed.yaml", folder / "game/anew.yaml");
    folder.write("game/broken.yaml", folder.read("game/broken.yaml") + "\nbodies: [");
    EXPECT_THAT(cli({"export", "game/matrix.yaml", "--all"}).out,
                testing::ContainsRegex("Removed .*deleted.lua.*\nRemoved .*renamed.lua"));
    for (const char* removed : {"renamed.lua", "more/deleted.lua"}) EXPECT_FALSE(exists(folder / "out" / removed));
    for (const char* kept : {"anew.lua", "copy.lua", "edited.lua", "replaced.lua", "broken.lua", "guest.lua"})
        EXPECT_TRUE(exists(folder / "out" / kept)) << kept;

    folder.write("game/matrix.yaml", matrix + "  engine: planck\n");
    const auto result = nlohmann::json::parse(cli({"export", "game/matrix.yaml", "--all", "--json"}).out);
    EXPECT_THAT(result["removed"].get<Names>(), testing::Contains(testing::EndsWith("level1.lua")));
    EXPECT_TRUE(exists(folder / "out/level1.json") && exists(folder / "out/guest.lua"));
}

TEST_F(Baking, NeverTakesTheFileOfAnExport) {
    folder.write("one.yaml",
                 "b2scene: 2\nbodies: [{}]\ncollision: {categories: [{name: A}], engine: love, baked: ., exports: "
                 "[{target: love, file: one.lua}]}");
    EXPECT_THAT(cli({"export", "one.yaml", "--all"}).err, HasSubstr("same file as the export"));
    EXPECT_THAT(folder.read("one.lua"), HasSubstr("shouldCollide"));
}

TEST_F(Baking, AnEngineThatIsMissingOrCrashesIsAClearMessage) {
    EXPECT_THAT(simulateWithLove("").err, HasSubstr("LÖVE is not installed. Install LÖVE 11"));
    const Outcome crashed = simulateWithLove("echo step; echo step; echo bad luck >&2; kill -SEGV $$");
    EXPECT_EQ(crashed.status, 1);
    EXPECT_THAT(crashed.err, HasSubstr("LÖVE crashed with the signal 11 after step 2. It said: bad luck"));
    EXPECT_THAT(simulateWithLove("echo 'body 0 nan 0 0 0 1 1'").err, HasSubstr("'terrain' became NaN"));
}

}  // namespace
}  // namespace b2scene::test
