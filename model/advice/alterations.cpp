#include "model/advice/alterations.h"

#include <algorithm>
#include <utility>

namespace b2scene {
namespace {

/// Calls `visit(before, after)` for each element of two lists in order, with a null for one that has come or gone. It
/// takes linear time, and pairs all that are the same if elements were only added, only removed or only changed.
template <class Element, class Same, class Visit>
void alignLists(const std::vector<Element>& before, const std::vector<Element>& after, Same same, Visit visit) {
    const auto sameEnd = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend(), same);
    auto old = before.begin();
    auto now = after.begin();
    while (old != before.end() || now != after.end()) {
        const auto oldLeft = sameEnd.first.base() - old;
        const auto nowLeft = sameEnd.second.base() - now;
        const bool isPair = oldLeft == nowLeft || (oldLeft > 0 && nowLeft > 0 && same(*old, *now));
        visit(isPair || oldLeft > nowLeft ? &*old++ : nullptr, isPair || nowLeft > oldLeft ? &*now++ : nullptr);
    }
}

/// Adds strips that hold every place at which only one of the two is.
void addRims(const Bounds& a, const Bounds& b, std::vector<Bounds>& areas) {
    const Bounds both = Bounds(a).include(b);
    for (const auto corner : {&Bounds::lower, &Bounds::upper}) {
        const Vec2 from = a.*corner;
        const Vec2 to = b.*corner;
        if (from.x != to.x) areas.push_back(Bounds::between({from.x, both.lower.y}, {to.x, both.upper.y}));
        if (from.y != to.y) areas.push_back(Bounds::between({both.lower.x, from.y}, {both.upper.x, to.y}));
    }
}

struct SolidPiece {
    std::size_t index = 0;  // of the fixture
    const FixtureDefinition* fixture = nullptr;
    const Piece* piece = nullptr;
};

std::vector<SolidPiece> solidPiecesOf(const BodyDefinition& body) {
    std::vector<SolidPiece> pieces;
    forEachSolidPiece(body, [&](std::size_t fixture, std::size_t piece) {
        pieces.push_back({fixture, &body.fixtures[fixture], &body.fixtures[fixture].shape->pieces[piece]});
    });
    return pieces;
}

bool meetTheSame(const SolidPiece& a, const SolidPiece& b) {
    return a.fixture->filter == b.fixture->filter && a.fixture->oneWay == b.fixture->oneWay;
}

bool bounceTheSame(const SolidPiece& a, const SolidPiece& b) {
    return a.fixture->restitution == b.fixture->restitution &&
           a.fixture->restitutionThreshold == b.fixture->restitutionThreshold;
}

bool areSamePiece(const SolidPiece& a, const SolidPiece& b) {
    return meetTheSame(a, b) && bounceTheSame(a, b) && (a.piece == b.piece || a.piece->shape == b.piece->shape);
}

/// In all that an encounter asks of the other body, besides its pose and its fixtures.
bool takeHitsTheSame(const RankedBody& before, const RankedBody& after) {
    const BodyDefinition& a = *before.definition;
    const BodyDefinition& b = *after.definition;
    return before.rank == after.rank && a.linearVelocity == b.linearVelocity && a.bullet == b.bullet &&
           !a.path == !b.path && (a.type != BodyType::Dynamic || widthOf(a) == widthOf(b));
}

/// For a body that has kept its type and its pose.
class PieceComparer {
public:
    /// `loopAreas` has the body's loops from both before and after.
    PieceComparer(const RankedBody& before, const RankedBody& after, const std::multiset<double>& loopAreas,
                  Alteration& found)
        : pose_(poseOf(*after.definition)),
          hitsAreTheSame_(takeHitsTheSame(before, after)),
          loopAreas_(loopAreas),
          found_(found) {}

    void operator()(const SolidPiece* old, const SolidPiece* now) {
        if (old && now) {
            if (old->index != now->index && !found_.firstRenumbered) found_.firstRenumbered = old->index;
            if ((hitsAreTheSame_ && areSamePiece(*old, *now)) || compareChains(*old, *now)) return;
        }
        for (const SolidPiece* some : {old, now}) {
            if (some) found_.areas.push_back(boundsOfPiece(*some->piece));
        }
    }

private:
    Bounds boundsOfPiece(const Piece& piece) const {
        Bounds bounds;
        for (std::size_t segment = 0; segment < segmentCountOf(piece); ++segment)
            bounds.include(Convex::of(piece, segment, pose_).bounds());
        return bounds;
    }

    /// Whether the loop may have become the innermost of several somewhere, or ceased to be.
    bool passesAnotherLoop(double oldArea, double newArea) const {
        auto area = loopAreas_.lower_bound(std::min(oldArea, newArea));
        std::advance(area, 2);  // two of those between are its own
        return area != loopAreas_.end() && *area <= std::max(oldArea, newArea);
    }

    /// Adds what each segment sweeps as one chain turns into the other, since only there can the inside of a loop
    /// change. Returns false if that does not tell the whole difference.
    bool compareChains(const SolidPiece& old, const SolidPiece& now) {
        const auto* a = std::get_if<ChainPiece>(&old.piece->shape);
        const auto* b = std::get_if<ChainPiece>(&now.piece->shape);
        if (!a || !b || a->loop != b->loop || !meetTheSame(old, now) ||
            (a->loop && passesAnotherLoop(*loopAreaOf(*old.piece), *loopAreaOf(*now.piece))))
            return false;
        const Bounds oldBounds = boundsOfPiece(*old.piece);
        const Bounds newBounds = boundsOfPiece(*now.piece);
        addRims(oldBounds, newBounds, found_.areas);
        // Each segment counts towards the limit of the rays from below it.
        const bool mayPassLimit = a->loop && std::max(a->points.size(), b->points.size()) > kMostAlongRay;
        const bool isFeltOtherwise = !hitsAreTheSame_ || !bounceTheSame(old, now);

        // A point that one chain lacks is taken to lie on the one before it.
        using Twins = std::array<Vec2f, 2>;
        Twins last = a->loop ? Twins{a->points.back(), b->points.back()} : Twins{a->points.front(), b->points.front()};
        alignLists(a->points, b->points, std::equal_to(), [&](const Vec2f* oldPoint, const Vec2f* newPoint) {
            const Twins next{oldPoint ? *oldPoint : last[0], newPoint ? *newPoint : last[1]};
            const Twins from = std::exchange(last, next);
            const bool hasMoved = from[0] != from[1] || next[0] != next[1];
            if (!hasMoved && !isFeltOtherwise) return;
            Bounds& swept = found_.areas.emplace_back();
            for (const Vec2f point : {from[0], from[1], next[0], next[1]}) swept.include(pose_.toWorld(toVec2(point)));
            if (hasMoved && mayPassLimit) swept.lower.y = std::min(oldBounds.lower.y, newBounds.lower.y);
        });
        return true;
    }

    Pose pose_;
    bool hitsAreTheSame_;
    const std::multiset<double>& loopAreas_;
    Alteration& found_;
};

template <class Visit>
void forEachLoopArea(const RankedBody& ranked, Visit visit) {
    if (!ranked.definition) return;
    forEachSolidPiece(*ranked.definition, [&](std::size_t fixture, std::size_t piece) {
        if (const auto area = loopAreaOf(ranked.definition->fixtures[fixture].shape->pieces[piece])) visit(*area);
    });
}

}  // namespace

Alteration AlterationFinder::compare(const MappedBody& before, const MappedBody& after) {
    const BodyDefinition* old = before.body.definition.get();
    const BodyDefinition* now = after.body.definition.get();
    Alteration found;
    learn(after.body);
    if (old && now && old->type == now->type && old->position == now->position && old->angle == now->angle) {
        addRims(before.reach, after.reach, found.areas);  // where it counts towards a crowd
        alignLists(solidPiecesOf(*old), solidPiecesOf(*now), areSamePiece,
                   PieceComparer(before.body, after.body, loopAreas_, found));
    } else {
        if (old) found.areas.push_back(before.reach);
        if (now) found.areas.push_back(after.reach);
    }
    forget(before.body);
    return found;
}

void AlterationFinder::skip(const MappedBody& before, const MappedBody& after) {
    learn(after.body);
    forget(before.body);
}

void AlterationFinder::learn(const RankedBody& body) {
    forEachLoopArea(body, [this](double area) { loopAreas_.insert(area); });
}

void AlterationFinder::forget(const RankedBody& body) {
    forEachLoopArea(body, [this](double area) { loopAreas_.erase(loopAreas_.lower_bound(area)); });
}

}  // namespace b2scene
