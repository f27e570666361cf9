#pragma once

#include <functional>
#include <span>
#include <vector>

#include "model/edit/selection.h"
#include "model/scene/fields.h"

// Reading and setting one field on many items, for the inspector.
namespace b2scene::edit {

/// A field that all the items have.
struct SharedField {
    const FieldInfo* info = nullptr;
    std::string_view sectionKey;
    std::string_view sectionLabel;
    Value value;                      // the first item's; of tags and properties, those that all have
    std::optional<double> automatic;  // what "auto" comes to for the first item, where that is a number
    bool mixed = false;
    bool inherits = false;                  // some item has a material, which gives this value unless it is set
    bool overrides = false;                 // and one of those sets it
    bool departsFromPrefab = false;         // an instance overrides it in some item
    std::array<bool, 2> mixedAxes{};        // for a vector: whether x differs, and whether y does
    std::set<std::string> mixedProperties;  // those whose values differ
};

/// Those of the first item's kind, in which the other kinds take part where they have the same key. Fields that matter
/// to none are left out.
std::vector<SharedField> sharedFields(const Scene& scene, std::span<const ItemRef> items);

/// From an item's present value to its new one, so that stepping or setting one axis keeps the rest of each.
/// For a number that is on auto, it gets what that comes to.
using ValueUpdate = std::function<Value(const Value&)>;

/// Throws Refusal for a value that is out of range or a name that is taken.
Change updateField(const Scene& scene, std::span<const ItemRef> items, std::string_view sectionKey,
                   std::string_view key, const ValueUpdate& update);

/// Sets one coordinate of each selected point, in its body's frame.
Change updatePoints(const Scene& scene, const Selection& selection, double Vec2::*axis,
                    const std::function<double(double)>& update);

/// Adds a step without disturbing the other digits: 0.123 and 0.1 give 0.223.
double stepped(double value, double step);

}  // namespace b2scene::edit
