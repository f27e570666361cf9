#pragma once

#include <optional>
#include <string>
#include <variant>

#include "model/collision/matrix.h"
#include "model/compile/definitions.h"
#include "model/scene/scene.h"

namespace b2scene {

enum class CategoryBit : Bits {};

/// What a rule or a test means by one side of a touch.
using Side = std::variant<BodyId, CategoryBit, PresetNumber>;

/// A category or preset, or else a body. See Rule::bodyPrefix.
std::optional<Side> findSide(const Scene& scene, const Matrix& matrix, const std::string& name,
                             const std::string& bodyPrefix = {});

/// None for a name that is no preset's.
PresetNumber presetNumberOf(const Matrix& matrix, const std::string& name);

/// All that tells whether a fixture is on a side.
struct Toucher {
    BodyId body{};
    PresetNumber preset = PresetNumber::None;
    Bits category = 0;

    bool isOn(const Side& side) const {
        if (const auto* bit = std::get_if<CategoryBit>(&side)) return (category & static_cast<Bits>(*bit)) != 0;
        return side == Side(body) || side == Side(preset);
    }
};

}  // namespace b2scene
