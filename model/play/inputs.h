#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/collision/matrix.h"
#include "model/compile/definitions.h"
#include "model/play/script.h"

// All that can disturb a run. The scene and these decide it bit for bit.
namespace b2scene {

/// Stands for the bomb wherever a run names a body. No scene contains it.
constexpr BodyId kBomb{std::numeric_limits<std::uint32_t>::max()};
constexpr float kBombRadius = 0.3F;  // m

/// Takes hold of a dynamic body with the mouse joint.
struct Grab {
    BodyId body{};
    Vec2 anchor;  // m, in the body's frame
};

struct Drag {
    Vec2 target;  // m
};

struct LetGo {};

/// Replaces the last one.
struct Bomb {
    Vec2 position;     // m
    Vec2 velocity;     // m/s
    std::string name;  // of its category or preset; with none it has Box2D's default filter
};

struct KeyDown {
    std::string key;  // canonical
};

struct KeyUp {
    std::string key;
};

/// A live edit: new and checked definitions of items that the world has.
struct Retune {
    std::optional<World> world;
    std::shared_ptr<const Matrix> matrix;
    std::optional<Script> script;
    std::vector<std::shared_ptr<const BodyDefinition>> bodies;   // in file order
    std::vector<std::shared_ptr<const JointDefinition>> joints;  // in file order

    bool empty() const { return !world && !matrix && !script && bodies.empty() && joints.empty(); }
};

using Input = std::variant<Grab, Drag, LetGo, Bomb, KeyDown, KeyUp, Retune>;

/// As against going on with what the user was doing, or ending that.
inline bool startsSomething(const Input& input) {
    return !std::holds_alternative<KeyUp>(input) && !std::holds_alternative<LetGo>(input) &&
           !std::holds_alternative<Drag>(input);
}

struct TimedInput {
    int step = 0;  // it acts after this many steps, before the next
    Input input;
};

/// Nothing if the matrix has no category or preset of the bomb's name.
inline std::optional<Filter> filterOf(const Bomb& bomb, const Matrix& matrix) {
    const auto index = matrix.findFilter(bomb.name);
    return index ? std::optional(matrix.filters()[*index].filter) : std::nullopt;
}

}  // namespace b2scene
