#include "model/exchange/game_code/filter_words.h"

#include <algorithm>

#include "model/base/text.h"

namespace b2scene::exchange::code {
namespace {

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

std::vector<std::string_view> wordsOfName(std::string_view name) {
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= name.size(); ++at) {
        const bool isGap = at == name.size() || name[at] == '_';
        if (!isGap && !(at > 0 && isCapital(name[at]) && isSmallLetter(name[at - 1]))) continue;
        if (at > start) words.push_back(name.substr(start, at - start));
        start = isGap ? at + 1 : at;
    }
    return words;
}

}  // namespace

std::string_view nameOf(Part part) {
    constexpr std::array<std::string_view, 3> kNames{"category", "mask", "group"};
    return kNames.at(static_cast<std::size_t>(part));
}

std::optional<Part> partOfField(std::string_view word) {
    if (word.size() < 8) return std::nullopt;
    if (word.starts_with("m_")) word.remove_prefix(2);
    if (isAmong(word, "categoryBits CategoryBits category_bits filterCategoryBits CollisionCategories"))
        return Part::Category;
    if (isAmong(word, "maskBits MaskBits mask_bits filterMaskBits CollidesWith")) return Part::Mask;
    if (isAmong(word, "groupIndex GroupIndex group_index filterGroupIndex CollisionGroup")) return Part::Group;
    return std::nullopt;
}

std::optional<Part> partOfSetter(std::string_view word) {
    if (!word.starts_with("set") && !word.starts_with("Set")) return std::nullopt;
    word.remove_prefix(word.starts_with("set_") ? 4 : 3);
    if (word.starts_with("Filter")) word.remove_prefix(std::string_view("Filter").size());
    return partOfField(word);
}

bool takesCategoryNumbers(const Token& method, Language language) {
    return language == Language::Lua && method.isAny("setCategory setMask") && (&method)[-1].isAny(": .");
}

bool setsFilter(const Token& token, Language language) {
    if (!token.isWord() && token.kind != Token::Kind::Text) return false;
    const Token* at = &token;
    if (partOfField(token.unquoted())) {
        const Token* sign = at[1].is("]") ? at + 2 : at + 1;
        const bool isKey =
            at[-1].isAny("{ , (") &&
            (sign->is(":") || (language == Language::JavaScript && at[-1].isAny("{ ,") && sign->isAny(", }")));
        return sign->isAssignment() || sign->isAny("++ --") || (isKey && !sign[1].is("number"));
    }
    if (!at[1].isAny("( {")) return false;
    return partOfSetter(token.text) || takesCategoryNumbers(token, language) ||
           (language == Language::Lua && token.is("setFilterData"));
}

bool isFilterMember(const Token& token) {
    return token.isAny("filter Filter m_filter filterData FilterData");
}

bool appliesFilter(const Token& callee) {
    return callee.isAny(
               "createFixture CreateFixture CreateShape createShape addBody setFilterData SetFilterData setFilter "
               "b2Shape_SetFilter") ||
           (callee.text.starts_with("b2Create") && (callee.text.ends_with("Shape") || callee.text.ends_with("Chain")));
}

bool buildsFixture(const Token& callee) {
    return callee.isAny("box circle polygon chain loop edge fixture");
}

bool concernsQuery(const Token& token) {
    return token.isAny(
        "b2QueryFilter b2DefaultQueryFilter b2ExplosionDef b2DefaultExplosionDef setContactFilter "
        "setGlobalContactFilter");
}

NameRole roleOfName(std::string_view name) {
    NameRole role;
    Names rest;
    bool saysBit = false;
    const std::vector<std::string_view> words = wordsOfName(name);
    // In CAT_MASK and CATEGORY_CAT it is the animal.
    const auto namesPart = [](std::string_view word) { return isAmong(lowercase(word), "mask category bit"); };
    const bool abbreviates = words.size() > 1 && std::ranges::none_of(words, namesPart);
    for (const std::string_view word : words) {
        const std::string small = lowercase(word);
        if (isAmong(small, "mask masks collides")) {
            role.part = Part::Mask;
        } else if (isAmong(small, "category categories") || (small == "cat" && abbreviates)) {
            role.part = role.part.value_or(Part::Category);
        } else if (isAmong(small, "group groups") && !role.part) {
            role.part = Part::Group;
        } else if (isAmong(small, "bit bits")) {
            saysBit = true;
        } else if (word != "k" && !isAmong(small, "collision filter with index")) {
            rest.emplace_back(word);
        }
    }
    role.isVague = saysBit && !role.part;
    if (role.isVague) role.part = Part::Category;
    role.stem = join(rest, name.find('_') == std::string_view::npos ? "" : "_");
    return role;
}

std::string keyOfName(std::string_view name) {
    std::string key = lowercase(name);
    std::erase_if(key, [](char letter) {
        return static_cast<unsigned char>(letter) < 0x80 && !isSmallLetter(letter) && (letter < '0' || letter > '9');
    });
    return key;
}

}  // namespace b2scene::exchange::code
