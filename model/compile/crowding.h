#pragma once

#include <functional>

#include <box2d/b2_collision.h>

#include "model/base/problem.h"
#include "model/compile/blueprint.h"

namespace b2scene {

constexpr std::size_t kMostOverlappingPairs = 10'000'000;

/// Visits the bounds of each of the body's entries in Box2D's tree: a piece, or a segment of a chain.
void forEachTreeEntry(const BodyDefinition& body, const std::function<void(const b2AABB&)>& visit);

/// An error if so many shapes overlap that Box2D's list of pairs could overflow. Compiling finds only piles of like
/// shapes, since it must keep up with edits.
std::optional<Problem> findCrowding(const Scene& scene, const CompiledScene& compiled);

/// Throws that as std::length_error.
void refuseCrowding(const Blueprint& blueprint);

}  // namespace b2scene
