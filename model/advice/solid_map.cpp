#include "model/advice/solid_map.h"

#include <algorithm>
#include <utility>

namespace b2scene {
namespace {

const Piece& pieceAt(const BodyDefinition& body, std::size_t fixture, std::size_t piece) {
    return body.fixtures[fixture].shape->pieces[piece];
}

bool hasFewSolids(const BodyDefinition& body) {
    constexpr std::size_t kFew = 16;
    if (body.fixtures.size() > kFew) return false;
    std::size_t count = 0;
    for (const FixtureDefinition& fixture : body.fixtures) {
        for (const Piece& piece : fixture.shape->pieces) {
            count += segmentCountOf(piece);
            if (count > kFew) return false;
        }
    }
    return true;
}

bool hasSolidLoop(const BodyDefinition& body) {
    bool found = false;
    forEachSolidPiece(body, [&](auto... indexes) { found = found || loopAreaOf(pieceAt(body, indexes...)); });
    return found;
}

bool haveSameSolids(const BodyDefinition& a, const BodyDefinition& b) {
    const auto solidityOf = [](const FixtureDefinition& fixture) { return std::tie(fixture.shape, fixture.sensor); };
    return a.position == b.position && a.angle == b.angle &&
           std::ranges::equal(a.fixtures, b.fixtures, {}, solidityOf, solidityOf);
}

int windingAround(Vec2 point, const Piece& loop, const Pose& pose, const StretchTree& segments) {
    const Bounds ray{point, {point.x, Bounds::kInfinity}};
    std::size_t count = 0;
    int winding = 0;
    const bool isKnown = segments.query(ray, [&](std::size_t segment) {
        const Convex line = Convex::of(loop, segment, pose);
        if (!line.bounds().overlaps(ray)) return true;
        const Vec2 from = line.corners[0];
        const Vec2 to = line.corners[1];
        if ((from.x <= point.x) != (to.x <= point.x) &&
            from.y + (to.y - from.y) * (point.x - from.x) / (to.x - from.x) > point.y)
            winding += to.x < from.x ? 1 : -1;
        return ++count <= kMostAlongRay;
    });
    return isKnown ? winding : 0;
}

}  // namespace

void forEachSolid(const BodyDefinition& body, const std::function<void(const Solid&)>& visit) {
    forEachSolidPiece(body, [&, pose = poseOf(body)](std::size_t fixture, std::size_t index) {
        const Piece& piece = pieceAt(body, fixture, index);
        for (std::size_t segment = 0; segment < segmentCountOf(piece); ++segment)
            visit({&body, fixture, Convex::of(piece, segment, pose)});
    });
}

double widthOf(const BodyDefinition& body) {
    Bounds bounds;
    forEachSolidPiece(body,
                      [&](auto... indexes) { bounds.include(Convex::of(pieceAt(body, indexes...), 0, {}).bounds()); });
    return std::min(bounds.size().x, bounds.size().y);
}

void SolidMap::place(BodyId id, RankedBody body, const Bounds& reach) {
    const auto key = static_cast<std::size_t>(id);
    const Entry old = std::exchange(entries_[key], {std::move(body), toVec2f(reach.lower), toVec2f(reach.upper)});
    const BodyDefinition* before = old.body.definition.get();
    const BodyDefinition* after = this->body(id);
    if (!before && !after) return;
    if (!before || !after || !haveSameSolids(*before, *after)) parts_.erase(id);
    const bool staysInTree = before && after && &trees_->of(*before) == &trees_->of(*after);
    if (staysInTree && old.lower == entries_[key].lower && old.upper == entries_[key].upper) return;
    const auto enter = [this](const BodyDefinition* some) {
        if (some) trees_->of(*some).place(static_cast<std::size_t>(some->id), reachOf(some->id));
    };
    if (trees_.use_count() == 1) {
        if (before && !staysInTree) trees_->of(*before).remove(key);
        return enter(after);
    }
    trees_ = std::make_shared<Trees>();
    for (const Entry& entry : entries_) enter(entry.body.definition.get());
}

Bounds SolidMap::reachOf(BodyId id) const {
    if (!body(id)) return {};
    const Entry& entry = entries_[static_cast<std::size_t>(id)];
    return {toVec2(entry.lower), toVec2(entry.upper)};
}

double SolidMap::widthOf(BodyId id) const {
    return hasFewSolids(*body(id)) ? b2scene::widthOf(*body(id)) : partsOf(*body(id)).width;
}

std::optional<std::vector<BodyId>> SolidMap::bodiesReaching(const Bounds& area, Among among, std::size_t most) const {
    std::vector<BodyId> found;
    const auto offer = [&](std::size_t key) {
        if (reachOf(static_cast<BodyId>(key)).overlaps(area)) found.push_back(static_cast<BodyId>(key));
        return found.size() <= most;
    };
    trees_->still.query(area, offer);
    if (among == Among::All) trees_->moving.query(area, offer);
    if (found.size() > most) return std::nullopt;
    std::ranges::sort(found, {}, [this](BodyId id) { return ranked(id).rank; });
    return found;
}

bool SolidMap::addSolids(BodyId id, const Bounds& area, std::size_t most, std::vector<Solid>& solids) const {
    const BodyDefinition& owner = *body(id);
    const auto offer = [&](const Solid& solid) {
        if (solid.shape.bounds().overlaps(area)) solids.push_back(solid);
        return solids.size() <= most;
    };
    if (hasFewSolids(owner)) {
        forEachSolid(owner, std::ref(offer));
        return solids.size() <= most;
    }
    const auto parts = partsIn(owner, area, most);
    const Pose pose = poseOf(owner);
    return parts && std::ranges::all_of(*parts, [&](const Part* part) {
               return part->segments.query(area, [&](std::size_t segment) {
                   return offer(
                       {&owner, part->fixture, Convex::of(pieceAt(owner, part->fixture, part->piece), segment, pose)});
               });
           });
}

bool SolidMap::addLoops(BodyId id, Vec2 point, std::size_t most, std::vector<NearbyLoop>& loops) const {
    const BodyDefinition& owner = *body(id);
    if (hasFewSolids(owner) && !hasSolidLoop(owner)) return true;
    const auto parts = partsIn(owner, Bounds::around(point), most);
    if (!parts) return false;
    for (const Part* part : *parts) {
        if (!part->loopArea) continue;
        const Piece& loop = pieceAt(owner, part->fixture, part->piece);
        loops.push_back(
            {{id, part->fixture}, *part->loopArea, windingAround(point, loop, poseOf(owner), part->segments)});
    }
    return loops.size() <= most;
}

const SolidMap::Parts& SolidMap::partsOf(const BodyDefinition& body) const {
    std::shared_ptr<const Parts>& known = parts_[body.id];
    if (known) return *known;
    const auto made = std::make_shared<Parts>();
    made->width = b2scene::widthOf(body);
    forEachSolidPiece(body, [&, pose = poseOf(body)](std::size_t fixture, std::size_t index) {
        const Piece& piece = pieceAt(body, fixture, index);
        StretchTree segments(segmentCountOf(piece),
                             [&](std::size_t segment) { return Convex::of(piece, segment, pose).bounds(); });
        made->tree.place(made->parts.size(), segments.bounds());
        made->parts.push_back({fixture, index, loopAreaOf(piece), std::move(segments)});
    });
    return *(known = made);
}

std::optional<std::vector<const SolidMap::Part*>> SolidMap::partsIn(const BodyDefinition& body, const Bounds& area,
                                                                    std::size_t most) const {
    const Parts& all = partsOf(body);
    std::vector<const Part*> found;
    all.tree.query(area, [&](std::size_t key) {
        if (all.parts[key].segments.bounds().overlaps(area)) found.push_back(&all.parts[key]);
        return found.size() <= most;
    });
    if (found.size() > most) return std::nullopt;
    std::ranges::sort(found);
    return found;
}

}  // namespace b2scene
