#include "model/compile/crowding.h"

#include <numeric>
#include <stdexcept>

#include "model/base/box2d_math.h"
#include "model/base/overloaded.h"
#include "model/compile/box2d_pieces.h"
#include "model/compile/compiled_scene.h"
#include "model/geometry/overlap_count.h"

namespace b2scene {
namespace {

/// `nameAt` gives the name of the body with an index.
std::optional<Problem> crowdingAmong(const std::vector<const BodyDefinition*>& bodies,
                                     const std::function<std::string(std::size_t)>& nameAt) {
    std::vector<Bounds> entries;
    std::vector<std::size_t> owners;
    entries.reserve(2 * bodies.size());
    owners.reserve(2 * bodies.size());
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        forEachTreeEntry(*bodies[index], [&](const b2AABB& bounds) {
            entries.push_back(
                Bounds{fromBox2D(bounds.lowerBound), fromBox2D(bounds.upperBound)}.grown(b2_aabbExtension));
            owners.push_back(index);
        });
    }
    if (haveSurelyFewOverlaps(entries, kMostOverlappingPairs)) return std::nullopt;
    const std::vector<std::size_t> overlaps = countEarlierOverlaps(entries);
    const std::size_t pairs = std::reduce(overlaps.begin(), overlaps.end());
    if (pairs <= kMostOverlappingPairs) return std::nullopt;

    const std::size_t worst = owners[static_cast<std::size_t>(std::ranges::max_element(overlaps) - overlaps.begin())];
    return Problem{
        ProblemCode::OverLimit,
        concat("Body ", quote(nameAt(worst)), ": around it, shapes start in ", pairs,
               " overlapping pairs, and Box2D cannot step more than ", kMostOverlappingPairs, ". Spread them out."),
        bodies[worst]->id, "position"};
}

}  // namespace

void forEachTreeEntry(const BodyDefinition& body, const std::function<void(const b2AABB&)>& visit) {
    if (!body.enabled) return;
    const b2Transform frame = transformOf(body);
    const auto ofShape = [&](const auto& shape) {
        b2AABB bounds;
        lowered(shape).ComputeAABB(&bounds, frame, 0);
        if (bounds.IsValid()) visit(bounds);
    };
    const auto ofChain = [&](const ChainPiece& chain) {
        for (std::size_t end = 1; end < chain.points.size(); ++end)
            ofShape(EdgePiece{chain.points[end - 1], chain.points[end]});
    };
    for (const FixtureDefinition& fixture : body.fixtures) {
        for (const Piece& piece : fixture.shape->pieces) std::visit(Overloaded{ofShape, ofChain}, piece.shape);
    }
}

std::optional<Problem> findCrowding(const Scene& scene, const CompiledScene& compiled) {
    std::vector<const BodyDefinition*> bodies;
    for (const BodyId id : scene.bodies().ids()) bodies.push_back(compiled.body(id).get());
    return crowdingAmong(bodies, [&](std::size_t index) { return scene[bodies[index]->id].name; });
}

void refuseCrowding(const Blueprint& blueprint) {
    std::vector<const BodyDefinition*> bodies;
    for (const Blueprint::Body& body : blueprint.bodies()) bodies.push_back(body.definition.get());
    const auto problem = crowdingAmong(bodies, [&](std::size_t index) { return blueprint.bodies()[index].label.name; });
    if (problem) throw std::length_error(problem->message);
}

}  // namespace b2scene
