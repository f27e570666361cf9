#include "model/exchange/game_code/language.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/exchange/game_code/tokens.h"

namespace b2scene::exchange::code {
namespace {

bool showsLua(const Token* at) {
    if (at->is("local")) return at[1].isWord();
    if (at->is(":")) return at[1].isAny("setCategory setMask setFilterData setGroupIndex");
    return at->isAny("then end") && at[1].startsLine && !at[-1].isAny(". ->");
}

std::optional<Language> languageShownAt(const Token* at) {
    const bool leadsName = at[1].isWord() && !at[1].startsLine;
    if (showsLua(at)) return Language::Lua;
    if (at->isAny("val fun companion") && leadsName) return Language::Kotlin;
    if (at->isAny("constexpr static_cast typedef unsigned uint16 uint16_t uint32_t uint64_t b2ShapeDef") ||
        (at->is("b2FixtureDef") && !at[-1].isAny("new . :") && !at[1].is("=")))
        return Language::C;
    if (at->is("final") && leadsName) return Language::Java;
    if (at->isAny("ushort ulong CollidesWith CollisionCategories")) return Language::CSharp;
    if (at->isAny("let export function") && leadsName) return Language::JavaScript;
    if (at->is("const") && leadsName && at[2].isAny("= :")) return Language::JavaScript;
    return std::nullopt;
}

}  // namespace

std::optional<Language> languageOfFile(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    const std::string ending = dot == std::string_view::npos ? "" : lowercase(path.substr(dot + 1));
    if (isAmong(ending, "c cc cpp cxx c++ h hh hpp hxx inl ipp m mm")) return Language::C;
    if (isAmong(ending, "java pde")) return Language::Java;
    if (isAmong(ending, "kt kts")) return Language::Kotlin;
    if (isAmong(ending, "js jsx mjs cjs ts tsx mts cts")) return Language::JavaScript;
    if (ending == "cs") return Language::CSharp;
    if (ending == "lua") return Language::Lua;
    return std::nullopt;
}

Language languageOfText(std::string_view text) {
    const TokenizedText read = tokenize(text, Language::Plain);
    for (const Token& token : contentOf(read.tokens)) {
        if (const auto language = languageShownAt(&token)) return *language;
    }
    const bool hasDirectives = !read.macros.empty() || std::ranges::any_of(read.tokens, &Token::branch);
    return hasDirectives ? Language::C : Language::Plain;
}

}  // namespace b2scene::exchange::code
