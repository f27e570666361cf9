#include <sstream>

#include <gmock/gmock.h>

#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

// Each prints the file `in.yaml` again. Debian's Python has Debian's modules; another may come first on the path.
Names inPython(const std::string& statement) {
    return {"/usr/bin/python3", "-X", "utf8", "-c",
            "import json, sys, yaml, ruamel.yaml as r\ntext = open('in.yaml').read()\n" + statement};
}

Names inNode(const std::string& expression) {
    return {"env", "NODE_PATH=/usr/share/nodejs", "node", "-e",
            "const yaml = require('js-yaml'), scene = yaml.load(require('fs').readFileSync('in.yaml', 'utf8'));"
            "console.log(" +
                expression + ")"};
}

/// Scripts drop comments.
std::string uncommentedText(const Scene& scene) {
    std::string kept;
    std::istringstream lines(writeScene(scene));
    for (std::string line; std::getline(lines, line);) {
        if (line.find('#') != line.find_first_not_of(' ')) kept += line + "\n";
    }
    return kept;
}

void expectToSurvive(const Scene& scene, const Names& script) {
    const ScratchFolder folder;
    folder.write("in.yaml", writeScene(scene));
    const Outcome dumped = folder.run(script);
    ASSERT_EQ(dumped.status, 0) << script.back() << "\n" << dumped.err;
    const ReadResult read = readScene(dumped.out);
    ASSERT_TRUE(read.scene) << script.back() << "\n" << formatProblem(read.errors.front()) << "\n" << dumped.out;
    EXPECT_EQ(uncommentedText(*read.scene), uncommentedText(scene)) << script.back();
}

TEST(Scripts, ASceneMeansTheSameAfterEachHasLoadedAndDumpedIt) {
    const Scene scene = sceneFrom(R"(
name: "Rocket \U0001F680 \\ud83d \\N"
description: "Attention\u00A0! \u0085 \u009F \u2028 \u2029 \uFEFF \e \0 \t and a line that is long enough to be folded by every one of them"
properties: {huge: 2.5e+30, text: 'C:\New\_x', tiny: 0.0000001}
collision:
  categories: [{name: All, bit: 0}, {name: all, bit: 1}, {name: "no", bit: 2}]
  presets: [{name: Ghost, category: All, mask: [All]}]
bodies:
  - position: [0.0000001, 2]
    fixtures:
      - {circle: {radius: 1}, mask: all}
      - {circle: {radius: 1}, mask: [all]}
      - {circle: {radius: 1}, mask: [All], category: "no"}
)");
    for (const Names& script : {
             inPython("print(yaml.safe_dump(yaml.safe_load(text)))"),
             inPython("print(yaml.safe_dump(yaml.safe_load(text), default_flow_style=True, version=(1, 1), "
                      "explicit_end=True))"),
             inPython("r.YAML().dump(r.YAML().load(text), sys.stdout)"),
             inPython("print(json.dumps(yaml.safe_load(text), indent='\\t'))"),
             inNode("yaml.dump(scene)"),
             inNode("JSON.stringify(scene)"),
         })
        expectToSurvive(scene, script);
}

TEST(Scripts, PyYamlReadsAnySceneAsItWasMeant) {
    forAll(25, [] { expectToSurvive(anyScene(Flavor::Awkward), inPython("print(json.dumps(yaml.safe_load(text)))")); });
}

}  // namespace
}  // namespace b2scene::test
