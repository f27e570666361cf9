#include "model/advice/piles.h"

#include <algorithm>

#include "model/compile/box2d_pieces.h"
#include "model/edit/removal.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene {
namespace {

constexpr std::size_t kSlowPile = 100;  // bodies; a step takes time by the square of their number

/// Whether neither a game nor a joint can tell the two apart but by their names.
bool isCopy(BodyId first, BodyId other, const Adviser& adviser) {
    const Scene& scene = adviser.scene;
    const auto essence = [](const Body& body) {
        return std::tie(body.type, body.position, body.angle, body.linearVelocity, body.angularVelocity,
                        body.gravityScale, body.path, body.images, body.metadata.tags, body.metadata.properties);
    };
    const auto ofFixture = [](const Fixture& fixture) {
        return std::tie(fixture.shape, fixture.sensor, fixture.category, fixture.mask, fixture.preset,
                        fixture.metadata.tags, fixture.metadata.properties);
    };
    if (essence(scene[first]) != essence(scene[other]) ||
        !std::ranges::equal(scene[first].fixtures, scene[other].fixtures, {}, ofFixture, ofFixture))
        return false;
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

std::optional<Piles::Key> Piles::keyOf(const BodyDefinition* body) {
    if (!body || !body->enabled || body->fixtures.empty()) return std::nullopt;
    const b2Vec2 center = b2Mul(transformOf(*body), lowered(body->mass.center));
    if (!center.IsValid()) return std::nullopt;
    const Bounds bounds = boundsOf(body->fixtures.front().shape->drawn, {});
    std::size_t likeness = body->fixtures.size() + body->fixtures.front().filter.category * 7;
    for (const double number :
         std::initializer_list<double>{bounds.lower.x, bounds.lower.y, bounds.upper.x, bounds.upper.y, body->angle,
                                       body->linearVelocity.x, body->linearVelocity.y})
        likeness = likeness * 31 + std::hash<double>()(number);
    return Key{center.x, center.y, body->type == BodyType::Dynamic, static_cast<std::uint32_t>(likeness), body->id};
}

Piles::Place Piles::firstAt(Key key) const {
    key.likeness = 0;
    return firstLike(key);
}

Piles::Place Piles::firstLike(Key key) const {
    key.id = {};
    return keys_.lower_bound(key);
}

std::size_t Piles::crowdAt(const Key& key, std::size_t most) const {
    std::size_t count = 0;
    for (auto at = firstAt(key); count < most && at != keys_.end() && at->x == key.x && at->y == key.y && at->isDynamic;
         ++at)
        ++count;
    return count;
}

void Piles::replace(const BodyDefinition* before, const BodyDefinition* after, std::vector<BodyId>& concerned) {
    // With the second of each, which may be about to come first, or have been so.
    const auto noteFirsts = [&](Place place) {
        const auto isBeside = [&place](Place other) { return other->x == place->x && other->y == place->y; };
        if ((place == keys_.begin() || !isBeside(std::prev(place))) &&
            (std::next(place) == keys_.end() || !isBeside(std::next(place))))
            return;
        for (const auto first : {firstAt(*place), firstLike(*place)}) {
            concerned.push_back(first->id);
            if (std::next(first) != keys_.end()) concerned.push_back(std::next(first)->id);
        }
    };
    if (const auto key = keyOf(before)) {
        const auto place = keys_.find(*key);
        noteFirsts(place);
        keys_.erase(place);
    }
    if (const auto key = keyOf(after)) noteFirsts(keys_.insert(*key).first);
}

void Piles::warn(const BodyDefinition& body, Adviser& adviser) const {
    const auto key = keyOf(&body);
    if (!key || firstLike(*key)->id != body.id) return;
    if (key->isDynamic && firstAt(*key)->id == body.id) {
        if (const std::size_t crowd = crowdAt(*key, keys_.size()); crowd >= kSlowPile)
            return adviser.warn(
                body.id, ProblemCode::CoincidentBodies, "position",
                concat(crowd,
                       " dynamic bodies start at this very place, which makes each step slow. Spread them out."));
    }
    std::vector<BodyId> copies;
    for (auto at = std::next(firstLike(*key));
         at != keys_.end() && Key{at->x, at->y, at->isDynamic, at->likeness, body.id} == *key; ++at) {
        if (isCopy(body.id, at->id, adviser)) copies.push_back(at->id);
    }
    if (copies.empty()) return;
    const std::string which =
        adviser.nameOf(copies.front()) +
        (copies.size() > 1 ? concat(" and ", copies.size() - 1, " more are copies that lie") : " is a copy that lies");
    adviser.warn(body.id, ProblemCode::StackedCopies, "position",
                 concat(which, " exactly on top of it. They look like one, and ",
                        key->isDynamic ? "will burst apart or move as a heavier one." : "each reports every touch."),
                 [&] { return deletionOf(body.id, copies, adviser.scene); });
}

bool Piles::covers(const BodyDefinition& body, const Adviser& adviser) const {
    const auto key = keyOf(&body);
    if (!key) return false;
    const BodyId first = firstLike(*key)->id;
    return (first != body.id && isCopy(first, body.id, adviser)) || crowdAt(*key, kSlowPile) == kSlowPile;
}

}  // namespace b2scene
