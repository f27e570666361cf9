#include "model/loader/origins.h"

#include "model/loader/death_watch.h"

namespace b2scene::detail {
namespace {

Pieces& piecesAt(const Origin& origin) {
    return origin.instance->bodies[origin.item].fixtures[origin.fixture];
}

}  // namespace

Origins::~Origins() {
    for (const auto& [piece, origin] : pieces_) piecesAt(origin).clear();
    for (const auto& [joint, origin] : joints_) origin.instance->joints[origin.item] = nullptr;
    for (const auto& [body, origin] : bodies_) {
        origin.instance->bodies[origin.item].body = nullptr;
        origin.instance->removedParts.insert(0);
    }
}

void Origins::add(const std::shared_ptr<InstanceState>& instance) {
    for (std::size_t item = 0; item < instance->bodies.size(); ++item) {
        const BuiltBody& built = instance->bodies[item];
        bodies_[built.body] = {instance, item};
        for (std::size_t fixture = 0; fixture < built.fixtures.size(); ++fixture) {
            for (const b2Fixture* piece : built.fixtures[fixture]) pieces_[piece] = {instance, item, fixture};
        }
    }
    for (std::size_t item = 0; item < instance->joints.size(); ++item)
        joints_[instance->joints[item]] = {instance, item};
}

const Origin* Origins::find(const b2Body* body) const {
    const Origin* origin = findIn(bodies_, body);
    return origin && isMarkedAsLoaded(*body) ? origin : nullptr;
}

bool Origins::isLost(const b2Body* body) const {
    const Origin* origin = findIn(bodies_, body);
    return origin && !origin->instance->bodyAt(origin->item);
}

ItemInfo Origins::infoOf(const b2Body* body) const {
    const Origin* origin = find(body);
    return origin ? origin->instance->prefab->bodies[origin->item].info : ItemInfo();
}

ItemInfo Origins::infoOf(const b2Fixture* piece) const {
    const Origin* origin = find(piece);
    return origin ? origin->instance->prefab->bodies[origin->item].fixtures[origin->fixture] : ItemInfo();
}

ItemInfo Origins::infoOf(const b2Joint* joint) const {
    const Origin* origin = find(joint);
    return origin ? origin->instance->prefab->joints[origin->item] : ItemInfo();
}

std::vector<b2Joint*> Origins::gearsOf(const b2Joint* joint) const {
    std::vector<b2Joint*> gears;
    const Origin* origin = find(joint);
    if (!origin) return gears;
    const PrefabData& prefab = *origin->instance->prefab;
    const auto [first, last] = prefab.gears.equal_range(prefab.blueprint.joints()[origin->item].definition->id);
    for (auto at = first; at != last; ++at) {
        if (b2Joint* gear = origin->instance->joints[at->second]) gears.push_back(gear);
    }
    return gears;
}

Pieces Origins::piecesOf(b2Fixture* piece) const {
    if (const Origin* origin = find(piece)) return piecesAt(*origin);
    return piece ? Pieces{piece} : Pieces();
}

b2Fixture* Origins::firstPieceOf(b2Fixture* piece) const {
    const Origin* origin = find(piece);
    return origin ? piecesAt(*origin).front() : piece;
}

void Origins::forget(const b2Body* body) {
    if (const auto node = bodies_.extract(body)) node.mapped().instance->bodies[node.mapped().item].body = nullptr;
}

void Origins::forget(const b2Fixture* piece) {
    if (const auto node = pieces_.extract(piece)) std::erase(piecesAt(node.mapped()), piece);
}

void Origins::forget(const b2Joint* joint) {
    if (const auto node = joints_.extract(joint)) node.mapped().instance->joints[node.mapped().item] = nullptr;
}

}  // namespace b2scene::detail
