#pragma once

#include <set>

#include "model/scene/fields.h"
#include "model/scene/scene.h"

// The names and paths by which an item refers to something else. They are found by the roles in the field tables, so
// that rename, delete, copy and Save As follow a new row without a word.
namespace b2scene {

/// Categories and presets share their names, as filters.
enum class NameKind { Body, Joint, Filter, Group, Material, Layer, File };

constexpr std::optional<NameKind> kindNamedBy(Role role) {
    switch (role) {
        case Role::BodyName:
        case Role::GameData: return NameKind::Body;
        case Role::JointName: return NameKind::Joint;
        case Role::Category:
        case Role::Mask:
        case Role::PresetName: return NameKind::Filter;
        case Role::GroupName: return NameKind::Group;
        case Role::MaterialName: return NameKind::Material;
        case Role::LayerName: return NameKind::Layer;
        case Role::FilePath:
        case Role::ScenePath: return NameKind::File;
        default: return std::nullopt;
    }
}

using NameSet = std::set<std::string, std::less<>>;

/// Gives what a name becomes. An empty one drops the reference.
using NameMap = std::function<std::string(const std::string&)>;

/// Replaces the names in a value, and says whether any differs. A list then holds each name once.
bool replaceNamesIn(Value& value, const NameMap& map);

/// Calls `visit(field)` for each field of the item that can name such a thing.
template <class Item, class Visit>
void forEachReferenceField(const Item& item, NameKind kind, Visit visit) {
    static const auto rows = [] {
        std::vector<std::pair<const Section<Item>*, const Field<Item>*>> found;
        for (const Section<Item>& section : tableOf<Item>()) {
            for (const Field<Item>& field : section.fields) {
                if (kindNamedBy(field.role)) found.emplace_back(&section, &field);
            }
        }
        return found;
    }();
    for (const auto& [section, field] : rows) {
        if (kindNamedBy(field->role) == kind && section->appliesTo(item)) visit(*field);
    }
}

/// Calls `visit(field, name)` for each such thing that the item itself names, an instance also in its overrides.
template <class Item, class Visit>
void forEachReference(const Item& item, NameKind kind, Visit visit) {
    const auto visitNames = [&visit](const FieldInfo& field, Value value) {
        forEachName(value, [&](const std::string& name) {
            if (!name.empty()) visit(field, name);
        });
    };
    forEachReferenceField(item, kind, [&](const Field<Item>& field) { visitNames(field, field.get(item)); });
    if constexpr (std::is_same_v<Item, SceneInstance>) {
        for (const Override& given : item.overrides) {
            for (const OverriddenValue& one : given.values) {
                if (kindNamedBy(one.field->role) == kind) visitNames(*one.field, one.value);
            }
        }
    }
}

template <class Item>
bool refersTo(const Item& item, NameKind kind, const NameSet& names) {
    bool found = false;
    forEachReference(item, kind, [&](const FieldInfo& /*field*/, const std::string& name) {
        found = found || names.contains(name);
    });
    return found;
}

/// A value that its item cannot do without goes when it is left empty, and the prefab's holds again.
void mapReferences(Override& given, NameKind kind, const NameMap& map);

template <class Item>
void mapReferences(Item& item, NameKind kind, const NameMap& map) {
    forEachReferenceField(item, kind, [&](const Field<Item>& field) {
        if (Value value = field.get(item); replaceNamesIn(value, map)) field.set(item, std::move(value));
    });
    if constexpr (std::is_same_v<Item, SceneInstance>) {
        for (Override& given : item.overrides) mapReferences(given, kind, map);
    }
}

/// Calls `visit(ref, item)` for the body, its fixtures and its images. It may be const or not.
template <class SomeBody, class Visit>
void forEachPart(BodyId id, SomeBody& body, Visit&& visit) {
    visit(id, body);
    for (std::size_t index = 0; index < body.fixtures.size(); ++index)
        visit(FixtureRef{id, index}, body.fixtures[index]);
    for (std::size_t index = 0; index < body.images.size(); ++index) visit(ImageRef{id, index}, body.images[index]);
}

/// The same for the settings, the layers, and the backdrops and controls that no instance has placed.
template <class Visit>
void forEachPart(const Settings& settings, Visit&& visit) {
    visit(SceneRef{}, settings);
    for (std::size_t index = 0; index < settings.layers.size(); ++index) visit(LayerRef{index}, settings.layers[index]);
    for (std::size_t index = 0; index < settings.images.size() && !settings.images[index].placedBy; ++index)
        visit(ImageRef{{}, index}, settings.images[index]);
    for (std::size_t index = 0; index < settings.controls.size() && !settings.controls[index].placedBy; ++index)
        visit(ControlRef{index}, settings.controls[index]);
}

/// Calls `visit(item)` for a collision section, const or not, and for each of its entries that has a table.
template <class SomeCollision, class Visit>
void forEachEntry(SomeCollision& collision, Visit visit) {
    visit(collision);
    std::ranges::for_each(collision.categories, visit);
    std::ranges::for_each(collision.presets, visit);
    std::ranges::for_each(collision.groups, visit);
    std::ranges::for_each(collision.materials, visit);
    std::ranges::for_each(collision.exports, visit);
}

/// Calls `visit(ref, item)` for all that is authored in a scene, but its matrix.
template <class Visit>
void forEachItem(const Scene& scene, Visit visit) {
    forEachPart(scene.settings, visit);
    for (const BodyId id : scene.bodies().ownIds()) forEachPart(id, scene[id], visit);
    for (const JointId id : scene.joints().ownIds()) visit(id, scene[id]);
    for (const InstanceId id : scene.instances().ids()) visit(id, scene[id]);
}

/// The same for the items that use one of the names. For bodies and joints it takes time by what it finds.
template <class Visit>
void forEachReferrer(const Scene& scene, NameKind kind, const NameSet& names, Visit visit) {
    const auto offer = [&](auto ref, const auto& item) {
        if (!scene.placerOf(ref) && refersTo(item, kind, names)) visit(ref, item);
    };
    if (kind != NameKind::Body && kind != NameKind::Joint) return forEachItem(scene, offer);
    std::set<BodyId> bodies;
    std::set<JointId> joints;
    std::set<InstanceId> instances;
    for (const std::string& name : names) {
        const Scene::Referrers& index = kind == NameKind::Body ? scene.referrersToBodies() : scene.referrersToJoints();
        std::ranges::copy(index.bodies.all(name), std::inserter(bodies, bodies.end()));
        std::ranges::copy(index.joints.all(name), std::inserter(joints, joints.end()));
        std::ranges::copy(index.instances.all(name), std::inserter(instances, instances.end()));
    }
    forEachPart(scene.settings, offer);
    for (const BodyId id : bodies) forEachPart(id, scene[id], offer);
    for (const JointId id : joints) offer(id, scene[id]);
    for (const InstanceId id : instances) offer(id, scene[id]);
}

/// The paths into the named instances by which the scene refers to bodies, or to joints, whether or not they exist.
NameSet pathsInto(const Scene& scene, NameKind kind, const NameSet& instances);

/// Whether a body's or a joint's name in an override is one of this scene's. If not, it is one of the prefab's.
bool isOuterName(const Scene& scene, NameKind kind, const std::string& name);

class SceneEdit;

/// Makes whatever uses one of the names use `successor`, or with an empty one nothing. The first leaves the matrix.
void redirect(SceneEdit& edit, NameKind kind, const NameSet& names, const std::string& successor);
void redirect(Collision& collision, NameKind kind, const NameSet& names, const std::string& successor);

/// Makes whatever uses a key of `successors` use its value.
void redirect(SceneEdit& edit, NameKind kind, const Successors::Paths& successors);

/// Replaces each path that the scene's own file holds.
Change mapPaths(const Scene& scene, const NameMap& map);

}  // namespace b2scene
