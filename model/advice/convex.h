#pragma once

#include <array>
#include <optional>
#include <span>

#include "model/compile/definitions.h"
#include "model/geometry/bounds.h"

// The little geometry that warnings need. Box2D's own counts its calls in globals, and warnings run on any thread.
namespace b2scene {

/// A piece, or one segment of a chain, where it is in the world.
struct Convex {
    enum class Kind { Circle, Polygon, Edge, OpenChain, Loop };

    Kind kind = Kind::Circle;
    std::array<Vec2, 8> corners;  // counter-clockwise; a circle has its centre
    std::size_t count = 0;
    double radius = 0;  // m; of a circle

    /// `segment` is 0 unless the piece is a chain.
    static Convex of(const Piece& piece, std::size_t segment, const Pose& pose);

    std::span<const Vec2> points() const { return std::span(corners).first(count); }
    Bounds bounds() const { return Bounds::of(points()).grown(radius); }
    bool isLine() const { return count == 2; }
    /// Whether something that comes from there meets a solid side.
    bool isSolidFrom(Vec2 point) const {
        return kind < Kind::OpenChain || cross(corners[1] - corners[0], point - corners[0]) < 0;
    }
    /// The outward normal of the side that starts at a corner.
    Vec2 normalAt(std::size_t corner) const {
        return -leftOf(normalized(corners[(corner + 1) % count] - corners[corner]));
    }
    /// The greatest dot product of one of its points with a direction.
    double reachAlong(Vec2 direction) const;
};

std::size_t segmentCountOf(const Piece& piece);

/// In m², for either winding. Nothing unless the piece is a chain loop.
std::optional<double> loopAreaOf(const Piece& piece);

/// The shortest way on which `a` leaves `b`. Nothing if they are apart.
std::optional<Vec2> wayOut(const Convex& a, const Convex& b);

/// Where a ray goes in and out, in metres along it.
struct Crossing {
    double entry = 0;
    double exit = 0;
    Vec2 normal;  // at the entry
};

/// Nothing if it misses, or starts inside. The direction has unit length.
std::optional<Crossing> castRay(Vec2 origin, Vec2 direction, const Convex& shape);

}  // namespace b2scene
