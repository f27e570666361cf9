#pragma once

#include <optional>
#include <string_view>

namespace b2scene::exchange::code {

enum class Language {
    C,  // and C++
    Java,
    Kotlin,
    CSharp,
    Lua,
    JavaScript,  // and TypeScript
    Plain,       // a table, or code that shows no language: only what means the same in all of them is read
};

std::optional<Language> languageOfFile(std::string_view path);

/// For text without a file name, by words that only one language has.
Language languageOfText(std::string_view text);

/// Whether assigning to a new name defines it.
constexpr bool isScript(Language language) {
    return language == Language::Lua || language == Language::JavaScript || language == Language::Plain;
}

/// Whether the one can use the other's constants.
constexpr bool shareNames(Language a, Language b) {
    const auto isJvm = [](Language language) { return language == Language::Java || language == Language::Kotlin; };
    return a == b || a == Language::Plain || b == Language::Plain || (isJvm(a) && isJvm(b));
}

}  // namespace b2scene::exchange::code
