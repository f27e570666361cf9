#include "model/collision/spelling.h"

#include <algorithm>
#include <array>
#include <filesystem>

namespace b2scene::spelling {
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

bool areAlike(const std::string& a, const std::string& b) {
    // Names that are alike in capitals are alike in this too, and C++ takes some names as they are.
    const std::string first = pascalCase(a);
    const std::string second = pascalCase(b);
    return first == second || first == b || a == second;
}

}  // namespace b2scene::spelling
