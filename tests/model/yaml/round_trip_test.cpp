#include <gmock/gmock.h>

#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/any_scene.h"
#include "tests/support/any_value.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

TEST(RoundTrip, AnySceneSurvivesWritingAndReadingUnchanged) {
    forAll(200, [] {
        const Flavor flavor = anyOf({Flavor::Awkward, Flavor::Awkward, Flavor::Extreme});
        Scene scene = anyScene(flavor);
        while (oneIn(2)) {
            SceneInstance instance = anyInstance(flavor);
            while (oneIn(2))
                instance.overrides.push_back(anyOverride(flavor, static_cast<OverrideKind>(anyInt(0, 3)), anyText()));
            scene.add(std::move(instance));
        }
        const std::string text = writeScene(scene);
        const ReadResult result = readScene(text);
        ASSERT_TRUE(result.scene) << formatProblem(result.errors.front()) << "\n" << text;
        EXPECT_EQ(writeScene(*result.scene), text);
        EXPECT_TRUE(*result.scene == scene) << text;
    });
}

}  // namespace
}  // namespace b2scene::test
