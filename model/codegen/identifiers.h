#pragma once

#include <functional>
#include <span>

#include "model/base/text.h"

// From any name to one that a compiler takes. The results are ASCII and never start with a digit. Games
// use them, so a spelling never changes.
namespace b2scene::codegen {

/// "hero feet" and "HERO_FEET" give HeroFeet.
std::string pascalCase(const std::string& name);
/// "hero feet" and "HeroFeet" give HERO_FEET.
std::string upperSnakeCase(const std::string& name);

/// ASCII letters, digits and underscores, with no digit first.
bool isIdentifier(std::string_view text);
/// `words` are separated by spaces.
bool isAmong(std::string_view word, std::string_view words);

using Spelling = std::function<std::string(const std::string&)>;

/// Names that would be spelled alike get a suffix that depends on the name alone, so that reordering them cannot swap
/// their meanings. Throws ExportError if even that fails.
Names distinctIdentifiers(const Names& names, const Spelling& spell);

template <class Named>
Names identifiersOf(std::span<const Named> items, const Spelling& spell) {
    Names names;
    for (const Named& item : items) names.push_back(item.name);
    return distinctIdentifiers(names, spell);
}

/// The parts of "game::collision" or "com.game". Throws ExportError if one is no identifier or is reserved.
Names splitNamespace(const std::string& nameSpace, std::string_view separator, std::string_view reserved);

}  // namespace b2scene::codegen
