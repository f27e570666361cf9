#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

const char* const kRubeLevel = R"({"gravity": 0, "stepsPerSecond": 60, "autoClearForces": true,
  "body": [{"name": "coin"}, {"name": "coin"}], "image": [{"file": "art/sky.png", "body": -1}]})";

const char* const kLedgeLevel =
    "b2scene: 1\nbodies: [{name: ledge, fixtures: [{box: {size: [2, 1]}, one_way: true}]}]\n";

TEST(Import, WritesASceneWhoseImagesAreFoundFromItsOwnFolderAndReports) {
    const ScratchFolder folder;
    folder.write("old/level.json", kRubeLevel);
    const Outcome plain = runCli(folder, {"import", "old/level.json", "-o", "level.yaml"});
    EXPECT_EQ(plain.status, 0);
    EXPECT_THAT(plain.out, HasSubstr("'coin'"));
    EXPECT_THAT(folder.read("level.yaml"), HasSubstr("file: old/art/sky.png"));
    EXPECT_EQ(runCli(folder, {"fmt", "level.yaml", "--check"}).status, 0);

    const auto json =
        nlohmann::json::parse(runCli(folder, {"import", "old/level.json", "-o", "level.yaml", "--json"}).out);
    EXPECT_EQ(json["format"], "rube");
    EXPECT_EQ(json["bodies"], 2);
    EXPECT_THAT(plain.out, HasSubstr(json["notes"].at(0).at("message").get<std::string>()));
}

TEST(Import, IsSuggestedWhenAnotherCommandIsGivenAnExport) {
    const ScratchFolder folder;
    folder.write("level.json", kRubeLevel);
    EXPECT_THAT(runCli(folder, {"check", "level.json"}).err, HasSubstr("'b2scene-cli import'"));
    folder.write("compose.yaml", "services: {}");
    EXPECT_THAT(runCli(folder, {"check", "compose.yaml"}).err, testing::Not(HasSubstr("import")));
}

TEST(Import, NeverOverwritesItsSourceByAnyName) {
    const ScratchFolder folder;
    folder.write("level.json", kRubeLevel);
    std::filesystem::create_symlink("level.json", folder / "soft.yaml");
    std::filesystem::create_hard_link(folder / "level.json", folder / "hard.yaml");
    for (const char* output : {"level.json", "./level.json", "soft.yaml", "hard.yaml"}) {
        const Outcome outcome = runCli(folder, {"import", "level.json", "-o", output, "--force"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("being imported"));
        EXPECT_EQ(folder.read("level.json"), kRubeLevel);
    }
}

TEST(Import, ReplacesASceneButAnotherFileOnlyByForce) {
    const ScratchFolder folder;
    folder.write("level.json", kRubeLevel);
    folder.write("level.yaml", kLedgeLevel);
    EXPECT_EQ(runCli(folder, {"import", "level.json", "-o", "level.yaml"}).status, 0);
    EXPECT_THAT(folder.read("level.yaml"), HasSubstr("coin"));

    folder.write("notes.txt", "Buy milk.");
    const Outcome refused = runCli(folder, {"import", "level.json", "-o", "notes.txt"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("--force"));
    EXPECT_EQ(folder.read("notes.txt"), "Buy milk.");
    EXPECT_EQ(runCli(folder, {"import", "level.json", "-o", "notes.txt", "--force"}).status, 0);
    EXPECT_EQ(folder.read("notes.txt"), folder.read("level.yaml"));
}

TEST(Import, BadInputNamesItsPlaceAndLeavesTheOutputAlone) {
    const ScratchFolder folder;
    folder.write("bad.json", "{\"body\":\n[3]}");
    folder.write("level.yaml", kLedgeLevel);
    const Outcome outcome = runCli(folder, {"import", "bad.json", "-o", "level.yaml"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::StartsWith("bad.json:2:"));
    EXPECT_EQ(folder.read("level.yaml"), kLedgeLevel);
    EXPECT_EQ(runCli(folder, {"import", "missing.json", "-o", "level.yaml"}).status, 1);
    EXPECT_EQ(runCli(folder, {"import", "bad.json"}).status, 2);
}

TEST(RubeTarget, ReportsBesideTheJsonAndChecksItsFile) {
    const ScratchFolder folder;
    folder.write("level.yaml", kLedgeLevel);
    const Outcome printed = runCli(folder, {"export", "level.yaml", "--target", "rube"});
    EXPECT_EQ(nlohmann::json::parse(printed.out)["body"][0]["name"], "ledge");
    EXPECT_THAT(printed.err, HasSubstr("one_way"));

    Names command{"export", "level.yaml", "--target", "rube", "-o", "level.json", "--check"};
    EXPECT_EQ(runCli(folder, command).status, 1);
    command.back() = "--json";
    EXPECT_THAT(nlohmann::json::parse(runCli(folder, command).out)["notes"].dump(), HasSubstr("one_way"));
    EXPECT_EQ(folder.read("level.json"), printed.out);
    command.back() = "--check";
    EXPECT_EQ(runCli(folder, command).status, 0);

    folder.write("level.yaml", "b2scene: 1\nbodies: [{fixtures: [{circle: {radius: 0}}]}]\n");
    command.pop_back();
    EXPECT_EQ(runCli(folder, command).status, 1);
    EXPECT_EQ(folder.read("level.json"), printed.out);
}

TEST(Force, OnlyItReplacesAForeignFileAndNotEvenItAScene) {
    const ScratchFolder folder;
    const std::string scene = "b2scene: 1\ncollision: {categories: [{name: Hero}], exports: [file: out]}\n";
    for (Names command : {Names{"--target", "rube", "-o", "out"}, Names{"--target", "json", "-o", "out"},
                          Names{"--target", "love", "-o", "out"}, Names{"-o", "out"}, Names{"--all"}}) {
        SCOPED_TRACE(join(command, " "));
        command.insert(command.begin(), {"export", "level.yaml"});
        folder.write("level.yaml", scene);
        folder.write("out", kRubeLevel);
        const Outcome refused = runCli(folder, command);
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.err, HasSubstr("--force"));
        EXPECT_EQ(folder.read("out"), kRubeLevel);

        Names forced = command;
        forced.emplace_back("--force");
        EXPECT_EQ(runCli(folder, forced).status, 0);
        folder.write("level.yaml", "b2scene: 1\ncollision: {categories: [{name: Boss}], exports: [file: out]}\n");
        EXPECT_EQ(runCli(folder, command).status, 0);
        EXPECT_THAT(folder.read("out"), testing::ContainsRegex("Boss|BOSS"));

        folder.write("out", scene);
        EXPECT_EQ(runCli(folder, forced).status, 1);
        EXPECT_EQ(folder.read("out"), scene);
    }
}

TEST(TerminalProgress, ShowsOnATerminalOnlyAndOnlyForLongWork) {
    const ScratchFolder folder;
    folder.write("fall.yaml", "b2scene: 1\nbodies: [{type: kinematic, angular_velocity: 90}]\n");
    const std::string simulate = std::string("'") + B2SCENE_CLI + "' simulate fall.yaml --steps ";
    const std::string endless = "ulimit -t 2 && exec " + simulate + "2000000000";
    const auto onTerminal = [&folder](const std::string& command) {
        return folder.run({"script", "--quiet", "--command", command, "/dev/null"}).out;
    };
    EXPECT_THAT(onTerminal(endless), testing::ContainsRegex("Simulating: [0-9]+%"));
    EXPECT_THAT(onTerminal(simulate + "1"), testing::StartsWith("After step 1"));
    EXPECT_NE(folder.run({"sh", "-c", endless + " 2>errors.txt"}).status, 0);
    EXPECT_EQ(folder.read("errors.txt"), "");
}

}  // namespace
}  // namespace b2scene::test
