#include "model/geometry/convex_pieces.h"

#include <gmock/gmock.h>

#include "model/compile/box2d_pieces.h"
#include "model/compile/shape_compiler.h"
#include "tests/support/any_value.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::Le;
using testing::SizeIs;

/// The pieces as Box2D holds them, so after its own welding and hull search.
std::vector<b2PolygonShape> piecesInBox2D(const Points& outline) {
    std::vector<b2PolygonShape> shapes;
    for (const Piece& piece : compileShape(Polygon{outline}).pieces)
        shapes.push_back(lowered(std::get<PolygonPiece>(piece.shape)));
    return shapes;
}

double areaInBox2D(const std::vector<b2PolygonShape>& shapes) {
    double area = 0;
    for (const b2PolygonShape& shape : shapes) {
        b2MassData data{};
        shape.ComputeMass(&data, 1);
        area += data.mass;
    }
    return area;
}

/// Upright teeth on a grid, so that many points are in line.
Points anySkyline() {
    Points points;
    const int width = anyInt(1, 15);
    for (int x = 0; x < width; ++x) {
        const double height = anyInt(1, 4);
        points.insert(points.end(), {{x + 0.0, height}, {x + 1.0, height}});
    }
    for (int x = width; x >= 0; --x) points.push_back({x + 0.0, 0});
    return points;
}

/// Scattered points, joined in any order and then untangled, which leaves deep, winding pockets.
Points anyUntangled() {
    Points points(static_cast<std::size_t>(anyInt(3, 25)));
    for (Vec2& point : points) point = {anyNumber(-5, 5), anyNumber(-5, 5)};
    for (bool tangled = true; std::exchange(tangled, false);) {
        for (auto first = points.begin(); first != points.end(); ++first) {
            for (auto last = first + 1; last != points.end(); ++last) {
                const Vec2 before = first == points.begin() ? points.back() : first[-1];
                const Vec2 after = last + 1 == points.end() ? points.front() : last[1];
                const double gain = distance(before, *first) + distance(*last, after) - distance(before, *last) -
                                    distance(*first, after);
                if (before == *last || gain < 1e-9) continue;
                std::reverse(first, last + 1);
                tangled = true;
            }
        }
    }
    return points;
}

Points anySpiky() {
    return anyStar(anyInt(3, 40), 0.5, 5);
}

/// Convex: some or all of the way around a circle.
Points anyArch() {
    Points points = anyStar(anyInt(9, 40), 3, 3);
    points.resize(static_cast<std::size_t>(anyInt(5, static_cast<int>(points.size()))));
    return points;
}

Points anySimpleOutline() {
    Points points = anyOf({anySkyline, anyUntangled, anySpiky, anyArch})();
    const Pose pose = Pose::at({anyNumber(-9, 9), anyNumber(-9, 9)}, anyOf({0.0, anyNumber(0, 360)}));
    for (Vec2& point : points) point = pose.toWorld(point);
    return points;
}

TEST(ConvexPieces, Box2DAcceptsEveryPieceOfAnyOutlineAndTheAreasAddUp) {
    forAll(300, [] {
        const Points outline = anySimpleOutline();
        EXPECT_NEAR(areaInBox2D(piecesInBox2D(outline)), std::abs(signedArea(outline)), 0.01);
    });
}

TEST(ConvexPieces, APointInsideTheOutlineIsInOnePieceAndAPointOutsideInNone) {
    forAll(100, [] {
        const Points outline = anySimpleOutline();
        const std::vector<Points> pieces = splitOutline(outline).pieces;
        for (int sample = 0; sample < 30; ++sample) {
            const Vec2 point = anyOf(outline) + Vec2{anyNumber(-1, 1), anyNumber(-1, 1)};
            EXPECT_EQ(std::ranges::count_if(pieces, [point](const Points& piece) { return encloses(piece, point); }),
                      encloses(outline, point) ? 1 : 0);
        }
    });
}

// A fault here shows as an abort in Box2D.
TEST(ConvexPieces, SliversAndSpecksAreRepairedOrRefused) {
    int repaired = 0;
    forAll(1000, [&] {
        Points outline = oneIn(2) ? anyStar(anyInt(3, 10), 0.9, 1) : anySimpleOutline();
        const double width = std::pow(10, anyNumber(-3, 4));
        const double height = std::pow(10, anyNumber(-5, 0));
        const Pose pose = Pose::at(Vec2{1, 1} * std::pow(10, anyNumber(-2, 5)), anyNumber(0, 360));
        for (Vec2& point : outline) point = pose.toWorld(Vec2{point.x * width, point.y * height});

        const ShapeDefinition shape = compileShape(Polygon{outline});
        EXPECT_NE(shape.pieces.empty(), shape.fault.empty());
        if (areaInBox2D(piecesInBox2D(outline)) > 0) ++repaired;
    });
    EXPECT_GT(repaired, 200);
}

TEST(ConvexPieces, AnOutlineThatBox2DTakesComesBackUnchanged) {
    const Points clockwise{{0, 0}, {0.5, 2}, {3, 2}, {4, -1}};
    EXPECT_THAT(splitOutline(clockwise).pieces, ElementsAre(clockwise));
}

TEST(ConvexPieces, CommonShapesNeedFewPieces) {
    EXPECT_THAT(splitOutline(Points{{0, 0}, {1, 0}, {2, 0}, {2, 2}, {2, 2}, {0, 2}, {0, 0}}).pieces,
                ElementsAre(SizeIs(4)));
    EXPECT_THAT(splitOutline(Points{{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 3}, {0, 3}}).pieces, SizeIs(2));
    EXPECT_THAT(splitOutline(Points{{0, 0}, {5, 0}, {5, 4}, {4, 4}, {4, 1}, {1, 1}, {1, 4}, {0, 4}}).pieces, SizeIs(3));
}

TEST(ConvexPieces, AWheelIsCutIntoFewPiecesOfLikeSize) {
    for (const int corners : {9, 24, 60}) {
        Points wheel;
        for (int corner = 0; corner < corners; ++corner) wheel.push_back(direction(360.0 * corner / corners));
        const std::vector<Points> pieces = splitOutline(wheel).pieces;
        EXPECT_THAT(pieces, SizeIs(std::max(3, corners / 6)));
        for (const Points& piece : pieces)
            EXPECT_NEAR(signedArea(piece) * static_cast<double>(pieces.size()), signedArea(wheel), 1e-5);
    }
}

TEST(ConvexPieces, RollingGroundHasNoSlivers) {
    Points ground{{60, -3}, {0, -3}};
    for (int x = 0; x <= 60; ++x) ground.push_back({x + 0.0, std::sin(x / 3.0)});
    const std::vector<Points> pieces = splitOutline(ground).pieces;
    EXPECT_THAT(pieces, SizeIs(Le(40U)));
    for (const Points& piece : pieces) {
        const double perimeter = meanEdgeLength(piece) * static_cast<double>(piece.size());
        EXPECT_GT(2 * signedArea(piece) / perimeter, 0.02) << "m, about the radius of a circle inside it";
    }
}

TEST(ConvexPieces, PointsAlongASideAreNoCorners) {
    Points comb;
    for (int tooth = 0; tooth < 30; ++tooth) {
        const double x = 2.0 * tooth;
        comb.insert(comb.end(), {{x, 0}, {x, 5}, {x + 1, 5}, {x + 1, 0}});
    }
    comb.front().y = comb.back().y = -1;
    EXPECT_THAT(splitOutline(comb).pieces, SizeIs(Le(33U))) << "one for each tooth, and a few for the back";
    EXPECT_NEAR(areaInBox2D(piecesInBox2D(comb)), 30 * 5 + 59, 0.01);
}

TEST(ConvexPieces, ABowTieIsRefusedWithThePlaceWhereItCrosses) {
    const ConvexPieces split = splitOutline(Points{{0, 0}, {4, 2}, {4, 0}, {0, 2}});
    EXPECT_THAT(split.pieces, SizeIs(0));
    EXPECT_EQ(split.crossing, (Vec2{2, 1}));
}

}  // namespace
}  // namespace b2scene::test
