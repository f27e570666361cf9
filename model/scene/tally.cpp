#include "model/scene/tally.h"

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

std::size_t outlinePoints(const Body& body) {
    std::size_t points = body.path ? body.path->points.size() : 0;
    for (const Fixture& fixture : body.fixtures) points += outlinePoints(fixture.shape);
    return points;
}

Excess excessIn(const Body& body) {
    for (const Fixture& fixture : body.fixtures) {
        if (Excess excess = excessIn(fixture)) return excess;
    }
    if (Excess excess = firstExcess("A body", {{body.fixtures.size(), kMostFixturesOfBody, "fixtures"},
                                               {outlinePoints(body), kMostPointsOfBody, "points"}}))
        return excess;
    const Excess excess = excessIn(body.metadata.properties);
    return excess ? excess : excessIn(body.images);
}

Excess excessIn(const Joint& joint) {
    return excessIn(joint.metadata.properties);
}

Excess excessIn(const OverriddenValue& one) {
    if (const auto* properties = std::get_if<Properties>(&one.value)) return excessIn(*properties);
    const auto* points = std::get_if<Points>(&one.value);
    if (!points) return std::nullopt;
    return excessIn(Fixture{.shape = one.section == "polygon" ? Shape(Polygon{*points}) : Shape(Chain{*points})});
}

Excess excessIn(const SceneInstance& instance) {
    for (const Override& given : instance.overrides) {
        for (const OverriddenValue& one : given.values) {
            if (Excess excess = excessIn(one)) return excess;
        }
    }
    return firstExcess("An instance's name", {{instance.name.size(), kLongestInstanceName, "bytes"}});
}

/// A shape that an override gives comes on top of what the prefab has.
std::size_t outlinePoints(const SceneInstance& instance) {
    std::size_t count = 0;
    for (const Override& given : instance.overrides) {
        for (const OverriddenValue& one : given.values) {
            if (const auto* points = std::get_if<Points>(&one.value)) count += points->size();
        }
    }
    return count;
}

Excess excessIn(const Settings& settings) {
    std::size_t entries = 0;
    for (const LevelTest& test : settings.tests) entries += test.keys.size() + test.expect.size();
    if (Excess excess = firstExcess("A scene", {{settings.layers.size(), kMostLayers, "layers"},
                                                {settings.tests.size(), kMostTests, "tests"},
                                                {entries, kMostTestEntries, "held keys and expectations"}}))
        return excess;
    const Excess excess = excessIn(settings.properties);
    return excess ? excess : excessIn(settings.images);
}

template <class Id, class Item>
Excess excessIn(const std::vector<ItemChange<Id, Item>>& changes) {
    for (const auto& change : changes) {
        if (Excess excess = change.after.item ? excessIn(*change.after.item) : std::nullopt) return excess;
    }
    return std::nullopt;
}

}  // namespace

Tally::Tally(const Scene& scene)
    : joints_(scene.joints().size()),
      instances_(scene.instances().size()),
      controls_(scene.settings.controls.size()),
      rules_(scene.settings.rules.size()),
      images_(scene.settings.images.size()) {
    for (const InstanceId id : scene.instances().ids()) points_ += outlinePoints(scene[id]);
    for (const BodyId id : scene.bodies().ids()) count(scene[id], Way::In);
}

Excess Tally::add(const Body& body, std::size_t copies) {
    count(body, Way::In, copies);
    const Excess excess = excessIn(body);
    return excess ? excess : checkTotals();
}

Excess Tally::add(const Joint& joint) {
    ++joints_;
    const Excess excess = excessIn(joint);
    return excess ? excess : checkTotals();
}

Excess Tally::add(const SceneInstance& instance) {
    ++instances_;
    points_ += outlinePoints(instance);
    const Excess excess = excessIn(instance);
    return excess ? excess : checkTotals();
}

Excess Tally::add(const Tally& prefab, std::size_t copies) {
    for (const auto total : {&Tally::bodies_, &Tally::joints_, &Tally::instances_, &Tally::controls_, &Tally::rules_,
                             &Tally::fixtures_, &Tally::images_, &Tally::points_})
        this->*total += copies * prefab.*total;
    return checkTotals();
}

Excess Tally::add(const Settings& settings) {
    controls_ += settings.controls.size();
    rules_ += settings.rules.size();
    images_ += settings.images.size();
    const Excess excess = excessIn(settings);
    return excess ? excess : checkTotals();
}

Excess Tally::excessAfter(const Change& change) const {
    if (Excess excess = change.collision ? findExcess(change.collision->after) : std::nullopt) return excess;
    if (Excess excess = change.settings ? excessIn(change.settings->after) : std::nullopt) return excess;
    if (Excess excess = excessIn(change.bodies)) return excess;
    if (Excess excess = excessIn(change.joints)) return excess;
    if (Excess excess = excessIn(change.instances)) return excess;
    Tally after = *this;
    after.apply(change);
    return after.checkTotals();
}

void Tally::apply(const Change& change) {
    if (change.settings) {
        images_ = images_ - change.settings->before.images.size() + change.settings->after.images.size();
        controls_ = controls_ - change.settings->before.controls.size() + change.settings->after.controls.size();
        rules_ = rules_ - change.settings->before.rules.size() + change.settings->after.rules.size();
    }
    for (const InstanceChange& instance : change.instances) {
        if (instance.before.item) {
            --instances_;
            points_ -= outlinePoints(*instance.before.item);
        }
        if (instance.after.item) {
            ++instances_;
            points_ += outlinePoints(*instance.after.item);
        }
    }
    for (const BodyChange& body : change.bodies) {
        if (body.before.item) count(*body.before.item, Way::Out);
        if (body.after.item) count(*body.after.item, Way::In);
    }
    for (const JointChange& joint : change.joints) {
        if (joint.before.item) --joints_;
        if (joint.after.item) ++joints_;
    }
}

void Tally::count(const Body& body, Way way, std::size_t copies) {
    const auto adjust = [way, copies](std::size_t& total, std::size_t each) {
        total = way == Way::In ? total + copies * each : total - copies * each;
    };
    adjust(bodies_, 1);
    adjust(fixtures_, body.fixtures.size());
    adjust(images_, body.images.size());
    adjust(points_, outlinePoints(body));
}

Excess Tally::checkTotals() const {
    return firstExcess("A scene", {{bodies_, kMostBodies, "bodies"},
                                   {joints_, kMostJoints, "joints"},
                                   {instances_, kMostInstances, "instances"},
                                   {controls_, kMostControls, "controls"},
                                   {rules_, kMostRules, "rules"},
                                   {fixtures_, kMostFixtures, "fixtures"},
                                   {images_, kMostImages, "images"},
                                   {points_, kMostPoints, "points"}});
}

Excess findExcess(const Collision& collision) {
    return firstExcess("A matrix", {{collision.presets.size(), kMostPresets, "presets"},
                                    {collision.groups.size(), kMostGroups, "groups"},
                                    {collision.materials.size(), kMostMaterials, "materials"},
                                    {collision.folders.size(), kMostFolders, "folders"}});
}

Excess findExcess(const Scene& scene) {
    if (Excess excess = findExcess(scene.collision)) return excess;
    Tally tally;
    if (Excess excess = tally.add(scene.settings)) return excess;
    for (const BodyId id : scene.bodies().ids()) {
        if (Excess excess = tally.add(scene[id])) return excess;
    }
    for (const JointId id : scene.joints().ids()) {
        if (Excess excess = tally.add(scene[id])) return excess;
    }
    for (const InstanceId id : scene.instances().ids()) {
        if (Excess excess = tally.add(scene[id])) return excess;
    }
    return std::nullopt;
}

}  // namespace b2scene
