#include "model/compile/world_load.h"

#include <gmock/gmock.h>

#include "model/scene/scene_edit.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Scene rowOfBoxes(int count, double gap) {
    Scene scene;
    for (int index = 0; index < count; ++index)
        scene.add(Body{.name = concat("b", index), .position = {index * gap, 0}, .fixtures = {{.shape = Box{{1, 1}}}}});
    return scene;
}

auto isOneError(const std::string& words) {
    return ElementsAre(testing::Field(&Problem::message, HasSubstr(words)));
}

TEST(WorldLoad, APileIsAnErrorUntilItIsSpreadOut) {
    Scene scene = rowOfBoxes(2'100, 0.0001);
    CompiledScene compiled(scene);
    EXPECT_THAT(compiled.errors().all(), isOneError("Body 'b0': 2100 shapes"));

    SceneEdit edit(scene);
    for (const BodyId id : scene.bodies().ids().first(100)) edit[id].position.y = 5;
    const Change change = edit.finish();
    scene.apply(change);
    compiled.update(scene, change);
    EXPECT_TRUE(compiled.errors().empty());
}

TEST(WorldLoad, ShapesOfUnlikeSizesThatAllOverlapAreRefusedBeforeAWorldIsBuilt) {
    Body nest;
    for (int width = 0; width < 16; ++width) {
        for (int height = 0; height < 16; ++height)
            nest.fixtures.push_back({.shape = Box{{std::exp2(width), std::exp2(height)}}});
    }
    Scene scene;
    for (int index = 0; index < 20; ++index) {
        nest.name = concat("b", index);
        scene.add(nest);
    }
    const Blueprint blueprint = blueprintOf(scene);
    EXPECT_THAT([&] { return Simulation(blueprint).stepCount(); },
                testing::ThrowsMessage<std::length_error>(testing::HasSubstr("13104640 overlapping pairs")));
    EXPECT_EQ(Simulation(blueprintOf(rowOfBoxes(6'000, 1))).world().GetBodyCount(), 6'000);
}

TEST(WorldLoad, AChainThatStaysInOnePlaceIsAPileButALongOneIsNot) {
    const auto errorsOfZigzag = [](double advance) {
        Chain chain;
        for (int index = 0; index < 5'000; ++index) chain.points.push_back({index * advance, index % 2 * 0.01});
        Scene scene;
        scene.add(Body{.name = "ground", .fixtures = {{.shape = chain}}});
        return CompiledScene(scene).errors().all();
    };
    EXPECT_THAT(errorsOfZigzag(0), isOneError("Body 'ground': 4999 shapes"));
    EXPECT_THAT(errorsOfZigzag(0.005), ElementsAre());
}

TEST(WorldLoad, AsManyWideFiltersAsTheTableHoldsPlayAndOneMoreIsAnError) {
    Body body{.name = "a", .enabled = false};
    for (Bits index = 1; index <= kMostWideFilters; ++index)
        body.fixtures.push_back({.shape = Circle{1}, .category = index << 16U});
    Scene scene;
    scene.add(body);
    EXPECT_EQ(Played(scene).simulation().built().bodies[0].fixtures.size(), kMostWideFilters);

    scene.add(Body{.name = "b", .fixtures = {{.shape = Circle{1}, .category = Bits{1} << 63U}}});
    EXPECT_THAT(CompiledScene(scene).errors().all(), isOneError("8193 different filters"));
}

}  // namespace
}  // namespace b2scene::test
