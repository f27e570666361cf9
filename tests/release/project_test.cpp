// What release 2 adds for whole projects: their commands, taking over a game, and the canonical form of format 2.
#include "release_2.h"

namespace {

class WholeProject : public Release2 {
protected:
    void SetUp() override {
        Release2::SetUp();
        std::filesystem::create_directories("game/more");
        write("game/matrix.yaml", R"(b2scene: 2
collision:
  categories: [{name: Ground, bit: 0}, {name: Hero, bit: 1}, {name: Coin, bit: 2}, {name: Ice, bit: 3}]
  pairs: [[Ground, Hero], [Hero, Coin]]
  presets: [{name: Ghost, category: Hero, mask: Ground}]
  groups: [{name: Team, index: -2}]
  materials: [{name: Ice, friction: 0}]
)");
        write("game/a.yaml", R"(b2scene: 2
collision: matrix.yaml
layers: [{name: Floor, category: Ground}]
bodies:
  - {name: floor, layer: Floor, fixtures: [{box: {size: [9, 1]}, category: Ground, material: Ice}]}
  - {name: hero, type: dynamic, position: [0, 1.1], fixtures: [{circle: {radius: 0.5}, category: Hero, group: Team}]}
rules: [{touch: [hero, Coin], remove: Coin}]
tests: [{name: It lands, steps: 30, expect: [{touch: [hero, Ground]}]}]
)");
        write("game/more/b.yaml", R"(b2scene: 2
collision: ../matrix.yaml
bodies:
  - {name: raw, fixtures: [{circle: {radius: 1}, category: 0x0002, mask: [Ice]}]}
  - {name: ghost, position: [5, 0], fixtures: [{circle: {radius: 1}, preset: Ghost}]}
)");
    }

    static std::string everything() {
        return read("game/matrix.yaml") + read("game/a.yaml") + read("game/more/b.yaml");
    }

    /// Runs it with --dry-run, which writes nothing, and then without. Both list these files.
    static void expectChange(const std::string& arguments, const std::set<std::string>& files) {
        const std::string before = everything();
        EXPECT_EQ(json(arguments + " --dry-run").at("files").get<std::set<std::string>>(), files) << arguments;
        EXPECT_EQ(everything(), before) << arguments;
        EXPECT_EQ(json(arguments).at("files").get<std::set<std::string>>(), files) << arguments;
        EXPECT_NE(everything(), before) << arguments;
        expectStatus("check game", 0);
    }
};

TEST_F(WholeProject, UsesCountsFixturesApartFromRulesTestsAndLayers) {
    expectJson("project uses game/matrix.yaml --dry-run", R"({"scenes": [
        {"file": "game/a.yaml",
         "uses": [{"name": "Ground", "count": 1, "kind": "category", "in_masks": 0}, {"name": "Hero", "count": 1},
                  {"name": "Team", "kind": "group"}, {"name": "Ice", "kind": "material"}],
         "mentions": [{"name": "Ground", "kind": "category", "rules": 0, "tests": 1, "layers": 1},
                      {"name": "Coin", "rules": 1, "tests": 0, "layers": 0}]},
        {"file": "game/more/b.yaml", "mentions": [],
         "uses": [{"name": "Hero", "count": 2}, {"name": "Ice", "count": 1, "in_masks": 1},
                  {"name": "Ghost", "count": 1, "kind": "preset"}]}]})");
    expectJson("project uses game/matrix.yaml Ice --kind material",
               R"({"scenes": [{"uses": [{"name": "Ice", "count": 1}]}, {"uses": []}]})");
    expectStatus("project uses game/matrix.yaml Nobody", 1);
    expectStatus("project uses", 2);
}

TEST_F(WholeProject, RenameKeepsTheOldNameUntilItIsForgotten) {
    expectChange("project rename game/matrix.yaml Coin Gold", {"game/matrix.yaml", "game/a.yaml"});
    expectText("game/a.yaml", "remove: Gold");
    expectStatus("project rename game/matrix.yaml Ground Coin", 1);
    expectChange("project forget game/matrix.yaml Gold", {"game/matrix.yaml"});
    expectStatus("project rename game/matrix.yaml Ground Coin", 0);

    expectStatus("project rename game/matrix.yaml Ice Snow", 1);
    expectChange("project rename game/matrix.yaml Ice Snow --kind material", {"game/matrix.yaml", "game/a.yaml"});
    expectText("game/a.yaml", "material: Snow");
}

TEST_F(WholeProject, RemoveNeedsAnHeirUnlessOnlyMasksHaveTheName) {
    expectStatus("project remove game/matrix.yaml Ground", 1);
    expectStatus("project remove game/matrix.yaml Coin", 1);
    expectChange("project remove game/matrix.yaml Ice --kind category", {"game/matrix.yaml", "game/more/b.yaml"});
    expectText("game/more/b.yaml", "mask: []");
    expectChange("project remove game/matrix.yaml Ground --with Coin", {"game/matrix.yaml", "game/a.yaml"});
    expectText("game/a.yaml", "category: Coin");
}

TEST_F(WholeProject, MoveBitRewritesRawBits) {
    expectChange("project move-bit game/matrix.yaml Hero 5", {"game/matrix.yaml", "game/more/b.yaml"});
    expectText("game/matrix.yaml", "{name: Hero, bit: 5");
    expectText("game/more/b.yaml", "category: 0x0020");
    expectStatus("project move-bit game/matrix.yaml Hero 64", 2);
}

TEST_F(WholeProject, ASceneThatDoesNotReadStopsAChange) {
    write("game/broken.yaml", "b2scene: 2\ncollision: matrix.yaml\nbodies: [\n");
    const std::string before = everything();
    const Outcome refused = cli("project rename game/matrix.yaml Coin Gold");
    EXPECT_EQ(refused.status, 1);
    EXPECT_NE(refused.err.find("broken.yaml"), std::string::npos);
    EXPECT_EQ(everything(), before);
}

TEST_F(WholeProject, TidyRewritesItsScenesOrWritesACopy) {
    expectJson("tidy game/a.yaml -o copy.yaml --dry-run", R"({"file": "copy.yaml", "files": ["copy.yaml"]})");
    EXPECT_FALSE(std::filesystem::exists("copy.yaml"));
    expectChange("tidy game/matrix.yaml -o game/matrix.yaml", {"game/matrix.yaml", "game/more/b.yaml"});
    expectText("game/more/b.yaml", "category: Ghost");
}

TEST_F(WholeProject, CheckAndTestTakeAFolderButNotWhatIsHiddenOrBuilt) {
    for (const std::string folder : {"game/.old", "game/build"}) {
        std::filesystem::create_directory(folder);
        write(folder + "/bad.yaml", "b2scene: 2\nfollow: nobody\n");
    }
    write("game/build/CMakeCache.txt", "");
    write("game/package.json", R"({"dependencies": {"b2scene": "2.0.0"}})");
    expectStatus("check game", 0);
    expectJson("test game --junit report.xml",
               R"({"tests": [{"file": "game/a.yaml", "name": "It lands", "passed": true, "failures": []}]})");
    expectNames("report.xml", "testsuite testcase");

    write("game/more/c.yaml",
          "b2scene: 2\nbodies: [{name: a}]\ntests:\n"
          "- {name: Far, steps: 1, expect: [{body: a, inside: [[5, 5], [6, 6]]}]}\n");
    const nlohmann::json failed = expectJson("test game/more", R"({"tests": [
        {"name": "Far", "passed": false, "failures": [{"file": "game/more/c.yaml", "line": 4}]}]})",
                                             1);
    EXPECT_TRUE(failed.at("tests").at(0).at("failures").at(0).at("message").is_string());
    std::filesystem::rename("game/.old", "game/more/old");
    expectJson("check game/more/old", R"({"problems": [{"code": "unknown_name", "file": "game/more/old/bad.yaml"}]})",
               1);
    expectStatus("check game", 1);
}

using TakingOver = Release2;

TEST_F(TakingOver, ReadsAGamesFiltersIntoAMatrix) {
    write("Bits.java", R"(class Bits {
    static final short CATEGORY_SHIP = 1, CATEGORY_ROCK = 2;
    static final short MASK_SHIP = -1;
    static final short MASK_ROCK = pick();
})");
    const nlohmann::json result = expectJson("take-over Bits.java -o filters.yaml", R"({"file": "filters.yaml",
        "types": [{"name": "SHIP", "category_bits": 1, "mask_bits": 65535, "group": 0}],
        "categories": [{"name": "ROCK", "category_bits": 2}], "skipped": [{"file": "Bits.java", "line": 4}]})");
    expectHolds(result.at("constants").at(0), R"({"name": "CATEGORY_SHIP", "value": 1})");
    EXPECT_TRUE(result.at("skipped").at(0).at("message").is_string());
    expectStatus("matrix filters.yaml", 0);

    expectStatus("take-over Bits.java --output scenes/playing.yaml", 1);
    expectStatus("take-over Bits.java --output scenes/playing.yaml --force", 0);
    expectStatus("take-over Bits.java", 2);
}

using Format2 = Release2;

TEST_F(Format2, ItsScenesHaveTheirCanonicalForm) {
    for (const std::string name : {"baking", "engine_box2d_3", "engine_libgdx", "engine_love", "engine_planck",
                                   "mapped", "materials", "new_layer_physics_sensor"})
        expectStatus("fmt --check scenes/" + name + ".yaml", 0);

    // These are spelled in other ways, which must stay readable too.
    for (const std::string file : {"art.yaml", "instances.yaml", "new_layer_physics_none.yaml", "playing.yaml"}) {
        expectStatus("fmt scenes/" + file, 0);
        EXPECT_EQ(read("scenes/" + file), read(SOURCE_DIR "/canonical/" + file));
        expectStatus("fmt --check scenes/" + file, 0);
    }
}

}  // namespace
