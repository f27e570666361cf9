#include "model/codegen/identifiers.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "model/codegen/export.h"

namespace b2scene::codegen {
namespace {

bool isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
}
bool isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}
bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}
bool isAlphanumeric(char letter) {
    return isLower(letter) || isUpper(letter) || isDigit(letter);
}
char toUpper(char letter) {
    return isLower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::string byNumber(char32_t character) {
    return concat(" u", lowercase(hexDigits(character, 4)), " ");
}

/// Accented Latin and Cyrillic letters by their sound, and other characters by their number.
std::string inAscii(char32_t character) {
    constexpr std::u32string_view kLower = U"àáâãäåæçèéêëìíîïñòóôõöøùúûüýßабвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ";
    constexpr std::u32string_view kUpper = U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝẞАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЇЄҐ";
    constexpr std::array<std::string_view, kLower.size()> kSounds{
        "a",  "a",  "a",  "a",  "a",    "a", "ae", "c", "e", "e",  "e",  "e",  "i",  "i",  "i", "i", "n",
        "o",  "o",  "o",  "o",  "o",    "o", "u",  "u", "u", "u",  "y",  "ss", "a",  "b",  "v", "g", "d",
        "e",  "yo", "zh", "z",  "i",    "y", "k",  "l", "m", "n",  "o",  "p",  "r",  "s",  "t", "u", "f",
        "kh", "ts", "ch", "sh", "shch", "",  "y",  "",  "e", "yu", "ya", "i",  "yi", "ye", "g"};
    if (character < 0x80) return {static_cast<char>(character)};
    if (const auto at = kLower.find(character); at != std::u32string_view::npos) return std::string(kSounds.at(at));
    const auto at = kUpper.find(character);
    if (at == std::u32string_view::npos) return byNumber(character);
    std::string sound(kSounds.at(at));
    if (!sound.empty()) sound[0] = toUpper(sound[0]);
    return sound;
}

bool startsWord(std::string_view text, std::size_t at) {
    if (at == 0 || !isAlphanumeric(text[at - 1])) return true;
    return isUpper(text[at]) && (isLower(text[at - 1]) || (at + 1 < text.size() && isLower(text[at + 1])));
}

/// In lower case; at least one, and the first starts with a letter.
Names wordsOf(const std::string& name) {
    const std::u32string characters = std::filesystem::path(std::u8string(name.begin(), name.end())).u32string();
    std::string text;
    for (const char32_t character : characters) text += inAscii(character);
    if (std::ranges::none_of(text, isAlphanumeric)) {
        for (const char32_t character : characters) text += byNumber(character);
    }
    Names words;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!isAlphanumeric(text[at])) continue;
        if (startsWord(text, at)) words.emplace_back();
        words.back() += lowercase(text.substr(at, 1));
    }
    if (words.empty() || isDigit(words[0][0])) words.insert(words.begin(), "n");
    return words;
}

/// FNV-1a, since std::hash differs between platforms.
std::string fingerprint(const std::string& name) {
    std::uint32_t hash = 2166136261U;
    for (const char byte : name) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    return hexDigits((hash >> 16) ^ (hash & 0xFFFFU), 4);
}

}  // namespace

std::string pascalCase(const std::string& name) {
    Names words = wordsOf(name);
    for (std::string& word : words) word[0] = toUpper(word[0]);
    return join(words, "");
}

std::string upperSnakeCase(const std::string& name) {
    std::string text = join(wordsOf(name), "_");
    std::ranges::transform(text, text.begin(), toUpper);
    return text;
}

bool isIdentifier(std::string_view text) {
    return !text.empty() && !isDigit(text[0]) &&
           std::ranges::all_of(text, [](char letter) { return isAlphanumeric(letter) || letter == '_'; });
}

bool isAmong(std::string_view word, std::string_view words) {
    return concat(" ", words, " ").find(concat(" ", word, " ")) != std::string::npos;
}

Names distinctIdentifiers(const Names& names, const Spelling& spell) {
    Names identifiers;
    std::map<std::string, int> uses;
    for (const std::string& name : names) ++uses[identifiers.emplace_back(spell(name))];

    std::map<std::string, std::string> owners;
    for (std::size_t i = 0; i < names.size(); ++i) {
        std::string& identifier = identifiers[i];
        if (uses[identifier] > 1 && identifier != names[i])
            identifier += concat(identifier.ends_with('_') ? "" : "_", fingerprint(names[i]));
        if (const auto [owner, isFree] = owners.emplace(identifier, names[i]); !isFree) {
            throw ExportError(concat(quote(owner->second), " and ", quote(names[i]), " would both become ", identifier,
                                     ". Rename one of them."));
        }
    }
    return identifiers;
}

Names splitNamespace(const std::string& nameSpace, std::string_view separator, std::string_view reserved) {
    Names parts;
    for (std::size_t start = 0; start <= nameSpace.size(); start += parts.back().size() + separator.size()) {
        const std::string& part = parts.emplace_back(nameSpace.substr(start, nameSpace.find(separator, start) - start));
        if (!isIdentifier(part)) {
            throw ExportError(concat("The namespace ", quote(nameSpace), " must be made of letters, digits and ",
                                     "underscores, with ", quote(separator), " between its parts."));
        }
        if (isAmong(part, reserved))
            throw ExportError(concat("The namespace cannot be ", quote(part), ", which the language reserves."));
    }
    return parts;
}

}  // namespace b2scene::codegen
