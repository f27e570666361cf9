#include "model/scene/tally.h"

#include <algorithm>
#include <initializer_list>

#include "model/scene/limits.h"
#include "model/scene/shape_points.h"

namespace b2scene {
namespace {

struct Bounded {
    std::size_t count = 0;
    std::size_t limit = 0;
    std::string_view what;
};

Excess firstExcess(std::string_view holder, std::initializer_list<Bounded> counts) {
    for (const auto& [count, limit, what] : counts) {
        if (count > limit) return concat(holder, " can have at most ", limit, " ", what, ".");
    }
    return std::nullopt;
}

Excess excessIn(const Properties& properties) {
    for (const Property& property : properties) {
        if (Excess excess = firstExcess("A property's name", {{property.name.size(), kLongestPropertyName, "bytes"}}))
            return excess;
    }
    return std::nullopt;
}

Excess excessIn(const std::vector<Image>& images) {
    for (const Image& image : images) {
        if (Excess excess = excessIn(image.metadata.properties)) return excess;
    }
    return std::nullopt;
}

std::size_t outlinePoints(const Shape& shape) {
    return std::holds_alternative<Polygon>(shape) || std::holds_alternative<Chain>(shape) ? pointsOf(shape).size() : 0;
}

Excess excessIn(const Fixture& fixture) {
    const std::size_t points = outlinePoints(fixture.shape);
    const Excess excess = std::holds_alternative<Polygon>(fixture.shape)
                              ? firstExcess("A polygon", {{points, kMostPolygonPoints, "points"}})
                              : firstExcess("A chain", {{points, kMostChainPoints, "points"}});
    return excess ? excess : excessIn(fixture.metadata.properties);
}

template <class Id, class Item>
Excess addChanged(const std::vector<ItemChange<Id, Item>>& changes, Tally& before, Tally& after) {
    for (const auto& change : changes) {
        if (change.before.item) before.add(*change.before.item);
        if (Excess excess = change.after.item ? after.add(*change.after.item) : std::nullopt) return excess;
    }
    return std::nullopt;
}

template <class Id, class Item>
Excess addUnchanged(const ItemList<Id, Item>& items, const std::vector<ItemChange<Id, Item>>& changes, Tally& tally) {
    for (const Id id : items.ids()) {
        if (std::ranges::binary_search(changes, id, {}, &ItemChange<Id, Item>::id)) continue;
        if (Excess excess = tally.add(items[id])) return excess;
    }
    return std::nullopt;
}

Excess addUnchanged(const Scene& scene, const Change& change, Tally& tally) {
    if (Excess excess = change.settings ? std::nullopt : tally.add(scene.settings)) return excess;
    if (Excess excess = addUnchanged(scene.bodies(), change.bodies, tally)) return excess;
    return addUnchanged(scene.joints(), change.joints, tally);
}

}  // namespace

Excess Tally::add(const Body& body, std::size_t copies) {
    std::size_t points = 0;
    for (const Fixture& fixture : body.fixtures) {
        if (Excess excess = excessIn(fixture)) return excess;
        points += outlinePoints(fixture.shape);
    }
    bodies_ += copies;
    fixtures_ += copies * body.fixtures.size();
    images_ += copies * body.images.size();
    points_ += copies * points;
    if (Excess excess = firstExcess(
            "A body", {{body.fixtures.size(), kMostFixturesOfBody, "fixtures"}, {points, kMostPointsOfBody, "points"}}))
        return excess;
    if (Excess excess = excessIn(body.metadata.properties)) return excess;
    if (Excess excess = excessIn(body.images)) return excess;
    return checkTotals();
}

Excess Tally::add(const Joint& joint) {
    ++joints_;
    if (Excess excess = excessIn(joint.metadata.properties)) return excess;
    return checkTotals();
}

Excess Tally::add(const Settings& settings) {
    images_ += settings.images.size();
    if (Excess excess = firstExcess("A scene", {{settings.controls.size(), kMostControls, "controls"}})) return excess;
    if (Excess excess = excessIn(settings.properties)) return excess;
    if (Excess excess = excessIn(settings.images)) return excess;
    return checkTotals();
}

bool Tally::exceeds(const Tally& other) const {
    return bodies_ > other.bodies_ || joints_ > other.joints_ || fixtures_ > other.fixtures_ ||
           images_ > other.images_ || points_ > other.points_;
}

Excess Tally::checkTotals() const {
    return firstExcess("A scene", {{bodies_, kMostBodies, "bodies"},
                                   {joints_, kMostJoints, "joints"},
                                   {fixtures_, kMostFixtures, "fixtures"},
                                   {images_, kMostImages, "images"},
                                   {points_, kMostPoints, "points"}});
}

Excess findExcess(const Collision& collision) {
    return firstExcess("A matrix", {{collision.presets.size(), kMostPresets, "presets"},
                                    {collision.groups.size(), kMostGroups, "groups"}});
}

Excess findExcess(const Scene& scene) {
    if (Excess excess = findExcess(scene.collision)) return excess;
    Tally tally;
    return addUnchanged(scene, {}, tally);
}

Excess findExcess(const Scene& scene, const Change& change) {
    if (Excess excess = change.collision ? findExcess(change.collision->after) : std::nullopt) return excess;
    Tally before;
    Tally after;
    if (change.settings) {
        before.add(change.settings->before);
        if (Excess excess = after.add(change.settings->after)) return excess;
    }
    if (Excess excess = addChanged(change.bodies, before, after)) return excess;
    if (Excess excess = addChanged(change.joints, before, after)) return excess;
    return after.exceeds(before) ? addUnchanged(scene, change, after) : std::nullopt;
}

}  // namespace b2scene
