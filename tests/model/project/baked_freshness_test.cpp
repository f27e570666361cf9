#include "model/project/baked_freshness.h"

#include "model/base/files.h"
#include "tests/model/project/game.h"

namespace b2scene::test {
namespace {

TEST(BakedFreshness, AnEditCostsOnlyTheBakingOfItsOwnLevel) {
    Game game;
    game.folder.write("matrix.yaml", "b2scene: 2\ncollision: {categories: [{name: A}], engine: love, baked: .}");
    for (const char* name : {"one", "two"}) game.writeLevel(name, {"friction: 1"});
    Tab& tab = game.open("one");
    const project::BakePlan first = project::planBaking(game.library, tab.file());
    project::BakedFreshness freshness;
    EXPECT_EQ(freshness.staleFilesOf(first).size(), 2U);
    for (const auto& job : first.jobs) writeFile(job->file, project::bake(*job));
    EXPECT_THAT(freshness.staleFilesOf(first), testing::IsEmpty());
    const Progress noBaking([](double /*share*/) { throw Cancelled(); });
    EXPECT_NO_THROW(freshness.staleFilesOf(project::replanBaking(game.library, tab.file(), first), noBaking));

    SceneEdit edit(tab.scene());
    edit[BodyId{0}].angle = 10;
    tab.make(edit.finish());
    const project::BakePlan second = project::replanBaking(game.library, tab.file(), first);
    EXPECT_EQ(second.jobs[1], first.jobs[1]);
    EXPECT_THROW(freshness.staleFilesOf(second, noBaking), Cancelled);
    EXPECT_THAT(freshness.staleFilesOf(second), testing::ElementsAre(first.jobs[0]->file));
}

}  // namespace
}  // namespace b2scene::test
