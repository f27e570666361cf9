#include "model/geometry/overlap_count.h"

#include <numeric>

#include <gmock/gmock.h>

#include "tests/support/property.h"

namespace b2scene::test {
namespace {

TEST(OverlapCount, CountsEachPairOnce) {
    forAll(100, [] {
        const auto anyCorner = [] { return Vec2{1.0 * anyInt(0, 12), 1.0 * anyInt(0, 12)}; };
        std::vector<Bounds> boxes;
        std::size_t pairs = 0;
        for (int count = anyInt(0, 30); count > 0; --count) {
            const Bounds box = Bounds::between(anyCorner(), anyCorner());
            for (const Bounds& earlier : boxes) pairs += earlier.overlaps(box) ? 1U : 0U;
            boxes.push_back(box);
        }
        const std::vector<std::size_t> counts = countEarlierOverlaps(boxes);
        EXPECT_EQ(std::reduce(counts.begin(), counts.end()), pairs);
        EXPECT_TRUE(pairs == 0 || !haveSurelyFewOverlaps(boxes, pairs - 1));
    });
}

TEST(OverlapCount, BoxesThatAreSpreadOutPassTheQuickTest) {
    std::vector<Bounds> boxes;
    for (int row = 0; row < 100; ++row) {
        for (int column = 0; column < 100; ++column) boxes.push_back(Bounds::around({2.0 * column, 3.0 * row}, 0.5));
    }
    EXPECT_TRUE(haveSurelyFewOverlaps(boxes, 10 * boxes.size()));
}

}  // namespace
}  // namespace b2scene::test
