#include "model/geometry/tracing.h"

#include "model/edit/transform.h"
#include "model/geometry/outline.h"
#include "model/geometry/shape_geometry.h"
#include "tests/model/edit/drawing.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

std::vector<Points> tracedFrom(const Names& rows) {
    std::vector<std::uint8_t> alpha;
    for (const char pixel : join(rows, "")) alpha.push_back(pixel == '#' ? 255 : 0);
    return traceOutlines({static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), alpha});
}

TEST(Tracing, ItCanBeCancelled) {
    const std::vector<std::uint8_t> clear(std::size_t{400} * 400);
    const Progress cancels([](double /*share*/) { throw Cancelled(); });
    EXPECT_THROW(traceOutlines({400, 400, clear}, kHalfOpaque, cancels), Cancelled);
    EXPECT_THROW(simplifyTraced(tracedFrom({"##", "##"}), 1, cancels), Cancelled);
}

TEST(Tracing, EachIslandGetsAnOutlineLargestFirstAndHolesAreFilled) {
    const auto outlines = tracedFrom({
        "#..#####",
        "...#...#",
        "...#.#.#",
        "...#...#",
        "...#####",
    });
    ASSERT_EQ(outlines.size(), 2);
    EXPECT_THAT(outlines[0], testing::UnorderedElementsAre(isAt(3, 0), isAt(8, 0), isAt(8, 5), isAt(3, 5)));
    EXPECT_EQ(simplifyTraced(outlines, 1.5).size(), 1);
    EXPECT_TRUE(tracedFrom({"..", ".."}).empty());
}

TEST(Tracing, AnyMaskGivesSimpleOutlinesWithinTheToleranceThatBox2DAccepts) {
    forAll(60, [] {
        Names rows(static_cast<std::size_t>(anyInt(1, 16)), std::string(16, '.'));
        for (std::string& row : rows) std::ranges::generate(row, [] { return oneIn(2) ? '#' : '.'; });
        const double tolerance = anyOf({0.0, 0.5, 1.0, 2.5, 8.0});
        for (const Points& exact : tracedFrom(rows)) {
            const std::vector<Points> kept = simplifyTraced({exact}, tolerance);
            if (kept.empty()) continue;
            EXPECT_FALSE(findCrossing(kept[0])) << join(rows, "\n");
            EXPECT_GT(signedArea(kept[0]) * signedArea(exact), 0);
            for (const Vec2 point : exact) EXPECT_LE(distanceTo(Chain{kept[0], true}, point), tolerance + 1e-9);

            Scene scene;
            commit(scene, edit::addImage(scene, {"a.png", {16, 16}}));
            commit(scene, edit::addTraced(scene, {}, {16, 16}, kept, {BodyType::Dynamic}));
            EXPECT_NO_THROW(Played(scene, 1)) << join(rows, "\n");
        }
    });
}

TEST(Tracing, TheShapeLiesWhereAFlippedAndTurnedImageShowsIt) {
    Scene scene = sceneFrom("images: [{file: a.png, center: [10, 0], angle: 90, size: [4, 2], flip: true}]");
    const auto topLeft = tracedFrom({"#.", ".."});
    const Selection shapes = commit(scene, edit::addTraced(scene, {}, {2, 2}, topLeft, {}));
    EXPECT_THAT(edit::boundsOf(scene, shapes).lower, isAt(9, 0));
    EXPECT_THAT(edit::boundsOf(scene, shapes).upper, isAt(10, 2));
    EXPECT_TRUE(scene.settings.images.empty());
    EXPECT_THAT(edit::boundsOf(scene, {ImageRef{bodyNamed(scene, "sprite1"), 0}}).lower, isAt(9, -2));
}

TEST(AddImage, IsSizedByPixelsPerMetreAndUprightOnATurnedBody) {
    Scene scene = sceneFrom("pixels_per_meter: 32\nbodies: [{name: a, angle: 30}]");
    const Selection image = commit(scene, edit::addImage(scene, {"a.png", {64, 32}, {5, 5}, bodyNamed(scene, "a")}));
    EXPECT_THAT(edit::boundsOf(scene, image).lower, isAt(4, 4.5));
}

}  // namespace
}  // namespace b2scene::test
