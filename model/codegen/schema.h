#pragma once

#include <string>

namespace b2scene::codegen {

/// A JSON Schema (draft 7) of the scene format, from the field tables. It knows keys, types and ranges, and not what
/// only a whole scene shows, such as whether a name exists.
std::string sceneSchema();

}  // namespace b2scene::codegen
