#pragma once

#include <type_traits>

#include "model/scene/fields.h"
#include "model/scene/scene.h"

// What an override means: which item of a prefab it is for, and what it makes of that.
namespace b2scene {

/// Calls `visit(std::type_identity<Item>())` with the type of item that is meant.
template <class Visit>
auto visitKind(OverrideKind kind, Visit visit) {
    if (kind == OverrideKind::Body) return visit(std::type_identity<Body>());
    if (kind == OverrideKind::Fixture) return visit(std::type_identity<Fixture>());
    if (kind == OverrideKind::Joint) return visit(std::type_identity<Joint>());
    return visit(std::type_identity<Image>());
}

/// Nothing for what cannot be overridden.
std::optional<OverrideKind> overrideKindOf(const ItemRef& item);

/// Null if there is no such field, or it is the name.
const FieldInfo* overridableField(OverrideKind kind, std::string_view section, std::string_view key);

/// Null if the override leaves that field alone.
const Value* findValue(const Override& given, std::string_view section, std::string_view key);
/// Adds it if it is missing. The field must be overridable.
Value& valueIn(Override& given, std::string_view section, std::string_view key);

/// Whether the override sets a key that cannot stand beside this one, as a preset cannot beside a category. The
/// prefab's value then gives way.
bool isDisplaced(const Override& given, std::string_view key);

/// The field of a placed item on which an overridden key shows. A flip swaps the two ends of a range.
std::string_view shownKeyOf(const SceneInstance& instance, std::string_view key);

/// Gives whole paths to the prefab's own items that the overrides name, so that no item of a scene can take their
/// place.
void spellOutInnerNames(const Scene& scene, SceneInstance& instance);

/// Returns what is wrong with a value that does not suit the item, or nothing. The others are applied all the same.
template <class Item>
std::optional<std::string> applyOverride(Item& item, const Override& given);

/// Nothing if the prefab has no such item.
std::optional<ItemRef> findOverridden(const Scene& prefab, OverrideKind kind, const std::string& path);
/// The other way round.
std::string overridePathOf(const Scene& prefab, const ItemRef& item);

/// Tells the overrides of one item of a prefab.
class OverrideTarget {
public:
    OverrideTarget(const Scene& prefab, const ItemRef& item);
    bool operator()(const Override& given) const;

private:
    const Scene& prefab_;
    ItemRef item_;
    std::string_view start_;  // of any path to it, which rules out most others without a look-up
};

/// For an item that an instance has placed: the one in its prefab that it comes from.
ItemRef sourceOf(const Scene& scene, const ItemRef& placed);
/// The other way round, but not for a control.
ItemRef placedFrom(const Scene& scene, InstanceId instance, const ItemRef& source);

/// The overrides that act on a placed item, in file order.
std::vector<OverrideRef> overridesOn(const Scene& scene, const ItemRef& placed);

struct DecidedFixture {
    InstanceId instance{};
    FixtureRef source;  // in the prefab
    const Body& body;   // the prefab's
    Fixture fixture;    // with its overrides
};

/// Visits the placed fixtures whose filter or material no other scene of the project stands for: those that are
/// overridden, and all of a prefab that does not share the matrix. It needs each instance's `placing`.
void forEachDecidedFixture(const Scene& scene, const std::function<void(const DecidedFixture&)>& visit);

/// Visits the overrides that give a filter or a material in a prefab which cannot be placed, each on a plain fixture.
void forEachStrandedOverride(const Scene& scene, const std::function<void(OverrideRef, const Fixture&)>& visit);

}  // namespace b2scene
