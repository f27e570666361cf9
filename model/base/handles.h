#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

namespace b2scene {

/// Handles stay the same through renaming, reordering and undo. They are not saved.
enum class BodyId : std::uint32_t {};
enum class JointId : std::uint32_t {};
enum class InstanceId : std::uint32_t {};

/// The scene's own settings.
struct SceneRef {
    auto operator<=>(const SceneRef&) const = default;
};

struct FixtureRef {
    BodyId body{};
    std::size_t index = 0;
    auto operator<=>(const FixtureRef&) const = default;
};

/// One point of a fixture's shape.
struct PointRef {
    FixtureRef fixture;
    std::size_t index = 0;
    auto operator<=>(const PointRef&) const = default;
};

struct ImageRef {
    std::optional<BodyId> body;  // none for a backdrop
    std::size_t index = 0;
    auto operator<=>(const ImageRef&) const = default;
};

struct ControlRef {
    std::size_t index = 0;
    auto operator<=>(const ControlRef&) const = default;
};

struct RuleRef {
    std::size_t index = 0;
    auto operator<=>(const RuleRef&) const = default;
};

struct TestRef {
    std::size_t index = 0;
    auto operator<=>(const TestRef&) const = default;
};

struct KeyHoldRef {
    TestRef test;
    std::size_t index = 0;
    auto operator<=>(const KeyHoldRef&) const = default;
};

struct ExpectationRef {
    TestRef test;
    std::size_t index = 0;
    auto operator<=>(const ExpectationRef&) const = default;
};

struct LayerRef {
    std::size_t index = 0;
    auto operator<=>(const LayerRef&) const = default;
};

/// It can have a problem, but is never selected.
struct OverrideRef {
    InstanceId instance{};
    std::size_t index = 0;
    auto operator<=>(const OverrideRef&) const = default;
};

enum class MatrixList { Categories, Pairs, Presets, Groups, Materials, Exports };

struct MatrixRef {
    MatrixList list = MatrixList::Categories;
    std::size_t index = 0;
    auto operator<=>(const MatrixRef&) const = default;
};

/// Anything that can be selected or have a problem.
using ItemRef = std::variant<SceneRef, BodyId, FixtureRef, PointRef, JointId, ImageRef, ControlRef, MatrixRef,
                             InstanceId, LayerRef, OverrideRef, RuleRef, TestRef, KeyHoldRef, ExpectationRef>;

/// The body that an item is, or is a part of.
inline std::optional<BodyId> bodyOf(const ItemRef& item) {
    if (const auto* body = std::get_if<BodyId>(&item)) return *body;
    if (const auto* fixture = std::get_if<FixtureRef>(&item)) return fixture->body;
    if (const auto* point = std::get_if<PointRef>(&item)) return point->fixture.body;
    if (const auto* image = std::get_if<ImageRef>(&item)) return image->body;
    return std::nullopt;
}

}  // namespace b2scene
