#include "model/codegen/schema.h"

#include <gmock/gmock.h>

#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

/// What Python's jsonschema has against the files, a line for each objection.
std::string objectionsTo(const ScratchFolder& folder, const Names& files) {
    folder.write("schema.json", codegen::sceneSchema());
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
