#include "model/advice/filter_census.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "model/advice/fixture_reasons.h"

namespace b2scene {
namespace {

constexpr std::size_t kMostComparedKinds = 2000;

/// A mask that the matrix gives is answered by design, and one of mostly ones only leaves some out.
bool namesCategories(const Scene& scene, const Matrix& matrix, const Fixture& fixture) {
    const auto preset = matrix.findPreset(fixture.preset);
    const auto& mask =
        fixture.mask || !preset ? fixture.mask : scene.collision.presets[*preset - matrix.categories().size()].mask;
    if (!mask || std::holds_alternative<AllCategories>(*mask)) return false;
    return std::holds_alternative<Names>(*mask) || std::popcount(std::get<Bits>(*mask)) <= kPlainBitCount / 2;
}

}  // namespace

FilterCensus::Kind FilterCensus::kindOf(const BodyDefinition& body, const FixtureDefinition& fixture) {
    return {fixture.filter.category, fixture.filter.mask, body.type, fixture.sensor, fixture.filter.group > 0};
}

std::set<FilterCensus::Kind> FilterCensus::kindsOf(const BodyDefinition* body) {
    std::set<Kind> kinds;
    if (!body) return kinds;
    for (const FixtureDefinition& fixture : body->fixtures) kinds.insert(kindOf(*body, fixture));
    return kinds;
}

bool FilterCensus::Holders::offerAsFirst(RankedId body) {
    if (firsts.size() == 2 && firsts.back() < body) return false;
    firsts.insert(std::ranges::lower_bound(firsts, body), body);
    if (firsts.size() > 2) firsts.pop_back();
    return true;
}

void FilterCensus::replace(const RankedBody& before, const RankedBody& after, std::vector<BodyId>& concerned) {
    const std::set<Kind> old = kindsOf(before.definition.get());
    const std::set<Kind> now = kindsOf(after.definition.get());
    for (const Kind& kind : old) {
        if (now.contains(kind) && before.rank == after.rank) continue;
        Holders& holders = bodies_.at(kind);
        if (std::erase(holders.firsts, before.rankedId()) > 0) holders.lacksFirsts = hasOtherFirsts_ = true;
        if (!now.contains(kind)) holders.all.erase(std::ranges::lower_bound(holders.all, before.definition->id));
        if (holders.all.empty()) bodies_.erase(kind);
    }
    for (const Kind& kind : now) {
        if (old.contains(kind) && before.rank == after.rank) continue;
        Holders& holders = bodies_[kind];
        const BodyId id = after.definition->id;
        if (!old.contains(kind)) holders.all.insert(std::ranges::lower_bound(holders.all, id), id);
        if (!holders.offerAsFirst(after.rankedId())) continue;
        hasOtherFirsts_ = true;
        concerned.push_back(holders.firsts.back().id);
    }
}

void FilterCensus::settle(const Scene& scene, std::vector<BodyId>& concerned) {
    if (!std::exchange(hasOtherFirsts_, false)) return;
    for (auto& [kind, holders] : bodies_) {
        if (std::exchange(holders.lacksFirsts, false)) {
            holders.firsts.clear();
            for (const BodyId id : holders.all) holders.offerAsFirst({scene.bodies().slot(id).rank, id});
        }
        concerned.push_back(holders.firsts.front().id);
        const bool areBlind =
            kind.sensor && kind.type != BodyType::Dynamic && isBlind({kind.category, kind.mask}, kind.type);
        if (std::exchange(holders.areBlind, areBlind) != areBlind)
            std::ranges::copy(holders.all, std::back_inserter(concerned));
    }
}

bool FilterCensus::isBlind(const Filter& sensor, BodyType type) const {
    const bool expectsOne = hasPartner(sensor, BodyType::Kinematic) ||
                            (type == BodyType::Kinematic && hasPartner(sensor, BodyType::Static));
    return expectsOne && !hasPartner(sensor, BodyType::Dynamic);
}

bool FilterCensus::hasPartner(const Filter& filter, BodyType type) const {
    return std::ranges::any_of(bodies_, [&](const auto& entry) {
        const Kind& kind = entry.first;
        return kind.type == type && (!kind.sensor || type == BodyType::Dynamic) &&
               shouldCollide(filter, {kind.category, kind.mask});
    });
}

std::vector<BodyId> FilterCensus::firstBodies() const {
    std::vector<BodyId> firsts;
    for (const auto& [kind, holders] : bodies_) firsts.push_back(holders.firsts.front().id);
    return firsts;
}

const FilterCensus::Kind* FilterCensus::findDeafKind(const Kind& kind, BodyId asker) const {
    const auto couldMeet = [&](const auto& entry) {
        return (kind.type == BodyType::Dynamic || entry.first.type == BodyType::Dynamic) &&
               (entry.second.all.size() > 1 || entry.second.all.front() != asker);
    };
    Bits answered = 0;
    for (const auto& [other, bodies] : bodies_) {
        if ((other.mask & kind.category) != 0 || (kind.alwaysMeetsItsGroup && other.alwaysMeetsItsGroup))
            answered |= other.category;
    }
    const auto deaf = std::ranges::find_if(bodies_, [&](const auto& entry) {
        return (entry.first.category & kind.mask & ~answered) != 0 && entry.first.mask != 0 && couldMeet(entry);
    });
    return deaf == bodies_.end() ? nullptr : &deaf->first;
}

void FilterCensus::warnOfMasks(const BodyDefinition& body, Adviser& adviser) const {
    const Scene& scene = adviser.scene;
    const Matrix& matrix = adviser.compiled.matrix();
    std::set<Kind> told;
    for (FixtureRef ref{body.id}; bodies_.size() <= kMostComparedKinds && scene.contains(ref); ++ref.index) {
        if (!namesCategories(scene, matrix, scene[ref])) continue;
        const Kind kind = kindOf(body, body.fixtures[ref.index]);
        const Kind* deaf =
            kind.category != 0 && bodies_.at(kind).firsts.front().id == body.id && told.insert(kind).second
                ? findDeafKind(kind, body.id)
                : nullptr;
        if (!deaf) continue;
        const std::vector<RankedId>& holders = bodies_.at(*deaf).firsts;
        const BodyDefinition& other = *adviser.compiled.body(holders[holders.front().id == body.id ? 1 : 0].id);
        const auto fixture = std::ranges::find(other.fixtures, *deaf,
                                               [&other](const FixtureDefinition& one) { return kindOf(other, one); });
        const auto inWords = [&matrix](Bits bits) {
            return matrix.namesOf(bits).empty() ? formatBits(bits) : quote(join(matrix.namesOf(bits), " and "));
        };
        const auto mend = [&] {
            const std::vector<Reason> reasons = reasonsOfFixtures(
                scene, matrix, ref, {other.id, static_cast<std::size_t>(fixture - other.fixtures.begin())});
            const auto ofMask = std::ranges::find(reasons, PairRule::Mask, &Reason::rule);
            return ofMask == reasons.end() ? Fixes() : ofMask->fixes;
        };
        adviser.warn(
            ref, ProblemCode::OneSidedMask, scene[ref].mask ? "mask" : "preset",
            concat("its mask names ", inWords(deaf->category & kind.mask), ", but no fixture of that category has ",
                   inWords(kind.category), " in its own mask, so it will never touch ", adviser.nameOf(other.id),
                   ". Each must name the other."),
            mend);
    }
}

bool FilterCensus::mayTouch(const CompiledScene& compiled, const std::array<Side, 2>& sides) const {
    if (bodies_.size() > kMostComparedKinds) return true;
    const Matrix& matrix = compiled.matrix();
    const auto kindsOn = [&](const Side& side) {
        if (const auto* body = std::get_if<BodyId>(&side)) return kindsOf(compiled.body(*body).get());
        const auto* preset = std::get_if<PresetNumber>(&side);
        const Bits bits =
            preset
                ? matrix.filters()[matrix.categories().size() + static_cast<std::size_t>(*preset) - 1].filter.category
                : static_cast<Bits>(std::get<CategoryBit>(side));
        std::set<Kind> kinds;
        for (const auto& entry : bodies_) {
            if ((entry.first.category & bits) != 0) kinds.insert(entry.first);
        }
        return kinds;
    };
    const std::set<Kind> firsts = kindsOn(sides[0]);
    const std::set<Kind> seconds = kindsOn(sides[1]);
    for (const Kind& a : firsts) {
        for (const Kind& b : seconds) {
            const bool passes = shouldCollide({a.category, a.mask}, {b.category, b.mask}) ||
                                (a.alwaysMeetsItsGroup && b.alwaysMeetsItsGroup);
            if (passes && (a.type == BodyType::Dynamic || b.type == BodyType::Dynamic)) return true;
        }
    }
    return firsts.empty() || seconds.empty();
}

}  // namespace b2scene
