#include "model/compile/world_load.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/compile/crowding.h"
#include "model/compile/report.h"

namespace b2scene {
namespace {

constexpr std::uint32_t kHarmlessPile = 32;  // shapes, as in a finely traced outline

/// Bounds that give the same value overlap in Box2D's tree: their centres share a cell that is no larger than they are.
std::size_t pileAt(const b2AABB& bounds) {
    const b2Vec2 size = bounds.upperBound - bounds.lowerBound;
    const b2Vec2 center = bounds.GetCenter();
    const float width = std::exp2(std::logb(size.x + 2 * b2_aabbExtension));
    const float height = std::exp2(std::logb(size.y + 2 * b2_aabbExtension));
    const std::array cell{width, height, std::floor(center.x / width), std::floor(center.y / height)};
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(cell.data()), sizeof cell});
}

/// Calls `visit(pile)` for each of the body's entries in Box2D's tree.
template <class Visit>
void forEachPile(const BodyDefinition& body, Visit visit) {
    forEachTreeEntry(body, [&visit](const b2AABB& bounds) { visit(pileAt(bounds)); });
}

bool liesAlike(const BodyDefinition& a, const BodyDefinition& b) {
    return a.enabled == b.enabled && a.position == b.position && a.angle == b.angle &&
           std::ranges::equal(a.fixtures, b.fixtures, {}, &FixtureDefinition::shape, &FixtureDefinition::shape);
}

std::size_t pairsOfNext(std::uint32_t piled) {
    return std::max(piled, kHarmlessPile) - kHarmlessPile;
}

/// Calls `visit(filter)` for those that Box2D's 16 bits cannot express in a world with more categories.
template <class Visit>
void forEachTabledFilter(const BodyDefinition* body, Visit visit) {
    if (!body) return;
    for (const FixtureDefinition& fixture : body->fixtures) {
        const Filter ungrouped{fixture.filter.category, fixture.filter.mask};
        if (ungrouped.usesWideBits() || ungrouped.mask == kPlainBits || ungrouped.category == 0) visit(ungrouped);
    }
}

}  // namespace

void WorldLoad::replace(const BodyDefinition* before, const BodyDefinition* after) {
    forEachTabledFilter(after, [this](const Filter& filter) { ++tabledFilters_[filter]; });
    forEachTabledFilter(before, [this](const Filter& filter) {
        if (--tabledFilters_[filter] == 0) tabledFilters_.erase(filter);
    });
    if (before && after && liesAlike(*before, *after)) return;
    if (after) addToPiles(*after);
    if (before) takeFromPiles(*before);
}

void WorldLoad::check(const Scene& scene, std::span<const std::shared_ptr<const BodyDefinition>> bodies,
                      bool matrixIsWide, Problems& problems) const {
    const auto isWide = [](const auto& entry) { return entry.first.usesWideBits(); };
    if (tabledFilters_.size() > kMostWideFilters && (matrixIsWide || std::ranges::any_of(tabledFilters_, isWide))) {
        Report(scene, SceneRef{}, problems)
            .add(ProblemCode::OverLimit, "bodies",
                 concat("its fixtures have ", tabledFilters_.size(), " different filters that Box2D's 16 bits cannot ",
                        "hold, and the limit is ", kMostWideFilters, "."));
    }
    if (piledPairs_ > kMostPiledPairs) checkPiles(scene, bodies, problems);
}

void WorldLoad::addToPiles(const BodyDefinition& body) {
    forEachPile(body, [this](std::size_t pile) { piledPairs_ += pairsOfNext(piles_.findOrAdd(pile, 0)++); });
}

void WorldLoad::takeFromPiles(const BodyDefinition& body) {
    forEachPile(body, [this](std::size_t pile) {
        const std::uint32_t left = --*piles_.find(pile);
        piledPairs_ -= pairsOfNext(left);
        if (left == 0) piles_.erase(pile);
    });
}

void WorldLoad::checkPiles(const Scene& scene, std::span<const std::shared_ptr<const BodyDefinition>> bodies,
                           Problems& problems) const {
    BodyId first{};
    std::uint32_t highest = 0;
    for (const BodyId id : scene.bodies().ids()) {
        forEachPile(*bodies[static_cast<std::size_t>(id)], [&](std::size_t pile) {
            if (*piles_.find(pile) <= highest) return;
            highest = *piles_.find(pile);
            first = id;
        });
    }
    Report(scene, first, problems)
        .add(ProblemCode::OverLimit, "position",
             concat(highest, " shapes lie on top of each other here. Such piles make more than ", kMostPiledPairs,
                    " overlapping pairs in this scene, which Box2D cannot step. Spread them out."));
}

}  // namespace b2scene
