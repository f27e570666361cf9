#include "tests/support/maps.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/cli/run_cli.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class ImportingAMap : public testing::Test {
protected:
    void paint(const std::string& floor, int doorX = 0) const {
        folder.write("maps/level.tmx", mapXml(3, 1,
                                              tileLayerXml("Floor", {floor}) + tileLayerXml("a=b", {"o.."}, 3) +
                                                  objectLayerXml("Things", concat("<object id='1' name='door' x='",
                                                                                  doorX, "' width='8' height='8'/>"))));
    }

    nlohmann::json import(Names flags = {}) const {
        flags.insert(flags.begin(), {"import", "maps/level.tmx", "-o", "level.yaml", "--json"});
        return nlohmann::json::parse(runCli(folder, flags).out);
    }

    void replaceInScene(const std::string& from, const std::string& to) const {
        std::string text = folder.read("level.yaml");
        folder.write("level.yaml", text.replace(text.find(from), from.size(), to));
    }

    ScratchFolder folder;
};

TEST_F(ImportingAMap, TakesTheLayersThatLookSolidOrThoseThatAreNamed) {
    paint("##.");
    EXPECT_EQ(import()["layers"], nlohmann::json({"Floor"}));
    EXPECT_EQ(runCli(folder, {"fmt", "level.yaml", "--check"}).status, 0);
    EXPECT_EQ(import({"--force", "--all-layers"})["bodies"], 2);
    EXPECT_EQ(import({"--force", "--layer", "a=b=Wall", "--layer", "Things", "--pixels-per-meter", "8", "--origin",
                      "top-left"})["bodies"],
              2);
    EXPECT_THAT(folder.read("level.yaml"),
                testing::AllOf(HasSubstr("category: Wall"), HasSubstr("position: [0.5, -0.5]"),
                               HasSubstr("file: maps/level.tmx")));

    const Outcome typo = runCli(folder, {"import", "maps/level.tmx", "-o", "other.yaml", "--layer", "Flor"});
    EXPECT_EQ(typo.status, 1);
    EXPECT_THAT(typo.err, HasSubstr("Did you mean 'Floor'?"));
    EXPECT_EQ(runCli(folder, {"import", "maps/level.tmx"}).status, 2);
}

TEST_F(ImportingAMap, UpdateWithCheckFailsOnlyWhileTheSceneIsStale) {
    const Names check{"import", "--update", "level.yaml", "--check"};
    paint("##.");
    import({"--all-layers"});
    replaceInScene("position: [0.25, 0.75]", "position: [7, 7]");
    EXPECT_EQ(runCli(folder, check).status, 0);

    paint("###", 16);
    const std::string before = folder.read("level.yaml");
    EXPECT_EQ(runCli(folder, check).status, 1);
    for (const char* command : {"check", "bake"})
        EXPECT_THAT(runCli(folder, {command, "level.yaml"}).err,
                    HasSubstr("level.yaml:3:1: warning: The map 'maps/level.tmx' has changed"));
    EXPECT_EQ(folder.read("level.yaml"), before);
    const Outcome updated = runCli(folder, {"import", "--update", "level.yaml"});
    EXPECT_EQ(updated.status, 0);
    EXPECT_THAT(updated.err, HasSubstr("changed 'position', and the scene's stays: 'door'"));
    EXPECT_THAT(folder.read("level.yaml"), testing::AllOf(HasSubstr("[7, 7]"), HasSubstr("[3, 1]")));
    EXPECT_EQ(runCli(folder, check).status, 0);
}

TEST_F(ImportingAMap, IntoItsOwnSceneAgainKeepsWhatWasAdded) {
    paint("##.");
    import();
    replaceInScene("bodies:\n", "bodies:\n  - name: hero\n");
    EXPECT_EQ(import({"--all-layers"})["bodies"], 3);
    EXPECT_THAT(runCli(folder, {"check", "level.yaml"}).err, testing::Not(HasSubstr("category")));
    std::filesystem::copy(folder / "maps/level.tmx", folder / "other.tmx");
    EXPECT_THAT(runCli(folder, {"import", "other.tmx", "-o", "level.yaml"}).err, HasSubstr("follows another map"));
    std::filesystem::remove(folder / "maps/level.tmx");
    EXPECT_EQ(runCli(folder, {"import", "other.tmx", "-o", "level.yaml"}).status, 0);
    EXPECT_THAT(folder.read("level.yaml"), testing::AllOf(HasSubstr("hero"), testing::Not(HasSubstr("level.tmx"))));
    paint("##.");
    EXPECT_EQ(import({"--all-layers", "--force"})["bodies"], 2);
}

TEST_F(ImportingAMap, IntoALevelOfAProjectKeepsItsWorkAndItsMatrix) {
    paint("##.");
    folder.write("matrix.yaml", "b2scene: 1\ncollision: {categories: [{name: Wall}]}");
    folder.write("level.yaml", "b2scene: 1\ncollision: matrix.yaml\nbodies: [{name: hero}]");
    EXPECT_THAT(runCli(folder, {"import", "maps/level.tmx", "-o", "level.yaml", "--layer", "Floor=Rock"}).err,
                HasSubstr("no category 'Rock'"));
    EXPECT_EQ(import({"--layer", "Floor=Wall"})["bodies"], 2);
    EXPECT_THAT(folder.read("level.yaml"), HasSubstr("collision: matrix.yaml"));
}

TEST_F(ImportingAMap, BakeGivesPartsRepetitionsAndMaps) {
    paint("##.");
    folder.write("art.yaml", R"(b2scene: 2
pixels_per_meter: 16
images:
  - {file: maps/level.tmx, map_layer: Floor}
  - {file: gone.png, source: [32, 0, 16, 8], size: [9, 1], repeat: true, smooth: false, scale: 2}
)");
    const auto images = nlohmann::json::parse(runCli(folder, {"bake", "art.yaml", "--target", "json"}).out)["images"];
    EXPECT_EQ(images[0]["size"], nlohmann::json::parse(R"({"x": 3, "y": 1})"));
    EXPECT_EQ(images[0]["map_layer"], "Floor");
    EXPECT_EQ(images[1]["source"], nlohmann::json::parse(R"({"x": 32, "y": 0, "width": 16, "height": 8})"));
    EXPECT_EQ(images[1]["repeat_size"], nlohmann::json::parse(R"({"x": 2, "y": 1})"));
    EXPECT_EQ(images[1]["smooth"], false);
}

TEST_F(ImportingAMap, ASceneNamedJsonIsWrittenAsJsonAndStaysSo) {
    paint("##.");
    EXPECT_EQ(runCli(folder, {"import", "maps/level.tmx", "-o", "level.json"}).status, 0);
    const std::string first = folder.read("level.json");
    EXPECT_TRUE(nlohmann::json::accept(first)) << first;
    paint("###");
    EXPECT_EQ(runCli(folder, {"import", "--update", "level.json"}).status, 0);
    EXPECT_NE(folder.read("level.json"), first);
    EXPECT_TRUE(nlohmann::json::accept(folder.read("level.json")));
    EXPECT_EQ(runCli(folder, {"import", "--update", "level.json", "--check"}).status, 0);
}

TEST_F(ImportingAMap, WarnsWhenItWritesAnchorsOut) {
    paint("##.");
    folder.write("level.yaml", "b2scene: 1\nbodies: [{name: a, position: &p [1, 2]}, {name: b, position: *p}]\n");
    EXPECT_THAT(runCli(folder, {"import", "maps/level.tmx", "-o", "level.yaml"}).err, HasSubstr("Aliases"));
    replaceInScene("[1, 2]", "&p [3, 4]");
    replaceInScene("[1, 2]", "*p");
    EXPECT_EQ(runCli(folder, {"import", "--update", "level.yaml"}).err, "");
    paint("###");
    EXPECT_THAT(runCli(folder, {"import", "--update", "level.yaml", "--check"}).err,
                testing::Not(HasSubstr("Aliases")));
    EXPECT_THAT(runCli(folder, {"import", "--update", "level.yaml"}).err, HasSubstr("Aliases"));
}

TEST_F(ImportingAMap, TakesTheOriginAsTheSceneSpellsIt) {
    paint("##.");
    import({"--origin", "top_left"});
    EXPECT_THAT(folder.read("level.yaml"), HasSubstr("origin: top_left"));
}

}  // namespace
}  // namespace b2scene::test
