#pragma once

#include <string>

#include "model/scene/field.h"
#include "model/yaml/scalars.h"

namespace b2scene::yaml {

/// The value as it stands in a file, on one line.
std::string formatValue(const FieldInfo& field, const Value& value, Context context);

std::string formatProperty(const PropertyValue& value, Context context);

}  // namespace b2scene::yaml
