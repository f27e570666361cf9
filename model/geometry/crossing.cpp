// findCrossing(), by Shamos and Hoey's sweep. An index of bounds would take quadratic time on a star.
#include <algorithm>
#include <numeric>
#include <set>

#include "model/geometry/outline.h"

namespace b2scene {
namespace {

/// Left to right, and upwards along an upright line.
bool sweptBefore(Vec2 a, Vec2 b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

struct SweptEdge {
    Vec2 first;
    Vec2 last;

    /// Whether it lies below the other where the later of the two starts.
    bool operator<(const SweptEdge& other) const {
        if (first == other.first) return turnAt(first, last, other.last) > 0;
        return sweptBefore(first, other.first) ? turnAt(first, last, other.first) > 0
                                               : turnAt(other.first, other.last, first) < 0;
    }
};

/// No two corners are at one place, so edges with an end in common are neighbours, and meet only by folding back.
std::optional<Vec2> contactOf(const SweptEdge& a, const SweptEdge& b) {
    if (a.first == b.last || a.last == b.first) return std::nullopt;
    if (a.first != b.first && a.last != b.last) return meetingPoint(a.first, a.last, b.first, b.last);
    const Vec2 shared = a.first == b.first ? a.first : a.last;
    const Vec2 endA = a.first == b.first ? a.last : a.first;
    const Vec2 endB = a.first == b.first ? b.last : b.first;
    if (turnAt(shared, endA, endB) != 0) return std::nullopt;
    return distance(shared, endA) < distance(shared, endB) ? endA : endB;
}

/// The edges that the sweep has reached and not passed, from the bottom up. Two that meet lie side by side first.
class SweepLine {
public:
    explicit SweepLine(std::size_t edgeCount) : places_(edgeCount) {}

    void add(std::size_t number, const SweptEdge& edge) {
        const auto place = places_[number] = edges_.insert(edge);
        checkWithEdgeBelow(place);
        checkWithEdgeBelow(std::next(place));
    }
    void remove(std::size_t number) { checkWithEdgeBelow(edges_.erase(places_[number])); }

    const std::optional<Vec2>& contact() const { return contact_; }

private:
    using Place = std::multiset<SweptEdge>::const_iterator;

    void checkWithEdgeBelow(Place place) {
        if (!contact_ && place != edges_.begin() && place != edges_.end())
            contact_ = contactOf(*std::prev(place), *place);
    }

    std::multiset<SweptEdge> edges_;
    std::vector<Place> places_;  // by the edge's number
    std::optional<Vec2> contact_;
};

}  // namespace

std::optional<Vec2> findCrossing(Outline outline) {
    const std::size_t count = outline.size();
    if (count <= 3) return std::nullopt;
    const auto placeOf = [outline](std::size_t corner) { return outline[corner]; };
    std::vector<std::size_t> corners(count);
    std::iota(corners.begin(), corners.end(), 0);
    std::ranges::stable_sort(corners, sweptBefore, placeOf);
    if (const auto twin = std::ranges::adjacent_find(corners, {}, placeOf); twin != corners.end())
        return outline[*twin];

    SweepLine line(count);
    for (const std::size_t corner : corners) {
        const Vec2 here = outline[corner];
        const std::size_t previous = (corner + count - 1) % count;
        // An edge has the number of the corner that it leaves.
        const std::array edges{std::pair(previous, outline[previous]),
                               std::pair(corner, outline[(corner + 1) % count])};
        for (const auto& [number, end] : edges) {
            if (sweptBefore(end, here)) line.remove(number);
        }
        for (const auto& [number, end] : edges) {
            if (sweptBefore(here, end)) line.add(number, {here, end});
        }
        if (line.contact()) break;
    }
    return line.contact();
}

}  // namespace b2scene
