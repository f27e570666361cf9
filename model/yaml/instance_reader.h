#pragma once

#include "model/yaml/item_reader.h"

namespace b2scene::yaml {

/// Throws ReadError, or logs it if reading can go on.
void readInstance(Node& node, SceneInstance& instance, InstanceId id, ReadLog& log);

}  // namespace b2scene::yaml
