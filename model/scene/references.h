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
        case Role::Side:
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

/// Replaces the names in a value, and says whether any differs. A list then holds each name once, unless it is of
/// sides.
bool replaceNamesIn(Value& value, Role role, const NameMap& map);

/// Whether a name is a category's or a preset's. A side of a touch is that before it is a body.
using FilterTest = std::function<bool(const std::string&)>;
FilterTest filtersOf(const Collision& collision);

template <class Item>
concept HasSides = std::is_same_v<Item, Rule> || std::is_same_v<Item, Expectation>;

/// The sides that are categories or presets. With no test, none is.
template <class Item>
Names filterSidesOf(const Item& item, const FilterTest& isFilter) {
    Names sides;
    if constexpr (HasSides<Item>) {
        if (!isFilter) return sides;
        std::ranges::copy_if(item.touch, std::back_inserter(sides), isFilter);
        if constexpr (requires { item.neverTouch; })
            std::ranges::copy_if(item.neverTouch, std::back_inserter(sides), isFilter);
    }
    return sides;
}

/// Whether a name in a field that can name such a thing does.
inline bool namesKind(const FieldInfo& field, const std::string& name, NameKind kind, const Names& filterSides) {
    return field.role != Role::Side || (std::ranges::count(filterSides, name) > 0) == (kind == NameKind::Filter);
}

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
        const bool canName =
            kindNamedBy(field->role) == kind || (field->role == Role::Side && kind == NameKind::Filter);
        if (canName && section->appliesTo(item)) visit(*field);
    }
}

/// Calls `visit(field, name)` for each such thing that the item itself names, an instance also in its overrides.
template <class Item, class Visit>
void forEachReference(const Item& item, NameKind kind, Visit visit, const FilterTest& isFilter = {}) {
    const Names filterSides = filterSidesOf(item, isFilter);
    const auto visitNames = [&](const FieldInfo& field, Value value) {
        forEachName(value, [&](const std::string& name) {
            if (!name.empty() && namesKind(field, name, kind, filterSides)) visit(field, name);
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
bool refersTo(const Item& item, NameKind kind, const NameSet& names, const FilterTest& isFilter) {
    bool found = false;
    forEachReference(
        item, kind, [&](const FieldInfo& /*field*/, const std::string& name) { found = found || names.contains(name); },
        isFilter);
    return found;
}

void refuseNewFilterSides(const Names& before, const Names& after);

/// A value that its item cannot do without goes when it is left empty, and the prefab's holds again.
void mapReferences(Override& given, NameKind kind, const NameMap& map);

/// Throws edit::Refusal if a side that is a body would get the name of a category.
template <class Item>
void mapReferences(Item& item, NameKind kind, const NameMap& map, const FilterTest& isFilter = {}) {
    const Names filterSides = filterSidesOf(item, isFilter);
    forEachReferenceField(item, kind, [&](const Field<Item>& field) {
        const auto ofKind = [&](const std::string& name) {
            return namesKind(field, name, kind, filterSides) ? map(name) : name;
        };
        if (Value value = field.get(item); replaceNamesIn(value, field.role, std::cref(ofKind)))
            field.set(item, std::move(value));
    });
    if (kind == NameKind::Body) refuseNewFilterSides(filterSides, filterSidesOf(item, isFilter));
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

/// The same for the settings, the layers, the tests, and the backdrops, controls and rules that no instance has placed.
template <class Visit>
void forEachPart(const Settings& settings, Visit&& visit) {
    visit(SceneRef{}, settings);
    for (std::size_t index = 0; index < settings.layers.size(); ++index) visit(LayerRef{index}, settings.layers[index]);
    for (std::size_t index = 0; index < settings.images.size() && !settings.images[index].placedBy; ++index)
        visit(ImageRef{{}, index}, settings.images[index]);
    for (std::size_t index = 0; index < settings.controls.size() && !settings.controls[index].placedBy; ++index)
        visit(ControlRef{index}, settings.controls[index]);
    for (std::size_t index = 0; index < settings.rules.size() && !settings.rules[index].placedBy; ++index)
        visit(RuleRef{index}, settings.rules[index]);
    for (TestRef ref; ref.index < settings.tests.size(); ++ref.index) {
        const LevelTest& test = settings.tests[ref.index];
        visit(ref, test);
        for (std::size_t index = 0; index < test.keys.size(); ++index) visit(KeyHoldRef{ref, index}, test.keys[index]);
        for (std::size_t index = 0; index < test.expect.size(); ++index)
            visit(ExpectationRef{ref, index}, test.expect[index]);
    }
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

/// What tells the scene's sides apart, when names of that kind are looked for.
FilterTest filterTestFor(const Scene& scene, NameKind kind);

/// The sides of the scene's own rules and tests, each with whether it is a category or preset.
std::map<std::string, bool> sidesIn(const Scene& scene, const Collision& collision);

/// As forEachItem(), for the items that use one of the names. For bodies and joints it takes time by what it finds.
template <class Visit>
void forEachReferrer(const Scene& scene, NameKind kind, const NameSet& names, Visit visit) {
    const FilterTest isFilter = filterTestFor(scene, kind);
    const auto offer = [&](auto ref, const auto& item) {
        if (!scene.placerOf(ref) && refersTo(item, kind, names, isFilter)) visit(ref, item);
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

/// Whether forEachReferrer() would find anything.
bool isReferredTo(const Scene& scene, NameKind kind, const std::string& name);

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
