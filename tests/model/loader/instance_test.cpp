#include <gmock/gmock.h>

#include "tests/model/loader/loading.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr std::string_view kCart = R"(b2scene: 1
images: [{name: sky, file: ../art/sky.png, center: [1, 0], order: 2}]
bodies:
  - name: cart
    type: dynamic
    position: [2, 0]
    tags: [vehicle]
    fixtures:
      - {capsule: {radius: 0.5, points: [[-1, 0], [1, 0]]}, name: hull, tags: [armour], properties: {strength: 7}}
      - {circle: {radius: 0.2}, tags: [armour]}
    images: [{file: cart.png, center: [0, 1], angle: 90, size: [3, 1], flip: true, opacity: 0.5, tags: [skin]}]
  - {name: wheel, type: dynamic, tags: [vehicle, round], fixtures: [{circle: {radius: 0.5}, name: tyre}]}
joints:
  - {name: axle, type: revolute, body_a: cart, body_b: wheel, tags: [driven]}
)";

TEST(Instance, FindsThingsByNameAndTagAndLeadsBackFromThem) {
    const Level level = Level::loadFromMemory(kCart);
    const Stage& stage = level.stage();
    EXPECT_EQ(level.body("horse"), nullptr);
    EXPECT_THAT(level.bodiesTagged("vehicle"), ElementsAre(level.body("cart"), level.body("wheel")));
    EXPECT_THAT(stage.info(level.body("wheel")).tags(), ElementsAre("vehicle", "round"));
    EXPECT_EQ(stage.instanceOf(level.body("wheel")), level);

    const Pieces hull = level.fixture("cart/hull");
    ASSERT_THAT(hull, SizeIs(3));
    for (b2Fixture* piece : hull) {
        EXPECT_EQ(stage.info(piece).property<int>("strength"), 7);
        EXPECT_EQ(stage.piecesOf(piece), hull);
        EXPECT_EQ(piece->GetUserData().pointer, 0U);
    }
    EXPECT_THAT(level.fixturesTagged("armour"), ElementsAre(hull, level.fixture("cart/1")));
    EXPECT_THAT(level.fixture("tyre"), ElementsAre(level.body("wheel")->GetFixtureList()));
    for (const char* path : {"", "cart", "cart/", "cart/2", "cart/1x", "cart/tyre", "horse/0", "/hull"})
        EXPECT_THAT(level.fixture(path), IsEmpty()) << path;

    EXPECT_THAT(level.jointsTagged("driven"), ElementsAre(level.world().GetJointList()));
    EXPECT_EQ(stage.info(level.joint("axle")).name(), "axle");
    EXPECT_EQ(level.body("cart")->GetUserData().pointer, 0U);

    b2Body* own = addOwnBall(level.world(), {9, 9});
    EXPECT_FALSE(stage.info(own) || stage.info(own->GetFixtureList()) || stage.instanceOf(own));
    EXPECT_THAT(stage.piecesOf(own->GetFixtureList()), ElementsAre(own->GetFixtureList()));
}

TEST(Instance, ListsImagesFromBackToFrontWhereTheyAreNow) {
    b2World world({0, 0});
    Stage stage(world);
    const Instance cart = stage.spawn(Prefab::loadFromMemory(kCart, "game/levels/cart.yaml"), {10, 0}, b2_pi / 2);
    const std::vector<PlacedImage> images = cart.images();
    ASSERT_THAT(images, SizeIs(2));

    EXPECT_EQ(images[0].body, cart.body("cart"));
    EXPECT_LT(b2Distance(images[0].center, {9, 2}), 1e-5);
    EXPECT_FLOAT_EQ(images[0].angle, b2_pi);
    const ImageInfo& skin = *images[0].info;
    EXPECT_TRUE(skin.item.hasTag("skin") && skin.flip && skin.opacity == 0.5F && skin.size == b2Vec2(3, 1));

    EXPECT_EQ(images[1].info->path, "game/art/sky.png");
    EXPECT_TRUE(images[1].body == nullptr && !images[1].info->size);
    EXPECT_LT(b2Distance(images[1].center, {10, 1}), 1e-5);

    stage.destroy(cart.body("cart"));
    EXPECT_THAT(cart.images(), SizeIs(1));
    stage.remove(cart);
    EXPECT_THAT(cart.images(), IsEmpty());
}

TEST(Instance, ThatOutlivesItsLevelFindsNothing) {
    Level level = Level::loadFromMemory(kCart);
    const Instance first = level.stage().instanceOf(level.body("cart"));
    const ItemInfo hull = level.stage().info(level.fixture("hull").at(0));
    level = Level::loadFromMemory("b2scene: 1\nbodies: [{name: next}]");

    EXPECT_TRUE(!first && first.bodies().empty() && first.joints().empty() && first.fixture("hull").empty());
    EXPECT_EQ(hull.name(), "hull");
    EXPECT_EQ(level.body("next"), level.world().GetBodyList());
    EXPECT_TRUE(Instance().bodies().empty() && Instance().images().empty() && !Instance().joint("axle"));
}

}  // namespace
}  // namespace b2scene::test
