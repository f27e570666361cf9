#include "model/advice/solid_map.h"

#include <algorithm>

namespace b2scene {
namespace {

/// Calls `visit(fixture, piece, segment)` with the indexes of each solid, until it returns false. Says if it never did.
template <class Visit>
bool allSolids(const BodyDefinition& body, Visit visit) {
    for (std::uint32_t fixture = 0; fixture < body.fixtures.size(); ++fixture) {
        const std::vector<Piece>& pieces = body.fixtures[fixture].shape->pieces;
        for (std::uint32_t piece = 0; !body.fixtures[fixture].sensor && piece < pieces.size(); ++piece) {
            for (std::uint32_t segment = 0; segment < segmentCountOf(pieces[piece]); ++segment) {
                if (!visit(fixture, piece, segment)) return false;
            }
        }
    }
    return true;
}

Solid solidOf(const BodyDefinition& body, const Pose& pose, std::size_t fixture, std::size_t piece,
              std::size_t segment) {
    return {&body, fixture, Convex::of(body.fixtures[fixture].shape->pieces[piece], segment, pose)};
}

bool hasFewSolids(const BodyDefinition& body) {
    int allowed = 16;
    return allSolids(body, [&allowed](auto... /*indexes*/) { return allowed-- > 0; });
}

}  // namespace

void forEachSolid(const BodyDefinition& body, const std::function<void(const Solid&)>& visit) {
    allSolids(body, [&, pose = poseOf(body)](auto... indexes) {
        visit(solidOf(body, pose, indexes...));
        return true;
    });
}

void SolidMap::place(BodyId id, std::shared_ptr<const BodyDefinition> body, const Bounds& reach) {
    const auto key = static_cast<std::size_t>(id);
    if (key >= entries_.size()) entries_.resize(key + 1);
    parts_.erase(id);
    const Entry old = std::exchange(entries_[key], {std::move(body), toVec2f(reach.lower), toVec2f(reach.upper)});
    const Entry& now = entries_[key];
    if (!old.body == !now.body && (!now.body || (old.lower == now.lower && old.upper == now.upper))) return;
    if (tree_.use_count() == 1) return now.body ? tree_->place(key, reachOf(id)) : tree_->remove(key);
    tree_ = std::make_shared<BoundsTree>();
    for (const Entry& entry : entries_) {
        if (entry.body) tree_->place(static_cast<std::size_t>(entry.body->id), reachOf(entry.body->id));
    }
}

const BodyDefinition* SolidMap::body(BodyId id) const {
    return static_cast<std::size_t>(id) < entries_.size() ? entries_[static_cast<std::size_t>(id)].body.get() : nullptr;
}

Bounds SolidMap::reachOf(BodyId id) const {
    const Entry& entry = entries_[static_cast<std::size_t>(id)];
    return {toVec2(entry.lower), toVec2(entry.upper)};
}

std::optional<std::vector<BodyId>> SolidMap::bodiesReaching(const Bounds& area, std::size_t most) const {
    std::vector<BodyId> found;
    tree_->query(area, [&](std::size_t key) {
        if (reachOf(static_cast<BodyId>(key)).overlaps(area)) found.push_back(static_cast<BodyId>(key));
        return found.size() <= most;
    });
    if (found.size() > most) return std::nullopt;
    std::ranges::sort(found);
    return found;
}

bool SolidMap::addSolids(BodyId id, const Bounds& area, std::size_t most, std::vector<Solid>& solids) const {
    const BodyDefinition& owner = *body(id);
    const Pose pose = poseOf(owner);
    if (hasFewSolids(owner)) {
        return allSolids(owner, [&](auto... indexes) {
            if (const Solid solid = solidOf(owner, pose, indexes...); solid.shape.bounds().overlaps(area))
                solids.push_back(solid);
            return solids.size() <= most;
        });
    }
    const Parts& all = partsOf(owner);
    const auto solidAt = [&](std::size_t key) {
        return solidOf(owner, pose, all.parts[key].fixture, all.parts[key].piece, all.parts[key].segment);
    };
    std::vector<std::size_t> keys;
    all.tree.query(area, [&](std::size_t key) {
        if (solidAt(key).shape.bounds().overlaps(area)) keys.push_back(key);
        return solids.size() + keys.size() <= most;
    });
    std::ranges::sort(keys);
    std::ranges::transform(keys, std::back_inserter(solids), solidAt);
    return solids.size() <= most;
}

const SolidMap::Parts& SolidMap::partsOf(const BodyDefinition& body) const {
    std::shared_ptr<const Parts>& known = parts_[body.id];
    if (known) return *known;
    const auto made = std::make_shared<Parts>();
    allSolids(body, [&, pose = poseOf(body)](auto... indexes) {
        made->tree.place(made->parts.size(), solidOf(body, pose, indexes...).shape.bounds());
        made->parts.push_back({indexes...});
        return true;
    });
    return *(known = made);
}

}  // namespace b2scene
