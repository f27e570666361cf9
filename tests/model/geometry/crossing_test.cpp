#include <gtest/gtest.h>

#include "model/geometry/outline.h"
#include "tests/support/any_value.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

bool anyTwoEdgesMeet(const Points& outline) {
    const std::size_t count = outline.size();
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = a + 2; b < count - (a == 0 ? 1 : 0); ++b) {
            if (meetingPoint(outline[a], outline[a + 1], outline[b], outline[(b + 1) % count])) return true;
        }
    }
    return false;
}

int edgesThrough(const Points& outline, Vec2 spot) {
    int edges = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (distance(spot, nearestOnSegment(spot, outline[i], outline[(i + 1) % outline.size()])) < 1e-9) ++edges;
    }
    return edges;
}

// On a coarse grid, edges are often upright, in line, folded back or just touching.
TEST(Crossing, IsFoundExactlyIfTwoEdgesMeet) {
    int simple = 0;
    int crossed = 0;
    forAll(1000, [&] {
        Points outline = anyStar(anyInt(4, 14), 1, 5);
        if (oneIn(3)) std::swap(outline.front(), outline[2]);
        for (Vec2& point : outline) point = {std::round(point.x), std::round(point.y)};

        const std::optional<Vec2> spot = findCrossing(outline);
        EXPECT_EQ(spot.has_value(), anyTwoEdgesMeet(outline));
        EXPECT_TRUE(!spot || edgesThrough(outline, *spot) >= 2);
        ++(spot ? crossed : simple);
    });
    EXPECT_GT(simple, 100);
    EXPECT_GT(crossed, 100);
}

TEST(Crossing, ACornerOnAnUprightEdgeTouchesIt) {
    EXPECT_EQ(findCrossing(Points{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {4, 2}}), (Vec2{4, 2}));
    EXPECT_EQ(findCrossing(Points{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {3.99, 2}}), std::nullopt);
}

}  // namespace
}  // namespace b2scene::test
