#include "model/play/live_fields.h"

#include <algorithm>

#include "model/scene/fields.h"

namespace b2scene {
namespace {

/// Whether each of the other fields is the same, or is a name.
template <class Item>
bool copyLive(Item& played, const Item& edited) {
    bool alike = true;
    for (const Section<Item>& section : tableOf<Item>()) {
        if (section.appliesTo(played) != section.appliesTo(edited)) alike = false;
        if (!section.appliesTo(played) || !section.appliesTo(edited)) continue;
        for (const Field<Item>& field : section.fields) {
            if (field.live) {
                field.set(played, field.get(edited));
            } else if (!std::holds_alternative<std::string>(field.prototype)) {
                alike = alike && field.get(played) == field.get(edited);
            }
        }
    }
    dropLinks(played.metadata.properties);
    return alike;
}

/// The edited fixture that a played one has become, or null. Fixtures have no handles, so once some have come or gone
/// only the shape tells.
const Fixture* counterpart(const Body& played, std::size_t index, const Body& edited) {
    if (played.fixtures.size() == edited.fixtures.size()) return &edited.fixtures[index];
    const auto found = std::ranges::find(edited.fixtures, played.fixtures[index].shape, &Fixture::shape);
    return found == edited.fixtures.end() ? nullptr : &*found;
}

/// What a joint joins, by handle.
std::array<std::optional<ItemRef>, 2> endsOf(const Joint& joint, const Scene& scene) {
    if (const auto* gear = std::get_if<GearJoint>(&joint.kind))
        return {scene.joints().find(gear->joint1), scene.joints().find(gear->joint2)};
    return {scene.bodies().find(joint.bodyA), scene.bodies().find(joint.bodyB)};
}

}  // namespace

void dropLinks(Properties& properties) {
    forEachLink(properties, [](std::string& body) { body.clear(); });
}

bool takeLiveFields(Body& played, const Body& edited) {
    played.massData = edited.massData;
    played.images = edited.images;
    for (Image& image : played.images) dropLinks(image.metadata.properties);
    bool alike = copyLive(played, edited) && played.fixtures.size() == edited.fixtures.size();
    for (std::size_t index = 0; index < played.fixtures.size(); ++index) {
        const Fixture* fixture = counterpart(played, index, edited);
        alike = fixture && copyLive(played.fixtures[index], *fixture) && alike;
    }
    return alike;
}

bool takeLiveFields(Joint& played, const Scene& playedScene, const Joint& edited, const Scene& editedScene) {
    return copyLive(played, edited) && endsOf(played, playedScene) == endsOf(edited, editedScene);
}

}  // namespace b2scene
