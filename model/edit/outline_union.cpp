#include "model/edit/outline_union.h"

#include <polyclipping/clipper.hpp>

#include "model/base/refusal.h"
#include "model/geometry/simplification.h"

namespace b2scene::edit {
namespace {

namespace clipper = ClipperLib;

constexpr double kUnitsPerMetre = 10'000;
constexpr double kFarthestCoordinate = 1e9;  // m; well within Clipper's integers
constexpr double kHalfGap = 0.0011;          // m
constexpr double kUnionJitter = 0.0005;      // m; how far rounding moves a point off a slanted edge

clipper::Path toPath(const Points& outline) {
    clipper::Path path;
    for (const Vec2 point : outline) {
        if (!(length(point) < kFarthestCoordinate)) throw Refusal("A shape lies too far out to be merged.");
        path.emplace_back(std::llround(point.x * kUnitsPerMetre), std::llround(point.y * kUnitsPerMetre));
    }
    return path;
}

clipper::Paths grownBy(const clipper::Paths& paths, double metres) {
    constexpr double kMiterLimit = 100;  // keeps corners down to about one degree sharp
    clipper::ClipperOffset offset(kMiterLimit);
    offset.AddPaths(paths, clipper::jtMiter, clipper::etClosedPolygon);
    clipper::Paths grown;
    offset.Execute(grown, metres * kUnitsPerMetre);
    return grown;
}

}  // namespace

std::vector<Points> unionOf(const std::vector<Points>& outlines) {
    clipper::Clipper solids;
    for (const Points& outline : outlines) solids.AddPath(toPath(outline), clipper::ptSubject, true);
    clipper::Paths paths;
    solids.Execute(clipper::ctUnion, paths, clipper::pftPositive);

    std::vector<Points> merged;
    for (const clipper::Path& path : grownBy(grownBy(paths, kHalfGap), -kHalfGap)) {
        Contour contour;
        for (const clipper::IntPoint point : path)
            contour.points.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / kUnitsPerMetre);
        merged.push_back(simplified(contour, kUnionJitter));
    }
    return merged;
}

}  // namespace b2scene::edit
