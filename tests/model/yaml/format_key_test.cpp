#include <gmock/gmock.h>

#include "model/yaml/scene_reader.h"
#include "model/yaml/source_text.h"

namespace b2scene::test {
namespace {

TEST(FormatKey, ItIsFoundInEveryTextThatReadsAsAScene) {
    for (const char* text : {"b2scene: 1", "\uFEFFb2scene: 1", "name: a\r\nb2scene: '1'", R"({"name":"a","b2scene":1})",
                             "b2scene: # the format\n  1", "b2scene: &v !!int 1", "!!str b2scene: 1", "&k b2scene: +1",
                             "? b2scene\n: 1", "!<tag:yaml.org,2002:str> b2scene: 1"}) {
        EXPECT_TRUE(readScene(text).scene) << text;
        EXPECT_TRUE(yaml::hasFormatKey(text)) << text;
    }
}

TEST(FormatKey, AFileThatOnlyNamesTheProgramHasNone) {
    for (const char* text :
         {R"({"b2scene": "2.0.0"})", "b2scene:\n  # checks the levels\n  script: b2scene-cli check .",
          "jobs:\n  b2scene: &levels\n    runs-on: any", "run: echo b2scene: 1", "b2scene:"})
        EXPECT_FALSE(yaml::hasFormatKey(text)) << text;
}

}  // namespace
}  // namespace b2scene::test
