#pragma once

#include <span>
#include <string_view>

#include "model/scene/scene.h"

// Bringing in the filters of a game that was written by hand.
namespace b2scene::edit {

/// Reads types as a name, a category and a mask: "player 0x1 0x3C". The numbers may be C expressions over constants
/// that the text defines: "WALL = 1 << 4". Throws Refusal, which names the line.
std::vector<Preset> readFilterTable(std::string_view text);

/// Adds the presets with their bits unchanged; one whose name exists takes the new numbers. Throws Refusal.
Change takeOver(const Scene& scene, std::span<const Preset> presets);

}  // namespace b2scene::edit
