#pragma once

#include <functional>
#include <span>

#include "model/collision/spelling.h"

namespace b2scene::codegen {

using spelling::isIdentifier;
using spelling::pascalCase;
using spelling::upperSnakeCase;

/// `words` are separated by spaces.
bool isAmong(std::string_view word, std::string_view words);

using Spelling = std::function<std::string(const std::string&)>;

/// An identifier that two names could have goes to neither: each gets a suffix that depends on the name alone. So while
/// a name is in the list, its identifier means it or does not compile. Throws ExportError if the suffixes are alike
/// too.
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
