#include "model/compile/crowding.h"

#include <stdexcept>

#include "model/base/overloaded.h"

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

void refuseCrowding(const Blueprint& blueprint) {
    std::size_t entries = 0;
    for (const auto& body : blueprint.bodies())
        forEachTreeEntry(*body, [&entries](const b2AABB& /*bounds*/) { ++entries; });
    if (entries * entries / 2 <= kMostOverlappingPairs) return;

    struct {
        bool QueryCallback(int32 /*proxy*/) { return ++pairs <= kMostOverlappingPairs; }
        std::size_t pairs = 0;
    } counter;
    b2DynamicTree tree;
    for (const auto& body : blueprint.bodies()) {
        forEachTreeEntry(*body, [&](const b2AABB& bounds) {
            tree.Query(&counter, tree.GetFatAABB(tree.CreateProxy(bounds, nullptr)));
            if (--counter.pairs < kMostOverlappingPairs) return;  // less the entry itself
            throw std::length_error(concat("Body ", quote(body->source->name), ": with it, ", kMostOverlappingPairs,
                                           " pairs of shapes overlap, which Box2D cannot step. Spread them out."));
        });
    }
}

}  // namespace b2scene
