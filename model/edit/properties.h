#pragma once

#include <string>

#include "model/scene/metadata.h"

// Edits of a list of custom properties. Those that can fail throw Refusal.
namespace b2scene::edit {

/// Adds it if it is missing.
Properties withProperty(Properties properties, const std::string& name, PropertyValue value);
Properties withoutProperty(Properties properties, const std::string& name);
Properties withPropertyRenamed(Properties properties, const std::string& name, const std::string& newName);

/// A list on one line, as a file has it between the brackets.
PropertyList parsePropertyList(const std::string& text);
std::string formatPropertyList(const PropertyList& list);

/// The value as the type of `like`, or `like` itself where that makes no sense.
PropertyValue convertedLike(const PropertyValue& value, const PropertyValue& like);

}  // namespace b2scene::edit
