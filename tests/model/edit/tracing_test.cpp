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

long polygonsOver(const std::vector<Points>& polygons, Vec2 point) {
    return std::ranges::count_if(polygons, [point](const Points& polygon) { return encloses(polygon, point); });
}

Names anyMask() {
    Names rows(static_cast<std::size_t>(anyInt(1, 16)), std::string(16, '.'));
    const int pixelsPerGap = anyInt(2, 6);
    for (std::string& row : rows) std::ranges::generate(row, [=] { return oneIn(pixelsPerGap) ? '.' : '#'; });
    return rows;
}

TEST(Tracing, EachIslandAndEachHoleGetsAnOutlineLargestFirst) {
    const auto outlines = tracedFrom({
        "#..#####",
        "...#...#",
        "...#.#.#",
        "...#...#",
        "...#####",
    });
    std::vector<double> areas;
    areas.reserve(outlines.size());
    for (const Points& outline : outlines) areas.push_back(signedArea(outline));
    ASSERT_THAT(areas, testing::ElementsAre(25, -9, 1, 1));
    EXPECT_THAT(outlines[0], testing::UnorderedElementsAre(isAt(3, 0), isAt(8, 0), isAt(8, 5), isAt(3, 5)));
    EXPECT_EQ(simplifyTraced(outlines, 1.5).size(), 2) << "the two halves of the ring, and no specks";
    EXPECT_TRUE(tracedFrom({"..", ".."}).empty());
}

TEST(Tracing, RingsWithinRingsKeepTheirHolesAndTheirThinWalls) {
    const auto isWall = [](double radius) { return radius < 95 && std::fmod(radius, 30) < 3; };
    const Vec2 middle{100, 100};
    Names rows(200);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < 200; ++x)
            rows[y] += isWall(distance({x + 0.5, 0.5 + 1.0 * static_cast<int>(y)}, middle)) ? '#' : '.';
    }
    const std::vector<Points> polygons = simplifyTraced(tracedFrom(rows), 5);
    for (int degrees = 0; degrees < 360; degrees += 7) {
        std::string met;
        for (double radius = 10; radius < 99; radius += 0.05) {
            const char kind = polygonsOver(polygons, middle + direction(degrees) * radius) > 0 ? '#' : '.';
            if (!met.ends_with(kind)) met += kind;
        }
        EXPECT_EQ(met, ".#.#.#.") << degrees;
    }
}

TEST(Tracing, WithoutAToleranceEachOpaquePixelIsCoveredOnceAndNoOther) {
    forAll(60, [] {
        const Names rows = anyMask();
        const std::vector<Points> polygons = simplifyTraced(tracedFrom(rows), 0);
        for (std::size_t y = 0; y < rows.size(); ++y) {
            for (std::size_t x = 0; x < rows[y].size(); ++x) {
                const Vec2 pixel{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5};
                ASSERT_EQ(polygonsOver(polygons, pixel), rows[y][x] == '#' ? 1 : 0) << join(rows, "\n");
            }
        }
    });
}

TEST(Tracing, AnyMaskGivesSimplePolygonsWithinTheToleranceThatBox2DAccepts) {
    forAll(200, [] {
        const Names rows = anyMask();
        const double tolerance = anyOf({0.0, 0.5, 1.0, 2.5, 8.0});
        const std::vector<Points> exact = tracedFrom(rows);
        const std::vector<Points> polygons = simplifyTraced(exact, tolerance);
        if (polygons.empty()) return;
        for (const Points& polygon : polygons) {
            EXPECT_FALSE(findCrossing(polygon)) << join(rows, "\n");
            EXPECT_GT(signedArea(polygon), 0);
        }
        for (const Vec2 point : exact.front()) {
            const auto isNear = [&](const Points& one) {
                return distanceTo(Chain{one, true}, point) <= tolerance + 1e-9;
            };
            const Vec2 size = Bounds::of(exact.front()).size();
            EXPECT_TRUE(std::max(size.x, size.y) < tolerance || std::ranges::any_of(polygons, isNear));
        }

        Scene scene;
        commit(scene, edit::addImage(scene, {.file = "a.png"}, {edit::ImagePlace()}));
        commit(scene, edit::addTraced(scene, {}, {16, 16}, polygons, {BodyType::Dynamic}));
        EXPECT_NO_THROW(Played(scene, 1)) << join(rows, "\n");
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

TEST(AddImage, IsOnAutoAndUprightOnATurnedBody) {
    Scene scene = sceneFrom("bodies: [{name: a, angle: 90}]");
    commit(scene, edit::addImage(scene, {.file = "a.png"}, {{{5, 0}, bodyNamed(scene, "a")}}));
    EXPECT_THAT(scene[bodyNamed(scene, "a")].images,
                testing::ElementsAre(Image{.file = "a.png", .center = {0, -5}, .angle = -90}));
}

}  // namespace
}  // namespace b2scene::test
