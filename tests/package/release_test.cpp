// Runs the frozen project in tests/release, and checks from the inside what that cannot see. Unlike it, this file
// follows the code.
#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/base/files.h"
#include "model/scene/fields.h"
#include "model/scene/keys.h"
#include "model/yaml/scene_file.h"
#include "tests/cli/run_cli.h"
#include "tests/model/play/edited_run.h"
#include "tests/package/game_project.h"

namespace b2scene::test {
namespace {

TEST(Release1, PassesAgainstTheInstalledPackage) {
    const GameProject project;
    project.copyFrom("tests/release");
    project.configure({"-DCMAKE_PROGRAM_PATH=" + std::filesystem::path(B2SCENE_CLI).parent_path().string()});
    project.build();
    for (const char* program : {"header_program", "release_tests"}) {
        const Outcome outcome = project.run(program);
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    }
}

Scene frozenScene(const std::filesystem::path& name) {
    return openSceneFile(sourcePath("tests/release/scenes") / name).content.scene.value();
}

/// Every item of the frozen scenes.
class FrozenScenes : public testing::Test {
protected:
    void SetUp() override {
        for (const auto& entry : std::filesystem::directory_iterator(sourcePath("tests/release/scenes"))) {
            const Scene scene = frozenScene(entry.path().filename());
            const Collision& matrix = scene.collision;
            add(std::vector{scene.settings}, scene.settings.images, scene.settings.controls, scene.settings.layers,
                scene.settings.rules, scene.settings.tests);
            for (const LevelTest& test : scene.settings.tests) add(test.keys, test.expect);
            for (const InstanceId id : scene.instances().ids()) add(std::vector{scene[id]});
            add(matrix.categories, matrix.presets, matrix.groups, matrix.materials, matrix.exports,
                std::vector{matrix});
            for (const BodyId id : scene.bodies().ids())
                add(std::vector{scene[id]}, scene[id].fixtures, scene[id].images);
            for (const JointId id : scene.joints().ids()) add(std::vector{scene[id]});
        }
    }

    template <class... Item>
    void add(const std::vector<Item>&... lists) {
        (std::ranges::copy(lists, std::back_inserter(std::get<std::vector<Item>>(items))), ...);
    }

    /// A key of a joint or a shape counts for that type alone.
    template <class Item>
    static void expectEveryKeyIn(const std::vector<Item>& all) {
        for (const Section<Item>& section : tableOf<Item>()) {
            for (const Field<Item>& field : section.fields) {
                std::vector<Value> values;
                for (const Item& item : all) {
                    if (section.appliesTo(item)) values.push_back(field.get(item));
                }
                EXPECT_GT(std::ssize(values), field.required ? 0 : std::ranges::count(values, field.defaultValue))
                    << "No frozen scene sets " << field.key << " of " << section.label;
                for (std::size_t index = 0; index < field.choices.size(); ++index)
                    EXPECT_GT(std::ranges::count(values, Value(static_cast<Choice>(index))), 0) << field.choices[index];
            }
        }
    }

    template <class... Item>
    using Lists = std::tuple<std::vector<Item>...>;
    Lists<Settings, Body, Fixture, Joint, Image, Control, Rule, LevelTest, KeyHold, Expectation, Layer, SceneInstance,
          Category, Preset, Group, Material, Export, Collision>
        items;
};

TEST_F(FrozenScenes, SetEveryKeyToOtherThanItsDefaultAndUseEveryChoice) {
    std::apply([](const auto&... lists) { (expectEveryKeyIn(lists), ...); }, items);
}

TEST_F(FrozenScenes, UseEveryTypeOfPropertyAndEveryNamedKey) {
    std::set<std::size_t> types;
    for (const Settings& settings : std::get<std::vector<Settings>>(items)) {
        for (const Property& property : settings.properties) types.insert(property.value.index());
    }
    EXPECT_EQ(types.size(), std::variant_size_v<PropertyValue>);
    for (const std::string& key : namedKeys())
        EXPECT_GT(std::ranges::count(std::get<std::vector<Control>>(items), key, &Control::key), 0) << key;
}

std::string textOfFrozenTests() {
    std::string tests;
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("tests/release"))) {
        if (entry.path().string().ends_with("_test.cpp")) tests += readFile(entry.path());
    }
    return tests;
}

/// Those that the help of the program, or of one of its commands, lists.
Names commandsInHelp(Names arguments) {
    arguments.emplace_back("--help");
    const std::string help = runCli(ScratchFolder(), arguments).out;
    std::istringstream lines(help.substr(help.find("Subcommands:")));
    Names commands;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("  ") && line.find_first_not_of(' ') == 2)
            commands.push_back(line.substr(2, line.find(' ', 2) - 2));
    }
    return commands;
}

TEST(FrozenTests, RunEveryCommand) {
    const std::string tests = textOfFrozenTests();
    Names commands = commandsInHelp({});
    for (const std::string& command : commandsInHelp({"project"})) commands.push_back("project " + command);
    EXPECT_THAT(commands, testing::IsSupersetOf({"check", "project uses"}));
    for (const std::string& command : commands)
        EXPECT_NE(tests.find(concat("\"", command, " ")), std::string::npos) << command;
}

TEST(FrozenTests, NameEveryKeyOfABakedLevel) {
    const std::string test = readFile(sourcePath("tests/release/baked_keys_test.cpp"));
    auto schema = nlohmann::json::parse(readFile(sourcePath("resources/runtimes/baked.schema.json")));
    schema["definitions"].erase("properties");  // the game's own, whose keys are free
    const nlohmann::json values = schema.flatten();
    std::set<std::string> keys;
    for (const auto& value : values.items()) {
        std::istringstream path(value.key());
        bool isKey = false;
        for (std::string step; std::getline(path, step, '/');) {
            if (isKey) keys.insert(step);
            isKey = !isKey && step == "properties";
        }
    }
    EXPECT_THAT(keys, testing::IsSupersetOf({"b2scene_baked", "overridden"}));
    for (const std::string& key : keys) EXPECT_NE(test.find(concat("\"", key, "\":")), std::string::npos) << key;
}

TEST(Release1, NamesEveryProblemCode) {
    const std::string tests = textOfFrozenTests();
    for (int code = 0; !nameOf(ProblemCode{code}).empty(); ++code)
        EXPECT_NE(tests.find(nameOf(ProblemCode{code})), std::string::npos) << nameOf(ProblemCode{code});
}

TEST(Release1, KeysThatOnlyTheEditorUsesKeepTheirMeaning) {
    const Scene level = frozenScene("level.yaml");
    const Body& unseen = level[bodyNamed(level, "unseen")];
    const Body& pinned = level[bodyNamed(level, "pinned")];
    EXPECT_TRUE(unseen.hidden && !unseen.locked);
    EXPECT_TRUE(pinned.locked && !pinned.hidden);
    EXPECT_EQ(frozenScene("matrix.yaml").collision.categories.at(0).color, Color::fromRgb(0xA0B0C0));
}

/// Controls act only in Play, which has no public interface.
TEST(Release1, ControlsKeepTheirMeaning) {
    const auto expectAfterASecond = [](const char* key, const char* name, b2Vec2 velocity, float spin) {
        EditedRun space(frozenScene("controls.yaml"));
        space.run.input(KeyDown{key});
        space.steps(60);
        EXPECT_LT(b2Distance(space.body(name).GetLinearVelocity(), velocity), 1e-3) << key;
        EXPECT_NEAR(space.body(name).GetAngularVelocity(), spin, 1e-3) << key;
    };
    expectAfterASecond("Left", "puck", {-3, 4}, 0);
    expectAfterASecond("Space", "puck", {1.5F, 2.5F}, 0);
    expectAfterASecond("Right", "puck", {0, 0}, 1.75F);
    expectAfterASecond("Up", "puck", {0, 9}, 0);
    expectAfterASecond("Down", "puck", {-11, 0}, 0);
    expectAfterASecond("A", "wheel", {0, 0}, b2_pi);
    expectAfterASecond("7", "slider", {1.25F, 0}, 0);
}

}  // namespace
}  // namespace b2scene::test
