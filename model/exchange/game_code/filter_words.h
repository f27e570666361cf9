#pragma once

#include <array>
#include <optional>

#include "model/exchange/game_code/tokens.h"

// What the engines, and the games that use them, call the parts of a filter.
namespace b2scene::exchange::code {

enum class Part : std::uint8_t { Category, Mask, Group };

inline constexpr std::array kParts{Part::Category, Part::Mask, Part::Group};

std::string_view nameOf(Part part);

/// Of a field: `maskBits`, planck's `filterMaskBits`, Farseer's `CollidesWith`.
std::optional<Part> partOfField(std::string_view word);
/// Of a method: `setMaskBits`.
std::optional<Part> partOfSetter(std::string_view word);
/// LÖVE's `setCategory` and `setMask`, which take the numbers of categories and not their bits.
bool takesCategoryNumbers(const Token& method, Language language);

/// Whether a filter, or a part of one, is given a value here.
bool setsFilter(const Token& token, Language language);

/// The member of a definition that is its filter.
bool isFilterMember(const Token& token);
/// A call that gives a fixture the filter of its argument.
bool appliesFilter(const Token& callee);
/// One of KTX's, whose lambda fills in a new definition.
bool buildsFixture(const Token& callee);
/// A type or a function whose filter is that of a query, a light or an explosion.
bool concernsQuery(const Token& token);

/// What the name of a constant says: CATEGORY_SHIP, kShipMask, Masks.Ship.
struct NameRole {
    std::optional<Part> part;
    bool isVague = false;  // SHIP_BIT may be any flag
    std::string stem;      // the rest of the name
};

NameRole roleOfName(std::string_view name);

/// The same for names that differ only in case and punctuation.
std::string keyOfName(std::string_view name);

}  // namespace b2scene::exchange::code
