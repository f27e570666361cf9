#include "model/geometry/outline.h"

#include <algorithm>
#include <deque>

#include "model/geometry/bounds.h"

namespace b2scene {
namespace {

/// Box2D's hull search, in floats, can fail to end on points that are nearly in line.
bool inLine(Vec2 a, Vec2 b, Vec2 c) {
    const double longest = std::max({distance(a, b), distance(b, c), distance(c, a)});
    return std::abs(turnAt(a, b, c)) <= longest * std::max(2e-5, 2e-6 * longest);
}

}  // namespace

std::optional<Vec2> meetingPoint(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (!Bounds::between(a, b).overlaps(Bounds::between(c, d))) return std::nullopt;
    const double sideA = turnAt(c, d, a);
    const double sideB = turnAt(c, d, b);
    if (sideA * sideB > 0 || turnAt(a, b, c) * turnAt(a, b, d) > 0) return std::nullopt;
    if (sideA == sideB) return nearestOnSegment(a, c, d);
    return a + (b - a) * (sideA / (sideA - sideB));
}

double signedArea(Outline outline) {
    double twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) twice += turnAt(outline[0], outline[i - 1], outline[i]);
    return twice / 2;
}

double meanEdgeLength(Outline outline) {
    double total = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) total += distance(outline[i], outline[(i + 1) % outline.size()]);
    return total > 0 ? total / static_cast<double>(outline.size()) : 1;
}

bool encloses(Outline outline, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        const bool spans = (from.y > point.y) != (to.y > point.y);
        if (spans && (turnAt(from, to, point) > 0) == (to.y > from.y)) inside = !inside;
    }
    return inside;
}

Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double squared = dot(along, along);
    return squared > 0 ? from + along * std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : from;
}

Points withoutIdlePoints(Outline outline) {
    std::deque<Vec2> kept;
    for (const Vec2 point : outline) {
        if (!kept.empty() && distance(kept.back(), point) < kWeldDistance) continue;
        while (kept.size() >= 2 && inLine(kept[kept.size() - 2], kept.back(), point)) kept.pop_back();
        if (kept.empty() || distance(kept.back(), point) >= kWeldDistance) kept.push_back(point);
    }
    while (kept.size() >= 3) {
        if (distance(kept.back(), kept[0]) < kWeldDistance || inLine(kept[kept.size() - 2], kept.back(), kept[0])) {
            kept.pop_back();
        } else if (inLine(kept.back(), kept[0], kept[1])) {
            kept.pop_front();
        } else {
            break;
        }
    }
    return {kept.begin(), kept.end()};
}

}  // namespace b2scene
