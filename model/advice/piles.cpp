#include "model/advice/piles.h"

#include <algorithm>
#include <utility>

#include "model/compile/box2d_pieces.h"
#include "model/edit/removal.h"
#include "model/geometry/shape_geometry.h"
#include "model/yaml/scene_writer.h"

namespace b2scene {
namespace {

constexpr std::size_t kSlowPile = 100;  // bodies; a step takes time by the square of their number

/// What a copy must share with it.
Body essenceOf(const Body& body) {
    Body essence{.type = body.type,
                 .position = body.position,
                 .angle = body.angle,
                 .linearVelocity = body.linearVelocity,
                 .angularVelocity = body.angularVelocity,
                 .gravityScale = body.gravityScale,
                 .path = body.path,
                 .images = body.images,
                 .metadata = {body.metadata.tags, body.metadata.properties}};
    for (const Fixture& fixture : body.fixtures) {
        essence.fixtures.push_back({.shape = fixture.shape,
                                    .sensor = fixture.sensor,
                                    .category = fixture.category,
                                    .mask = fixture.mask,
                                    .preset = fixture.preset,
                                    .metadata = {fixture.metadata.tags, fixture.metadata.properties}});
    }
    return essence;
}

std::size_t hashOfEssence(const Body& body) {
    Scene alone;
    alone.add(essenceOf(body));
    return std::hash<std::string>()(writeScene(alone));
}

/// Whether neither a game nor a joint can tell the two apart but by their names.
bool isCopy(BodyId first, BodyId other, const Scene& scene) {
    if (essenceOf(scene[first]) != essenceOf(scene[other])) return false;
    // Such as the two legs of a figure that is seen from the side. Those of two instances are copies all the same.
    const bool isOfOtherInstance = scene.placerOf(other) && scene.placerOf(other) != scene.placerOf(first);
    return isOfOtherInstance || scene[other].type != BodyType::Dynamic || scene.jointsOn(scene[other].name).empty();
}

/// A placed copy goes with its instance, if that is a copy as a whole.
Fixes deletionOf(BodyId first, const std::vector<BodyId>& copies, const Scene& scene) {
    Selection doomed;
    for (const BodyId copy : copies) {
        const auto placer = scene.placerOf(copy);
        const auto kept = scene.placerOf(first);
        if (placer && (placer == kept ||
                       (scene.bodiesOf(*placer).size() > 1 && (!kept || scene[*kept].scene != scene[*placer].scene))))
            return {};
        doomed.insert(placer ? ItemRef(*placer) : copy);
    }
    return {{copies.size() == 1 ? "Delete the copy" : concat("Delete the ", copies.size(), " copies"),
             [doomed](const Scene& now) { return edit::remove(now, doomed).change; }}};
}

}  // namespace

std::optional<Piles::Place> Piles::placeOf(const BodyDefinition* body) {
    if (!body || !body->enabled || body->fixtures.empty()) return std::nullopt;
    const bool isDynamic = body->type == BodyType::Dynamic;
    // The parts of a terrain often share their origin.
    const Vec2f middle =
        isDynamic ? body->mass.center : toVec2f(boundsOf(body->fixtures.front().shape->drawn, {}).center());
    const b2Vec2 place = b2Mul(transformOf(*body), lowered(middle));
    return place.IsValid() ? std::optional(Place{place.x, place.y, isDynamic}) : std::nullopt;
}

void Piles::remove(const RankedBody& body) {
    const auto place = placeOf(body.definition.get());
    if (!place || loners_.erase(*place)) return;
    Pile& pile = piles_.at(*place);
    const Likeness likeness = pile.members.extract(body.rankedId()).mapped();
    unsettled_[*place].insert(likeness);
    pile.twins.at(likeness).erase(body.rankedId());
    if (pile.twins.at(likeness).empty()) pile.twins.erase(likeness);
    if (pile.members.empty()) piles_.erase(*place);
}

void Piles::add(const RankedBody& body, const Scene& scene) {
    const auto place = placeOf(body.definition.get());
    if (!place) return;
    if (!piles_.contains(*place)) {
        const BodyId loner = loners_.findOrAdd(*place, body.definition->id);
        if (loner == body.definition->id) return;
        loners_.erase(*place);
        addToPile(*place, loner, scene);
    }
    addToPile(*place, body.definition->id, scene);
}

void Piles::addToPile(const Place& place, BodyId id, const Scene& scene) {
    const RankedId member{scene.bodies().slot(id).rank, id};
    const Likeness likeness{hashOfEssence(scene[id])};
    Pile& pile = piles_[place];
    pile.members[member] = likeness;
    pile.twins[likeness].insert(member);
    unsettled_[place].insert(likeness);
}

void Piles::settle(std::vector<BodyId>& concerned) {
    for (const auto& [place, likenesses] : std::exchange(unsettled_, {})) {
        const auto pile = piles_.find(place);
        if (pile == piles_.end()) continue;
        if (place.isDynamic) {
            for (const auto& [member, likeness] : pile->second.members) concerned.push_back(member.id);
            continue;
        }
        for (const Likeness likeness : likenesses) {
            if (const auto twins = pile->second.twins.find(likeness); twins != pile->second.twins.end())
                std::ranges::transform(twins->second, std::back_inserter(concerned), &RankedId::id);
        }
    }
}

const Piles::Pile* Piles::pileOf(const BodyDefinition& body) const {
    const auto place = piles_.empty() ? std::nullopt : placeOf(&body);
    const auto found = place ? piles_.find(*place) : piles_.end();
    return found == piles_.end() ? nullptr : &found->second;
}

void Piles::warn(const BodyDefinition& body, Adviser& adviser) const {
    const Pile* pile = pileOf(body);
    if (!pile) return;
    const bool isDynamic = body.type == BodyType::Dynamic;
    if (isDynamic && pile->members.size() >= kSlowPile && pile->members.begin()->first.id == body.id) {
        return adviser.warn(
            body.id, ProblemCode::CoincidentBodies, "position",
            concat(pile->members.size(),
                   " dynamic bodies start at this very place, which makes each step slow. Spread them out."));
    }
    const std::set<RankedId>& twins = pile->twinsOf(body.id, adviser.scene);
    if (twins.begin()->id != body.id) return;
    std::vector<BodyId> copies;
    for (const RankedId twin : twins) {
        if (twin.id != body.id && isCopy(body.id, twin.id, adviser.scene)) copies.push_back(twin.id);
    }
    if (copies.empty()) return;
    const std::string which =
        adviser.nameOf(copies.front()) +
        (copies.size() > 1 ? concat(" and ", copies.size() - 1, " more are copies that lie") : " is a copy that lies");
    adviser.warn(body.id, ProblemCode::StackedCopies, "position",
                 concat(which, " exactly on top of it. They look like one, and ",
                        isDynamic ? "will burst apart or move as a heavier one." : "each reports every touch."),
                 [&] { return deletionOf(body.id, copies, adviser.scene); });
}

bool Piles::covers(const BodyDefinition& body, const Adviser& adviser) const {
    const Pile* pile = pileOf(body);
    if (!pile) return false;
    if (body.type == BodyType::Dynamic && pile->members.size() >= kSlowPile) return true;
    const BodyId first = pile->twinsOf(body.id, adviser.scene).begin()->id;
    return first != body.id && isCopy(first, body.id, adviser.scene);
}

}  // namespace b2scene
