#pragma once

#include "model/base/text.h"

// From any name to one that a compiler takes. The results are ASCII and never start with a digit. Games use them, so a
// spelling never changes.
namespace b2scene::spelling {

/// "hero feet" and "HERO_FEET" give HeroFeet.
std::string pascalCase(const std::string& name);
/// "hero feet" and "HeroFeet" give HERO_FEET.
std::string upperSnakeCase(const std::string& name);

/// ASCII letters, digits and underscores, with no digit first.
bool isIdentifier(std::string_view text);

/// Whether two names would get the same identifier in some target.
bool areAlike(const std::string& a, const std::string& b);

}  // namespace b2scene::spelling
