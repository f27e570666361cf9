#pragma once

#include "model/exchange/tiled/map_choices.h"

class QWidget;

namespace b2scene::editor {

/// Shows the map with the shapes that it gives, and lets the user choose its solid layers, their categories and its
/// scale. Nothing if they cancel.
std::optional<tiled::MapChoices> askAboutMap(QWidget* parent, const tiled::Map& map, tiled::MapChoices choices,
                                             const Collision& matrix);

}  // namespace b2scene::editor
