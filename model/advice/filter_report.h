#pragma once

#include "model/scene/scene.h"
#include "model/scene/scene_edit.h"

namespace b2scene {

enum class FindingKind { OneSidedMask, TouchesNothing, SeveralBits };

/// Something in a game's filters that is probably not what its author meant.
struct Finding {
    FindingKind kind = FindingKind::OneSidedMask;
    std::string name;  // of the category, the preset, or the fixtures' own filter
    std::string message;
};

std::string_view nameOf(FindingKind kind);

std::vector<Finding> reviewFilters(const Scope& scope);

}  // namespace b2scene
