#include <functional>

#include <gmock/gmock.h>

#include "model/base/files.h"
#include "model/compile/compiled_scene.h"
#include "model/yaml/scene_reader.h"
#include "tests/support/scenes.h"

// The examples as other editors save them, and as people type and paste them.
namespace b2scene::test {
namespace {

using testing::HasSubstr;

std::string everywhere(std::string_view text, std::string_view old, std::string_view now) {
    std::string changed;
    for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
        changed += concat(text.substr(0, at), now);
        text.remove_prefix(at + old.size());
    }
    return concat(changed, text);
}

std::string asUtf16(const std::string& utf8, bool bigEndian) {
    std::string bytes;
    const std::string marked = "\uFEFF" + utf8;
    for (const char16_t unit : std::filesystem::path(std::u8string(marked.begin(), marked.end())).u16string()) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit);
        bytes += bigEndian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

std::map<std::string, std::string> variantsOf(const std::string& text) {
    const std::string windows = everywhere(text, "\n", "\r\n");
    return {
        {"CRLF and a byte-order mark", "\uFEFF" + windows},
        {"CR", everywhere(text, "\n", "\r")},
        {"UTF-16 LE", asUtf16(windows, false)},
        {"UTF-16 BE", asUtf16(text, true)},
        {"no last line end", text.substr(0, text.size() - 1)},
        {"trailing blanks", everywhere(everywhere(text, "]\n", "] \t\n"), "dynamic\n", "dynamic  \n")},
        {"capitals", everywhere(everywhere(text, "type: dynamic", "type: Dynamic"), ": true\n", ": TRUE\n")},
        {"document markers", "%YAML 1.2\n---\n" + text + "...\n"},
        {"indented", everywhere("\n" + text, "\n", "\n    ")},
        {"a code fence", "```yaml\n" + text + "```\n"},
    };
}

TEST(Variants, EachExampleReadsTheSameHoweverItIsSaved) {
    constexpr std::uintmax_t kLargestTried = 8'000;  // bytes; larger ones hold only more of the same
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("scenes"))) {
        if (entry.path().extension() != ".yaml" || entry.file_size() > kLargestTried) continue;
        ++count;
        const std::string text = readFile(entry.path());
        const Scene scene = readScene(text).scene.value();
        for (const auto& [name, variant] : variantsOf(text))
            EXPECT_TRUE(readScene(variant).scene == scene) << entry.path() << ", " << name;
    }
    EXPECT_GE(count, 5);
}

TEST(Variants, ANameThatIsTypedAnotherWayComesWithTheOneThatIsMeant) {
    for (const std::string typed : {"HERO", "hero.", "ｈｅｒｏ", "Ｈｅｒｏ"}) {
        const Problems errors = CompiledScene(sceneFrom("bodies: [{name: hero}]\nfollow: " + typed)).errors().all();
        EXPECT_THAT(errors.at(0).message, HasSubstr("Did you mean 'hero'?")) << typed;
    }
}

TEST(Variants, ASceneWrittenAsJsonHasItsErrorsInPlaceAndIsReadAsItComes) {
    const std::string start = "# made by a script\n---\n  {\"b2scene\": 1, \"bodies\": [";
    const Position place = readScene(start + R"({"angle": "x"}]})").errors.at(0).position;
    EXPECT_EQ(std::pair(place.line, place.column), std::pair(3, 39));
    // A parser that waited for the closing brace would meet the @ first.
    EXPECT_THAT(readScene(start + "!tag x, {}, {}, @]}").errors.at(0).message, HasSubstr("as a tag"));
}

}  // namespace
}  // namespace b2scene::test
