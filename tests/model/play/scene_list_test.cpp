#include "model/play/scene_list.h"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

TEST(SceneList, IsSortedByCategoryAndNameAndHoldsOnlyScenes) {
    const ScratchFolder folder;
    for (const char* name : {"vehicles/car.yaml", "basics/level10.yaml", "basics/Level2.yml", "basics/big_pile.yaml"})
        folder.write(name, "b2scene: 1\n");
    folder.write("basics/compose.yaml", "services: {}\n");
    folder.write("basics/notes.txt", "b2scene: 1\n");
    Names listed;
    for (const ListedScene& scene : scenesBelow(folder.path())) listed.push_back(scene.category + "/" + scene.name);
    EXPECT_EQ(listed, (Names{"Basics/Big pile", "Basics/Level2", "Basics/Level10", "Vehicles/Car"}));
    EXPECT_TRUE(scenesBelow(folder / "missing").empty());
}

TEST(SceneList, GivesScenesTheirOwnNamesAndLeavesOutASharedMatrix) {
    const ScratchFolder folder;
    const std::string matrix = "collision:\n  categories:\n    - name: Hero\n";
    folder.write("a.yaml", "b2scene: 1\r\nname: 'Cave: part 2'  # dark\r\n");
    folder.write("b.yaml", "b2scene: 1\n" + matrix + "bodies:\n  - name: crate\n");
    folder.write("c.yaml", "name: Twin\nb2scene: 1\ncollision: matrix.yaml\n");
    folder.write("d.yaml", "b2scene: 1\nname: Twin");
    folder.write("e.yaml", "b2scene: 1\nname: [broken\n");
    folder.write("matrix.yaml", "# no bodies: only filters\nb2scene: 1\nname: Shared\n" + matrix);
    Names listed;
    for (const ListedScene& scene : scenesIn(folder.path())) listed.push_back(scene.name);
    EXPECT_EQ(listed, (Names{"Cave: part 2", "B", "Twin (c.yaml)", "Twin (d.yaml)", "E"}));
}

TEST(SceneList, PreviousAndNextGoRound) {
    const ScratchFolder folder;
    for (const char* name : {"a.yaml", "b.yaml", "c.yaml"}) folder.write(name, "b2scene: 1\n");
    const SceneList scenes = scenesIn(folder.path());
    EXPECT_EQ(neighbourOf(scenes, folder / "./a.yaml", Neighbour::Next), folder / "b.yaml");
    EXPECT_EQ(neighbourOf(scenes, folder / "c.yaml", Neighbour::Next), folder / "a.yaml");
    EXPECT_EQ(neighbourOf(scenes, folder / "a.yaml", Neighbour::Previous), folder / "c.yaml");
    EXPECT_EQ(neighbourOf(scenes, "", Neighbour::Next), folder / "a.yaml");
    EXPECT_EQ(neighbourOf({}, "", Neighbour::Next), std::nullopt);
}

}  // namespace
}  // namespace b2scene::test
