#include "model/scene/tally.h"

#include <gmock/gmock.h>

#include "model/base/refusal.h"
#include "model/edit/copies.h"
#include "model/scene/limits.h"
#include "model/scene/scene_edit.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;
using testing::Optional;

Body bodyWithChains(std::size_t chains) {
    return {.name = "ground", .fixtures = std::vector(chains, Fixture{.shape = Chain{Points(kMostChainPoints)}})};
}

TEST(Tally, EachTotalCanBeReachedButNotPassed) {
    const auto expectLimit = [](const Body& body, std::size_t copies, const std::string& words) {
        Tally tally;
        EXPECT_EQ(tally.add(body, copies), std::nullopt);
        EXPECT_THAT(tally.add(body), Optional(HasSubstr(words)));
    };
    expectLimit({}, kMostBodies, "500000 bodies");
    expectLimit({.fixtures = std::vector<Fixture>(10)}, kMostFixtures / 10, "1000000 fixtures");
    expectLimit({.images = std::vector<Image>(10)}, kMostImages / 10, "500000 images");
    expectLimit(bodyWithChains(1), kMostPoints / kMostChainPoints, "5000000 points");
    EXPECT_THAT(Tally().add(bodyWithChains(6)), Optional(HasSubstr("A body can have at most 1000000 points")));
}

TEST(Tally, AChangeCountsWhatItAddsAndWhatItTakesAway) {
    Scene scene;
    for (int count = 0; count < 5; ++count) scene.add(bodyWithChains(5));
    EXPECT_EQ(findExcess(scene), std::nullopt);
    const auto adding = [&scene](bool removesOne) {
        SceneEdit edit(scene);
        edit.add(bodyWithChains(1));
        if (removesOne) edit.remove(BodyId{2});
        return Tally(scene).excessAfter(edit.finish());
    };
    EXPECT_THAT(adding(false), Optional(HasSubstr("5000000 points")));
    EXPECT_EQ(adding(true), std::nullopt);
}

TEST(Tally, ARunningCountFollowsAnyEditsAndUndos) {
    forAll(40, [] {
        Scene scene = anyScene(Flavor::Everyday);
        Tally running(scene);
        Change change;
        for (int count = 0; count < 6; ++count) {
            change = oneIn(4) ? inverse(change) : anyRawChange(scene);
            scene.apply(change);
            running.apply(change);
            ASSERT_EQ(running, Tally(scene));
        }
    });
}

TEST(Tally, AnArrayThatIsTooLargeIsRefusedBeforeItIsMade) {
    Scene scene;
    const BodyId ground = scene.add(bodyWithChains(1));
    for (const ItemRef& item : {ItemRef(ground), ItemRef(FixtureRef{ground, 0})}) {
        EXPECT_THAT([&] { edit::repeat(scene, {item}, {.columns = 50'000}); },
                    testing::ThrowsMessage<edit::Refusal>(HasSubstr("points")));
    }
}

TEST(Tally, APropertyWithTheLongestNameOpensAgain) {
    Scene scene;
    scene.settings.properties = {{std::string(kLongestPropertyName, '\1'), true}};
    EXPECT_EQ(readScene(writeScene(scene)).scene, scene);
    scene.settings.properties[0].name += 'x';
    EXPECT_THAT(findExcess(scene), Optional(HasSubstr("250 bytes")));
}

}  // namespace
}  // namespace b2scene::test
