#include "model/compile/crowding.h"

#include <numeric>
#include <stdexcept>

#include "model/base/box2d_math.h"
#include "model/base/overloaded.h"
#include "model/geometry/overlap_count.h"

namespace b2scene {

void forEachTreeEntry(const BodyDefinition& body, const std::function<void(const b2AABB&)>& visit) {
    if (!body.def.enabled) return;
    const b2Transform frame(body.def.position, b2Rot(body.def.angle));
    const auto ofShape = [&](const b2Shape& shape) {
        b2AABB bounds;
        shape.ComputeAABB(&bounds, frame, 0);
        if (bounds.IsValid()) visit(bounds);
    };
    const auto ofChain = [&](const ChainPiece& chain) {
        b2EdgeShape edge;
        for (std::size_t end = 1; end < chain.points.size(); ++end) {
            edge.SetTwoSided(chain.points[end - 1], chain.points[end]);
            ofShape(edge);
        }
    };
    for (const FixtureDefinition& fixture : body.fixtures) {
        for (const Piece& piece : fixture.shape->pieces) std::visit(Overloaded{ofShape, ofChain}, piece.shape);
    }
}

std::optional<Problem> findCrowding(std::span<const std::shared_ptr<const BodyDefinition>> bodies) {
    std::vector<Bounds> entries;
    std::vector<const BodyDefinition*> owners;
    for (const auto& body : bodies) {
        forEachTreeEntry(*body, [&](const b2AABB& bounds) {
            entries.push_back(
                Bounds{fromBox2D(bounds.lowerBound), fromBox2D(bounds.upperBound)}.grown(b2_aabbExtension));
            owners.push_back(body.get());
        });
    }
    if (entries.size() * entries.size() / 2 <= kMostOverlappingPairs) return std::nullopt;
    const std::vector<std::size_t> overlaps = countEarlierOverlaps(entries);
    const std::size_t pairs = std::reduce(overlaps.begin(), overlaps.end());
    if (pairs <= kMostOverlappingPairs) return std::nullopt;

    const BodyDefinition& worst =
        *owners[static_cast<std::size_t>(std::ranges::max_element(overlaps) - overlaps.begin())];
    return Problem{
        ProblemCode::OverLimit,
        concat("Body ", quote(worst.source->name), ": around it, shapes start in ", pairs,
               " overlapping pairs, and Box2D cannot step more than ", kMostOverlappingPairs, ". Spread them out."),
        worst.id, "position"};
}

void refuseCrowding(const Blueprint& blueprint) {
    if (const auto problem = findCrowding(blueprint.bodies())) throw std::length_error(problem->message);
}

}  // namespace b2scene
