#include "model/edit/selection.h"

namespace b2scene {

std::set<BodyId> bodiesIn(const Selection& selection) {
    std::set<BodyId> bodies;
    for (const ItemRef& item : selection) {
        if (const auto body = bodyOf(item)) bodies.insert(bodies.end(), *body);
    }
    return bodies;
}

std::set<FixtureRef> openFixtures(const Selection& selection) {
    std::set<FixtureRef> fixtures;
    for (const FixtureRef fixture : selected<FixtureRef>(selection)) fixtures.insert(fixture);
    for (const PointRef point : selected<PointRef>(selection)) fixtures.insert(point.fixture);
    return fixtures;
}

std::set<FixtureRef> fixturesIn(const Scene& scene, const Selection& selection) {
    std::set<FixtureRef> fixtures;
    for (const BodyId body : selected<BodyId>(selection)) {
        for (std::size_t index = 0; index < scene[body].fixtures.size(); ++index)
            fixtures.insert(fixtures.end(), {body, index});
    }
    fixtures.merge(openFixtures(selection));
    return fixtures;
}

Selection withContents(const Scene& scene, Selection selection) {
    for (const InstanceId id : selected<InstanceId>(selection)) {
        selection.insert(scene.bodiesOf(id).begin(), scene.bodiesOf(id).end());
        for (const ImageRef backdrop : scene.backdropsOf(id)) selection.insert(backdrop);
    }
    return selection;
}

std::set<InstanceId> instancesIn(const Scene& scene, const Selection& selection) {
    std::set<InstanceId> instances;
    if (scene.instances().empty()) return instances;
    for (const ItemRef& item : selection) {
        const auto* whole = std::get_if<InstanceId>(&item);
        if (const auto id = whole ? *whole : scene.placerOf(item)) instances.insert(instances.end(), *id);
    }
    return instances;
}

}  // namespace b2scene
