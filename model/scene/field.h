#pragma once

#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/base/pixel_rect.h"
#include "model/scene/collision.h"
#include "model/scene/metadata.h"

namespace b2scene {

/// The value of an optional field that follows from other fields: "auto".
struct Unset {
    bool operator==(const Unset&) const = default;
};

/// An index into the field's choices.
enum class Choice : int {};

using Value = std::variant<Unset, bool, int, double, Choice, std::string, Vec2, Segment, Points, PixelRect, Color,
                           Names, CategorySet, GroupChoice, Properties>;

/// What a text or a set of categories stands for, where that changes how it is read or edited.
enum class Role {
    Plain,
    Prose,
    KeyName,
    BodyName,
    Side,  // of a touch: a category or preset, or else a body
    JointName,
    Category,
    Mask,
    PresetName,
    GroupName,
    MaterialName,
    LayerName,
    GameData,
    FilePath,
    ScenePath
};

/// What becomes of a reference when what it names is deleted.
enum class Removal { ClearsField, RemovesItem };

constexpr double kLargestNumber = std::numeric_limits<float>::max();
constexpr double kLargestLength = 1e6;  // m; floats are 6 cm apart there

/// All that is known of a field, apart from how to reach it.
struct FieldInfo {
    std::string_view key;
    std::string label;
    std::string_view unit;
    std::string_view help;
    Value prototype;     // of the field's type, and never Unset
    Value defaultValue;  // Unset for an optional field
    std::span<const std::string_view> choices;
    Role role = Role::Plain;
    Removal onRemoval = Removal::ClearsField;
    int since = 1;  // the first format that has it
    double minimum = -kLargestNumber;
    double maximum = kLargestNumber;
    bool excludesMinimum = false;
    bool required = false;       // the file must give it
    bool alwaysWritten = false;  // even at its default
    bool decidesOthers = false;  // what keys there are or what they mean, so it is read before them
    bool foremost = false;       // designers change it often, so the inspector shows it first
    bool live = false;           // a change acts on a running world

    bool isOptional() const { return std::holds_alternative<Unset>(defaultValue); }
    /// If not, rangeError() finds nothing, and the value need not be copied for it.
    bool mayHaveRange() const {
        return !std::holds_alternative<bool>(prototype) && !std::holds_alternative<std::string>(prototype) &&
               !std::holds_alternative<Names>(prototype) && !std::holds_alternative<CategorySet>(prototype) &&
               !std::holds_alternative<Properties>(prototype);
    }
};

template <class Item>
struct Field : FieldInfo {
    std::function<Value(const Item&)> get;
    std::function<void(Item&, Value)> set;
    /// Whether the inspector shows it for this item. If empty, always.
    std::function<bool(const Item&)> matters;
    /// Whether the item takes this value from elsewhere, unless it sets its own. If empty, never.
    std::function<bool(const Item&)> inherits;

    /// What the field holds when the file leaves it out.
    const Value& defaultFor(const Item& item) const {
        static const Value unset;
        return inherits && inherits(item) ? unset : defaultValue;
    }
};

/// Fields that belong together, such as a circle's or a revolute joint's.
template <class Item>
struct Section {
    std::string_view key;  // of the mapping that holds them in the file; empty if they are the item's own keys
    std::string_view label;
    std::vector<Field<Item>> fields;
    /// Whether the item has this section. If empty, always.
    std::function<bool(const Item&)> present;
    /// Gives the item this section. Empty where another field decides that.
    std::function<void(Item&)> open;

    bool appliesTo(const Item& item) const { return !present || present(item); }
};

template <class Item>
using Table = std::vector<Section<Item>>;

/// The one declaration of a type's fields, in the order in which they are written. It drives the reader, the writer,
/// range checks and the inspector.
template <class Item>
const Table<Item>& tableOf();

/// Calls `visit(section, field)` for each field that the item has.
template <class Item, class Visit>
void forEachField(const Item& item, Visit&& visit) {
    for (const Section<Item>& section : tableOf<Item>()) {
        if (!section.appliesTo(item)) continue;
        for (const Field<Item>& field : section.fields) visit(section, field);
    }
}

/// Null if the item has no such field.
template <class Item>
const Field<Item>* findField(const Item& item, std::string_view sectionKey, std::string_view key) {
    for (const Section<Item>& section : tableOf<Item>()) {
        if (section.key != sectionKey || !section.appliesTo(item)) continue;
        for (const Field<Item>& field : section.fields) {
            if (field.key == key) return &field;
        }
    }
    return nullptr;
}

/// The texts in a value: its one, or those of its list. None for numbers, bits and the like.
std::span<std::string> namesIn(Value& value);

/// Calls `visit(name)` for each of those, or for the bodies that its properties link to.
template <class Visit>
void forEachName(Value& value, Visit visit) {
    if (auto* properties = std::get_if<Properties>(&value)) return forEachLink(*properties, visit);
    std::ranges::for_each(namesIn(value), visit);
}

/// The first format that can hold this value of the field.
int formatOf(const FieldInfo& field, const Value& value);

/// What is wrong with the value, such as "must be at least 0, not -1", or nothing.
std::optional<std::string> rangeError(const FieldInfo& field, const Value& value);

/// "linear_damping" gives "Linear damping", and "body_a" gives "Body A".
std::string labelFor(std::string_view key);

}  // namespace b2scene
