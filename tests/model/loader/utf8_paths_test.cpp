#include <gmock/gmock.h>

#include "model/base/files.h"
#include "tests/model/loader/loading.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

TEST(Utf8Paths, ReachAMatrixAPrefabAndAPictureAndComeBackInMessages) {
    const ScratchFolder scratch;
    const std::filesystem::path folder = scratch.path() / u8"игра";
    create_directories(folder / u8"вещи");
    writeFile(folder / u8"матрица.yaml", "b2scene: 1\ncollision: {categories: [{name: Ящик}]}");
    writeFile(folder / u8"вещи/ящик.yaml", R"(b2scene: 1
collision: ../матрица.yaml
bodies: [{name: тело, fixtures: [{circle: {radius: 1}, category: Ящик}], images: [{file: ящик.png}]}])");
    writeFile(folder / u8"уровень.yaml",
              "b2scene: 2\ncollision: матрица.yaml\ninstances: [{name: один, scene: вещи/ящик.yaml}]");

    Level level = Level::load(folder / u8"уровень.yaml");
    EXPECT_NE(level.body("один/тело"), nullptr);
    EXPECT_EQ(level.prefab().files().size(), 3U);
    EXPECT_THAT(genericUtf8Of(level.images().at(0).info->path), testing::EndsWith("игра/вещи/ящик.png"));
    EXPECT_THAT([&] { Level::load(folder / u8"нет.yaml"); },
                testing::ThrowsMessage<LoadError>(testing::HasSubstr("нет.yaml")));
}

}  // namespace
}  // namespace b2scene::test
