#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "model/compile/sides.h"

namespace b2scene {

enum class Fate { Remove, Respawn, Enable, Disable };

/// A sound rule, with its names resolved.
struct Reaction {
    struct OnBody {
        Fate fate = Fate::Remove;
        Side target;  // a body, or one of the sides

        auto operator<=>(const OnBody&) const = default;
    };

    struct OnMotor {
        JointId joint{};
        double speed = 0;  // in the joint's own unit

        auto operator<=>(const OnMotor&) const = default;
    };

    std::array<Side, 2> sides;
    std::variant<OnBody, OnMotor> effect;

    auto operator<=>(const Reaction&) const = default;
};

using Reactions = std::vector<Reaction>;

/// In file order. It leaves out the rules that have errors, and repeats, such as every coin's of one prefab.
Reactions reactionsOf(const Scene& scene, const Matrix& matrix);

/// "Hero touches Coin: remove Coin". The rule may be unfinished.
std::string describeRule(const Rule& rule);

}  // namespace b2scene
