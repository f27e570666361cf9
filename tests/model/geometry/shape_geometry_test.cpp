#include "model/geometry/shape_geometry.h"

#include <gmock/gmock.h>

#include "model/geometry/bounds_tree.h"

namespace b2scene::test {
namespace {

TEST(ShapeGeometry, BoundsFollowTheBodyAndTheShapesOwnAngle) {
    const Bounds bounds = boundsOf(Box{{4, 2}, {1, 0}, 90}, Pose::at({10, 0}, 90));
    EXPECT_NEAR(distance(bounds.lower, {8, 0}), 0, 1e-9);
    EXPECT_NEAR(distance(bounds.upper, {12, 2}), 0, 1e-9);
    EXPECT_EQ(boundsOf(Capsule{1, {{{0, 0}, {0, 3}}}}, {}).size(), (Vec2{2, 5}));
}

TEST(ShapeGeometry, ASolidShapeHasAnInsideAndALoopHasNone) {
    const Points square{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
    EXPECT_EQ(distanceTo(Polygon{square}, {1, 2}), 0);
    EXPECT_EQ(distanceTo(Chain{square, true}, {1, 2}), 1);
    EXPECT_EQ(distanceTo(Chain{square, false}, {1, 2}), 2);
    EXPECT_EQ(distanceTo(Circle{1, {1, 0}}, {4, 0}), 2);
}

TEST(BoundsTree, FindsEntriesWhereTheyAreNow) {
    BoundsTree tree;
    for (std::size_t key = 0; key < 3; ++key) tree.place(key, Bounds::around({0, 0}, 1));
    tree.place(1, Bounds::around({1e300, 0}, 1));
    tree.remove(2);
    std::vector<std::size_t> found;
    tree.query(Bounds::around({0, 0}), [&](std::size_t key) {
        found.push_back(key);
        return true;
    });
    EXPECT_THAT(found, testing::ElementsAre(0));
}

}  // namespace
}  // namespace b2scene::test
