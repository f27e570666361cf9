#include <gmock/gmock.h>

#include "model/advice/warnings.h"
#include "model/base/files.h"
#include "model/yaml/scene_file.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

TEST(Examples, EachIsCanonicalDescribedFreeOfProblemsAndKeepsItsBodiesInSight) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("scenes"))) {
        if (entry.path().extension() != ".yaml") continue;
        SCOPED_TRACE(entry.path().string());
        ++count;
        const SceneFile file = openSceneFile(entry.path());
        ASSERT_TRUE(file.content.scene);
        EXPECT_EQ(writeScene(*file.content.scene), readFile(entry.path()));
        const Scene scene = sceneAt(entry.path());
        EXPECT_NE(scene.settings.description, "");
        EXPECT_THAT(readFile(entry.path()), testing::Not(testing::HasSubstr("ignore_warnings")));
        const Warnings warnings(scene, CompiledScene(scene), entry.path().parent_path());
        for (const Problem& warning : warnings.ledger().all()) ADD_FAILURE() << warning.message;

        Played played(scene, 300);
        for (const BuiltBody& built : played.simulation().built().bodies)
            EXPECT_GT(built.body->GetPosition().y, -20) << scene[built.definition->id].name;
    }
    EXPECT_GE(count, 12);
}

}  // namespace
}  // namespace b2scene::test
