#pragma once

#include <map>
#include <memory>

#include "model/base/problem.h"
#include "model/scene/field.h"

namespace b2scene {

class Scene;

enum class OverrideKind { Body, Fixture, Joint, Image };

/// In the order of OverrideKind.
constexpr std::array<std::string_view, 4> kOverrideKeys{"body", "fixture", "joint", "image"};

struct OverriddenValue {
    std::string_view section;          // the key of the mapping that holds the field, or empty
    const FieldInfo* field = nullptr;  // the first row of the table that has its key
    Value value;                       // of properties, only those that differ
    bool operator==(const OverriddenValue&) const = default;
};

/// Where one item of an instance differs from the prefab's. Lengths and angles are in the prefab's frame.
struct Override {
    OverrideKind kind = OverrideKind::Body;
    std::string item;                     // its path in the prefab
    std::vector<OverriddenValue> values;  // in the order of the table
    Comments comments;
    bool operator==(const Override&) const = default;
};

struct InstanceFault {
    ProblemCode code = ProblemCode::BadInstance;
    std::string message;
    std::string_view key;
    std::optional<std::size_t> inOverride;
    bool operator==(const InstanceFault&) const = default;
};

/// What expanding an instance has found.
struct Placing {
    std::shared_ptr<const Scene> prefab;  // expanded itself; null if it cannot be placed
    bool sharesMatrix = false;            // so that edits of the matrix reach the prefab's own file
    std::map<int, int> ownGroups;         // from the prefab's index to this instance's
    std::vector<InstanceFault> faults;
    bool operator==(const Placing&) const = default;
};

/// Another scene, its prefab, placed in this one: flipped, scaled, turned and then moved.
struct SceneInstance {
    std::string name;
    std::string scene;  // relative to this one
    Vec2 position;      // m
    double angle = 0;   // degrees
    bool flip = false;  // left to right
    double scale = 1;
    std::string layer;
    bool hidden = false;  // in the editor only
    bool locked = false;  // in the editor only
    std::vector<Override> overrides;
    Comments comments;
    std::optional<Placing> placing;  // none in a scene as it is authored
    bool operator==(const SceneInstance&) const = default;

    /// Null unless it has been placed.
    const Scene* prefab() const { return placing ? placing->prefab.get() : nullptr; }
};

}  // namespace b2scene
