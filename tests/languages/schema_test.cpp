#include "model/codegen/schema.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/base/files.h"
#include "model/engines/runtimes.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

/// What Python's jsonschema has against the files, a line for each objection.
std::string objectionsTo(const ScratchFolder& folder, const Names& files,
                         const std::string& schema = codegen::sceneSchema()) {
    folder.write("schema.json", schema);
    folder.write("validate.py", R"(
import json, pathlib, sys
import jsonschema, ruamel.yaml
schema = json.load(open("schema.json", encoding="utf-8"))
jsonschema.Draft7Validator.check_schema(schema)
for name in sys.argv[1:]:
    for error in jsonschema.Draft7Validator(schema).iter_errors(ruamel.yaml.YAML(typ="safe").load(pathlib.Path(name))):
        print(name, error.json_path, error.message)
)");
    // Debian's, which has Debian's modules; another may come first on the path.
    Names command{"/usr/bin/python3", "validate.py"};
    command.insert(command.end(), files.begin(), files.end());
    const Outcome outcome = folder.run(command);
    if (outcome.status != 0) throw std::runtime_error(outcome.err);
    return outcome.out;
}

TEST(Schema, ARealValidatorAcceptsEveryExample) {
    Names files;
    for (const char* folder : {"scenes", "tests/game/levels"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(folder))) {
            if (entry.path().extension() == ".yaml") files.push_back(entry.path().string());
        }
    }
    ASSERT_GE(files.size(), 12U);
    EXPECT_EQ(objectionsTo(ScratchFolder(), files), "");
}

TEST(Schema, OfABakedLevelFitsEveryExampleAndListsEveryKey) {
    const ScratchFolder folder;
    Names files;
    for (const std::string name : {"scenes/joints/gallery", "scenes/platformer/level2", "scenes/images/traced_sprite",
                                   "scenes/vehicles/car", "tests/languages/runtimes/yard"}) {
        files.push_back(concat(files.size(), ".json"));
        ASSERT_EQ(folder.run({B2SCENE_CLI, "bake", sourcePath(name + ".yaml").string(), "-o", files.back()}).status, 0)
            << name;
    }
    const std::string schema(engines::bakedSchema());
    EXPECT_EQ(objectionsTo(folder, files, schema), "");

    const std::string page = readFile(sourcePath("docs/baked-levels.md"));
    std::set<std::string> keys;
    const std::function<void(const nlohmann::json&)> gather = [&](const nlohmann::json& tree) {
        for (const auto& entry : tree.items()) {
            if (tree.is_object()) keys.insert(entry.key());
            if (entry.value().is_structured() && entry.key() != "properties") gather(entry.value());
        }
    };
    for (const std::string& file : files) gather(nlohmann::json::parse(folder.read(file)));
    for (const std::string& key : keys) {
        EXPECT_THAT(schema, testing::HasSubstr(concat("\"", key, "\":")));
        EXPECT_NE(page.find(concat("`", key, "`")), std::string::npos) << key;
    }

    std::string level = folder.read(files.front());
    folder.write("wrong.json", level.replace(level.find("\"friction\":"), 2, "\"_"));
    EXPECT_THAT(objectionsTo(folder, {"wrong.json"}, schema), testing::HasSubstr("'friction' is a required"));
}

TEST(Schema, ARealValidatorRejectsEachKindOfMistakeByName) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"bodys: []", "'bodys'"},
        {"world: {gravty: [0, 1]}", "'gravty'"},
        {"collision: {categories: [{name: A, bit: 64}]}", "maximum of 63"},
        {"bodies: [{type: dinamic}]", "'dinamic'"},
        {"bodies: [{position: [1, 2, 3]}]", "too long"},
        {"bodies: [{fixtures: [{circle: {radius: 1}, fricton: 1}]}]", "'fricton'"},
        {"bodies: [{fixtures: [{box: {center: [0, 0]}}]}]", "'size' is a required"},
        {"bodies: [{fixtures: [{density: 1}]}]", "fixtures[0]"},
        {"joints: [{type: weld, body_a: a, body_b: b, motor_speed: 1}]", "'motor_speed'"},
        {"properties: {tint: {colour: '#fff'}}", "properties.tint"},
    };
    const ScratchFolder folder;
    Names files;
    for (const auto& [yaml, word] : mistakes)
        files.push_back(folder.write(concat(files.size(), ".yaml"), "b2scene: 1\n" + yaml).string());
    const std::string objections = objectionsTo(folder, files);
    for (const auto& [yaml, word] : mistakes) EXPECT_THAT(objections, testing::HasSubstr(word)) << yaml;
}

}  // namespace
}  // namespace b2scene::test
