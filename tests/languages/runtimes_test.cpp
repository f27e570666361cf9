// Programs in each engine's own language, made with the command line as a game's are.
#include "model/engines/runtimes.h"

#include "model/base/files.h"
#include "model/yaml/scene_writer.h"
#include "tests/languages/engine_test.h"
#include "tests/support/matrices.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

class Runtime : public EngineTest {
protected:
    void SetUp() override {
        EngineTest::SetUp();
        if (!IsSkipped()) cli({"runtime", key, "-o", "."});
    }

    /// With no window.
    Outcome runLove() const {
        take("resources/runtimes/love/runner/conf.lua", "conf.lua");
        Outcome outcome = folder.run({"love", "."});
        std::filesystem::remove(folder / "conf.lua");
        return outcome;
    }

    /// Sets up the sample for planck or LÖVE, and gives the command that runs it. That takes a level, a number of steps
    /// and keys such as Right:0-120.
    Names prepareSample() const {
        take("scenes/platformer", "levels");
        for (const std::string name : {"level1", "level2", "level3"})
            cli({"bake", "levels/" + name + ".yaml", "-o", name + levelType});
        cli({"export", "levels/matrix.yaml", "--target", key, "-o", "collision" + codeType});
        if (isPlanck) {
            take("tests/samples/planck/game.ts", "game.ts");
            const Outcome built = runTypeScript("game");
            EXPECT_EQ(built.out, "1 gold, 7 coins left\n") << built.err;
            return {"node", "out/game.js"};
        }
        take("tests/samples/love/main.lua", "game.lua");
        take("tests/samples/love/art.lua", "art.lua");
        take("tests/languages/runtimes/love_player.lua", "main.lua");
        folder.write("conf.lua",
                     "function love.conf(t) t.modules.audio = false end\nfunction love.errorhandler(m) "
                     "io.stderr:write(m) os.exit(1) end");
        return {"xvfb-run", "--auto-servernum", "love", "."};
    }

    Outcome buildCSample() const {
        const std::string prefix = (folder / "installed").string();
        for (const char* component : {"loader", "cli"})
            folder.run({B2SCENE_CMAKE, "--install", B2SCENE_BUILD_DIR, "--component", component, "--prefix", prefix});
        take("tests/samples/box2d-3", "game");
        take("scenes/platformer", "game/levels");
        for (const Names& command : {Names{B2SCENE_CMAKE, "-S", "game", "-B", "build", "-GNinja",
                                           concat("-DCMAKE_PREFIX_PATH=", prefix, ";", B2SCENE_BOX2D3_ROOT)},
                                     Names{B2SCENE_CMAKE, "--build", "build"}}) {
            if (const Outcome step = folder.run(command); step.status != 0)
                return {step.status, {}, step.out + step.err};
        }
        return folder.run({"build/game"});
    }

    const std::string key{keyOf(GetParam())};
    const bool isLove = GetParam() == Engine::Love;
    const bool isPlanck = GetParam() == Engine::Planck;
    const std::string levelType =
        std::map<Engine, std::string>{{Engine::Box2D3, ".h"}, {Engine::Planck, ".json"}, {Engine::Love, ".lua"}}.at(
            GetParam());
    const std::string codeType = isPlanck ? ".ts" : levelType;
};

TEST_P(Runtime, FindsReadsStepsAndRemovesBesideTheExportedFiltersWhichGiveEveryVerdict) {
    take("tests/languages/runtimes/yard.yaml", "yard.yaml");
    cli({"bake", "yard.yaml", "-o", "yard" + levelType});
    cli({"export", "yard.yaml", "--target", key, "--namespace", "own", "-o", "yard_collision" + codeType});
    const std::string program = isLove ? "main.lua" : "test" + std::string(isPlanck ? ".ts" : ".c");
    take(concat("tests/languages/runtimes/", std::map<Engine, std::string>{{Engine::Box2D3, "box2d_3_test.c"},
                                                                           {Engine::Planck, "planck_test.ts"},
                                                                           {Engine::Love, "love_test.lua"}}
                                                 .at(GetParam())),
         program);

    Names compiler{"cc", "-std=c11", "-fsanitize=thread"};
    for (const Collision& collision : {awkwardMatrix(), patternedMatrix(bitCountOf(GetParam()))}) {
        Scene holder;
        holder.collision = collision;
        folder.write("matrix.yaml", writeScene(holder));
        cli({"export", "matrix.yaml", "--target", key, "-o", "collision" + codeType});
        Outcome outcome;
        if (isLove) outcome = runLove();
        if (isPlanck) outcome = runTypeScript("test");
        if (!isLove && !isPlanck)
            outcome = runC(program, std::exchange(compiler, {cppCompiler(), "-x", "c++", "-std=c++11",
                                                             "-fsanitize=address,undefined"}));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.out, verdictsOf(Matrix(collision)));
    }
}

TEST_P(Runtime, ItsSampleGameCollectsACoin) {
    Outcome outcome;
    if (isPlanck || isLove) {
        Names command = prepareSample();
        command.insert(command.end(), {"level1", "120", "Right:0-120"});
        outcome = folder.run(command);
    } else {
        outcome = buildCSample();
    }
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, "1 gold, 7 coins left\n");
}

INSTANTIATE_TEST_SUITE_P(Engines, Runtime, testing::ValuesIn(engines::kRuntimeEngines), nameOfEngineTest);

using WholeGame = Runtime;

TEST_P(WholeGame, EachLevelIsFinishedWithEveryCoinByTheKeysOfItsOwnTest) {
    const Names sample = prepareSample();
    for (const std::string name : {"level1", "level2", "level3"}) {
        const Scene scene = sceneAt(folder / "levels" / (name + ".yaml"));
        const LevelTest& playThrough = scene.settings.tests.back();
        Names command = sample;
        command.insert(command.end(), {name, concat(playThrough.steps)});
        for (const KeyHold& hold : playThrough.keys)
            command.push_back(concat(hold.key, ":", hold.from, "-", hold.to.value_or(playThrough.steps)));
        const Outcome outcome = folder.run(command);
        const bool goesOn = isLove && name != "level3";
        EXPECT_EQ(outcome.out, goesOn ? "16 gold, 8 coins left\n" : "You made it, with 16 gold!\n") << name << "\n"
                                                                                                    << outcome.err;
    }
}

INSTANTIATE_TEST_SUITE_P(Engines, WholeGame, testing::Values(Engine::Planck, Engine::Love), nameOfEngineTest);

using LoveRuntime = Runtime;

TEST_P(LoveRuntime, LoadsALevelWithMoreTablesThanOneFunctionOfLuaJitHolds) {
    Scene scene;
    for (int index = 0; index < 8000; ++index)
        scene.add(Body{.name = concat("b", index), .position = {2.0 * index, 0}, .fixtures = {{}}});
    const engines::EngineRun ran = run(scene, 1);
    EXPECT_EQ(ran.bodies.back().position, (Vec2{15998, 0}));
}

INSTANTIATE_TEST_SUITE_P(Engines, LoveRuntime, testing::Values(Engine::Love), nameOfEngineTest);

using PlanckRuntime = Runtime;

TEST_P(PlanckRuntime, IsWhatSimulateRuns) {
    const Outcome built = folder.run({"node_modules/.bin/tsc", "--strict", "--removeComments", "--target", "es2020",
                                      "--module", "commonjs", "b2scene.ts"});
    ASSERT_EQ(built.status, 0) << built.out;
    EXPECT_TRUE(folder.read("b2scene.js") == readFile(sourcePath("resources/runtimes/planck/runner/b2scene.js")))
        << "Run ./dev format.";
}

INSTANTIATE_TEST_SUITE_P(Engines, PlanckRuntime, testing::Values(Engine::Planck), nameOfEngineTest);

}  // namespace
}  // namespace b2scene::test
