#pragma once

#include "model/yaml/item_reader.h"

namespace b2scene::yaml {

/// Reads the value of the `collision` key: a mapping, or the path of a shared matrix.
Collision readCollision(Node& node, ReadLog& log);

}  // namespace b2scene::yaml
