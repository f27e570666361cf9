#pragma once

#include "model/edit/selection.h"
#include "model/scene/overrides.h"
#include "model/scene/scene_edit.h"

// Making, listing and taking back overrides.
namespace b2scene::edit {

/// The override of an item of the prefab that a new value goes into. It is added if there is none.
Override& overrideFor(SceneInstance& instance, const Scene& prefab, const ItemRef& source);

/// Gives an override the fields in which `after` differs from `before`. Those two are the item as the instance has it,
/// in the prefab's frame, and `original` is the prefab's own. Throws Refusal for what no override can say.
template <class Item>
void recordDifferences(Override& given, const Item& original, Item before, const Item& after);

/// applyOverride() for an item of any kind.
std::optional<std::string> applyOverrideTo(SceneEdit& edit, const ItemRef& item, const Override& given);

/// Removes the overrides that say nothing and have no comment.
void dropEmptyOverrides(SceneInstance& instance);

/// One value of an override, or one of its properties.
struct OverriddenField {
    OverrideRef ref;
    std::string_view section;
    const FieldInfo* field = nullptr;
    std::optional<std::string> property;

    bool operator==(const OverriddenField&) const = default;
};

/// Of the selected instances, and of the selected items that an instance has placed, with their parts.
std::vector<OverriddenField> overriddenFieldsOf(const Scene& scene, const Selection& selection);

/// Of one field of these items alone.
std::vector<OverriddenField> overriddenFieldsOf(const Scene& scene, std::span<const ItemRef> items,
                                                std::string_view section, std::string_view key);

/// Such as "torso: linear_damping = 2".
std::string describe(const Scene& scene, const OverriddenField& overridden);

/// The prefab's values hold again. What made sense only beside a reverted value goes too.
void revert(SceneEdit& edit, std::span<const OverriddenField> fields);
Change revert(const Scene& scene, std::span<const OverriddenField> fields);

}  // namespace b2scene::edit
