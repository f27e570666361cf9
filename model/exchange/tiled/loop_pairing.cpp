#include "model/exchange/tiled/loop_pairing.h"

#include "model/geometry/bounds_tree.h"
#include "model/geometry/outline.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene::tiled {
namespace {

bool isHoleLoop(const Fixture& fixture) {
    const auto* chain = std::get_if<Chain>(&fixture.shape);
    return chain && chain->loop && signedArea(chain->points) < 0;
}

/// Grown, so that a straight line has an area too.
Bounds areaOfLoop(const Fixture& fixture) {
    return boundsOf(fixture.shape, {}).grown(0.001);
}

double measureOf(const Bounds& bounds) {
    return std::max(0.0, bounds.size().x) * std::max(0.0, bounds.size().y);
}

/// The share of what either covers that both do.
double likenessOfAreas(const Bounds& a, const Bounds& b) {
    const double shared = measureOf(a.within(b));
    return shared / (measureOf(a) + measureOf(b) - shared);
}

/// From where the old loops lay to where they lie now. Rows that are added to a map, or another origin, shift them all,
/// so it is the shift that the most loops of equal size agree on.
Affine movementOf(const OldLoops& old, std::span<const Fixture> loops) {
    constexpr std::size_t kMostAlike = 8;  // a size that is more common would say little, and take long
    using Rounded = std::pair<std::int64_t, std::int64_t>;
    constexpr double kStep = 0.005;  // m
    const auto rounded = [](Vec2 v) {
        return Rounded(std::llround(v.x / kStep + 0.01), std::llround(v.y / kStep + 0.01));
    };
    const Affine scale = Affine::stretch({old.rescale, old.rescale});
    std::map<Rounded, std::pair<Points, Points>> cornersBySize;
    for (const auto fixture : old.fixtureOfRecord) {
        const Bounds bounds = fixture ? boundsOf(old.fixtures[*fixture].shape, {}).mapped(scale) : Bounds();
        if (fixture && length(bounds.size()) < kLargestLength * 4)
            cornersBySize[rounded(bounds.size())].first.push_back(bounds.lower);
    }
    for (const Fixture& loop : loops) {
        const Bounds bounds = boundsOf(loop.shape, {});
        cornersBySize[rounded(bounds.size())].second.push_back(bounds.lower);
    }
    std::map<Rounded, std::size_t> votes;
    std::size_t staying = 0;
    for (auto& [size, corners] : cornersBySize) {
        auto& [before, after] = corners;
        std::set<Rounded> places;
        std::ranges::transform(before, std::inserter(places, places.end()), rounded);
        staying += static_cast<std::size_t>(
            std::ranges::count_if(after, [&](Vec2 corner) { return places.contains(rounded(corner)); }));
        before.resize(std::min(before.size(), kMostAlike));
        after.resize(std::min(after.size(), kMostAlike));
        for (const Vec2 from : before) {
            for (const Vec2 to : after) ++votes[rounded(to - from)];
        }
    }
    const auto best = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    // One alone may as well be a loop that was painted elsewhere.
    if (best == votes.end() || best->second <= staying || (best->second == 1 && loops.size() > 1)) return scale;
    return scale.then(
        Affine::shift(Vec2{static_cast<double>(best->first.first), static_cast<double>(best->first.second)} * kStep));
}

/// The old loops that the scene still has.
class LoopFinder {
public:
    LoopFinder(const OldLoops& old, const Affine& movement) : old_(old), areas_(old.records.size()) {
        std::map<std::pair<LoopKind, LoopKind>, std::vector<std::size_t>>
            alike;  // by how the map had them and how the scene has
        std::map<LoopKind, std::size_t> totals;
        for (std::size_t record = 0; record < old.records.size(); ++record) {
            const auto fixture = old.fixtureOfRecord[record];
            if (!fixture) continue;
            tree_.place(record, areas_[record] = areaOfLoop(old.fixtures[*fixture]).mapped(movement));
            alike[{kindOfLoop(old.records[record]), kindOfLoop(old.ofFixtures[*fixture])}].push_back(record);
            ++totals[kindOfLoop(old.records[record])];
        }
        for (const auto& [kinds, records] : alike) {
            if (2 * records.size() > totals[kinds.first]) usual_[kinds.first] = records.front();
        }
    }

    /// Of those that overlap the area and that `suits` takes.
    template <class Suits>
    std::optional<std::size_t> mostLike(const Bounds& area, Suits suits) const {
        std::optional<std::size_t> best;
        double likeness = 0.002;  // less is a touch, or a speck within the bounds of a whole level
        tree_.query(area, [&](std::size_t record) {
            const double own = likenessOfAreas(area, areas_[record]);
            const bool isBetter = own > likeness || (best && own == likeness && record < *best);
            if (isBetter && suits(record, old_.fixtures[*old_.fixtureOfRecord[record]]))
                std::tie(best, likeness) = std::pair(record, own);
            return true;
        });
        return best;
    }

    /// One that has the changes that more than half of its kind have.
    std::optional<std::size_t> usualOf(const LoopKind& kind) const {
        const auto found = usual_.find(kind);
        return found == usual_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    const OldLoops& old_;
    std::vector<Bounds> areas_;
    BoundsTree tree_;
    std::map<LoopKind, std::size_t> usual_;
};

}  // namespace

LoopKind kindOfLoop(Digests digests) {
    for (const char* key : {"name", "shape"}) digests.set(key, {});
    return std::move(digests.entries);
}

void pairBy(std::string_view key, std::span<const Digests> items, std::span<const Digests> others,
            Counterparts& found) {
    std::vector<bool> claimed(others.size());
    for (const auto other : found) {
        if (other) claimed[*other] = true;
    }
    std::multimap<Digest, std::size_t> free;
    for (std::size_t index = 0; index < others.size(); ++index) {
        if (const auto value = others[index][key]; value && !claimed[index]) free.emplace(*value, index);
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
        const auto value = found[index] ? std::nullopt : items[index][key];
        const auto match = value ? free.lower_bound(*value) : free.end();
        if (match == free.end() || match->first != *value) continue;
        found[index] = match->second;
        free.erase(match);
    }
}

LoopPairing pairLoops(const OldLoops& old, std::span<const Fixture> loops, std::span<const Digests> ofLoops) {
    LoopPairing pairing{Counterparts(loops.size()), Counterparts(loops.size())};
    if (old.records.empty()) return pairing;
    const Affine movement = movementOf(old, loops);
    pairing.hasMoved = movement.offset != Vec2{} || old.rescale != 1;
    if (!pairing.hasMoved) pairBy("shape", ofLoops, old.records, pairing.same);
    std::set<std::size_t> claimed;
    std::vector<std::pair<double, std::size_t>> changed;
    for (std::size_t index = 0; index < loops.size(); ++index) {
        if (pairing.same[index]) {
            claimed.insert(*pairing.same[index]);
        } else {
            changed.emplace_back(-measureOf(areaOfLoop(loops[index])), index);
        }
    }
    if (changed.empty()) return pairing;

    std::ranges::sort(changed);  // the largest choose first
    const LoopFinder finder(old, movement);
    std::set<LoopKind> kinds;
    std::ranges::transform(ofLoops, std::inserter(kinds, kinds.end()), kindOfLoop);
    for (const auto& [size, index] : changed) {
        const Fixture& loop = loops[index];
        const LoopKind kind = kindOfLoop(ofLoops[index]);
        // One of a kind that the map no longer has was changed into another there.
        const auto isOfKind = [&](std::size_t record, const Fixture& /*fixture*/) {
            const LoopKind before = kindOfLoop(old.records[record]);
            return before == kind || !kinds.contains(before);
        };
        pairing.same[index] = finder.mostLike(areaOfLoop(loop), [&](std::size_t record, const Fixture& fixture) {
            return !claimed.contains(record) && isHoleLoop(fixture) == isHoleLoop(loop) && isOfKind(record, fixture);
        });
        if (pairing.same[index]) {
            claimed.insert(*pairing.same[index]);
            continue;
        }
        const auto neighbour = finder.mostLike(areaOfLoop(loop), isOfKind);
        pairing.model[index] = neighbour ? neighbour : finder.usualOf(kind);
    }
    return pairing;
}

}  // namespace b2scene::tiled
