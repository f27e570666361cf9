#include <gmock/gmock.h>

#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/any_value.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;
using testing::StartsWith;

/// Each as "line:column code: message".
Names readErrorsOfFile(const std::string& text) {
    const ReadResult result = readScene(text);
    EXPECT_EQ(result.scene.has_value(), result.errors.empty());
    Names lines;
    for (const Problem& error : result.errors)
        lines.push_back(
            concat(error.position.line, ":", error.position.column, " ", nameOf(error.code), ": ", error.message));
    return lines;
}

/// The YAML starts on line 2.
Names readErrors(const std::string& yaml) {
    return readErrorsOfFile("b2scene: 1\n" + yaml);
}

auto isReadError(const std::string& place, const std::string& words) {
    return ElementsAre(AllOf(StartsWith(place), HasSubstr(words)));
}

TEST(ReadErrors, AMisspeltKeyComesWithTheNearestKnownOne) {
    EXPECT_THAT(readErrors("bodies:\n  - postion: [1, 2]"), isReadError("3:5 unknown_key", "mean 'position'"));
    EXPECT_THAT(readErrors("bodies: [{type: dinamic}]"), isReadError("2:17 wrong_type", "mean 'dynamic'"));
}

TEST(ReadErrors, AKeyAtTheWrongDepthIsToldWhereItBelongs) {
    EXPECT_THAT(readErrors("gravity: [0, 0]"), isReadError("2:1 unknown_key", "inside 'world'"));
    EXPECT_THAT(readErrors("bodies:\n- fixtures:\n  - circle:\n    radius: 1"),
                isReadError("5:5 unknown_key", "inside 'circle' or 'capsule'"));
    EXPECT_THAT(readErrors("bodies:\n- fixtures:\n  - circle: {radius: 1, friction: 1}"),
                isReadError("4:25 unknown_key", "a key of a fixture"));
}

TEST(ReadErrors, ColumnsCountLettersNotBytes) {
    EXPECT_THAT(readErrors("bodies: [{name: Герой, angle: x}]"), isReadError("2:31 wrong_type", "a number"));
}

TEST(ReadErrors, SeveralAreListedInFileOrderUpToALimit) {
    EXPECT_THAT(
        readErrors("nam: x\nbodies: [{angle: x, awake: 2}]\njoints: [{}]"),
        ElementsAre(StartsWith("2:1 "), StartsWith("3:18 "), StartsWith("3:28 "), StartsWith("4:10 missing_key")));
    EXPECT_THAT(readErrors("bodies: [" + join(Names(80, "x"), ", ") + "]"), SizeIs(50));
}

TEST(ReadErrors, NothingIsDroppedInSilence) {
    EXPECT_THAT(readErrors("name: a\nname: b"), isReadError("3:1 repeated_key", "line 2"));
    EXPECT_THAT(readErrors("bodies: [{}]\nbodies: [{}]"), isReadError("3:1 repeated_key", "line 2"));
    EXPECT_THAT(readErrors("---\nname: b"), isReadError("2:1 bad_syntax", "second YAML document"));
    EXPECT_THAT(readErrors("name: \"a\nbodies: []\n"), isReadError("2:7 bad_syntax", "quote"));
    EXPECT_THAT(readErrors("bodies: [{fixtures: [{circle: {radius: 1}, box: {size: [1, 1]}}]}]"),
                isReadError("2:22 repeated_key", "one shape"));
    EXPECT_THAT(readErrors("bodies: [{fixtures: [{friction: 1}]}]"), isReadError("2:22 missing_key", "needs a shape"));
    EXPECT_THAT(readErrors("bodies:\n- angle:"), isReadError("3:3 wrong_type", "no value"));
}

TEST(ReadErrors, DecimalCommasAreNamedWhereverTheyStand) {
    for (const char* yaml : {"world:\n  hertz: 59,5", "world: {hertz: 59,5}", "world: {gravity: [0, -9,8]}",
                             "properties:\n  speed: 1,5", "properties: {speed: 1,5}"})
        EXPECT_THAT(readErrors(yaml), ElementsAre(HasSubstr("with a point"))) << yaml;
}

TEST(ReadErrors, ANumberThatCannotBeHeldIsNotTakenForText) {
    for (const std::string number : {".nan", "-.inf", "1e999", "99999999999999999999", "0xFFFFFFFFFFFFFFFFF"})
        EXPECT_THAT(readErrors("properties: {a: " + number + "}"), isReadError("2:17 wrong_type", number));
    EXPECT_THAT(readErrors("world: {hertz: inf}"), isReadError("2:16 wrong_type", "a number"));
}

TEST(ReadErrors, AColourWithoutQuotesIsExplained) {
    EXPECT_THAT(readErrors("collision:\n  categories:\n  - name: A\n    color: #f00"),
                isReadError("5:5 wrong_type", "\"#f00\""));
    EXPECT_THAT(readErrors("collision:\n  categories:\n  - {name: A, color: #f00}\n"),
                isReadError("4:22 bad_syntax", "in quotes"));
}

TEST(ReadErrors, BadSyntaxIsReportedAtItsCause) {
    EXPECT_THAT(readErrors("world:\n\thertz: 30"), isReadError("3:1 bad_syntax", "tab"));
    EXPECT_THAT(readErrors("bodies:\n- name: \"a\n  angle: 1\n- name: \"b\"\n"),
                isReadError("3:9 bad_syntax", "quote"));
    EXPECT_THAT(readErrors("bodies:\n- position: [1, 2\n  angle: 1\n"), isReadError("3:13 bad_syntax", "bracket"));
    EXPECT_THAT(readErrors("<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> x\n"),
                isReadError("2:1 bad_syntax", "merge conflict"));
    EXPECT_THAT(readErrors("name: *star"), isReadError("2:7 bad_syntax", "anchor"));
    EXPECT_THAT(readErrorsOfFile("```yaml\nb2scene: 1\n```\nThat is all."), isReadError("1:1 bad_syntax", "Markdown"));
    EXPECT_THAT(readErrorsOfFile("b2scene:\u00A01\nname: a\n"), isReadError("1:9 bad_syntax", "no-break space"));
}

TEST(ReadErrors, OtherKindsOfFileAreToldApart) {
    EXPECT_THAT(readErrorsOfFile(""), isReadError("1:1 not_a_scene", "empty"));
    EXPECT_THAT(readErrorsOfFile("name: a"), isReadError("1:1 not_a_scene", "b2scene: 1"));
    EXPECT_THAT(readErrorsOfFile("bodies: [{wings: 2}]\nb2scene: 3"), isReadError("2:1 newer_format", "Update"));
    EXPECT_THAT(readErrorsOfFile("\x89PNG\r\n\x1A\n"), isReadError("2:1 unreadable_file", "binary"));
    EXPECT_THAT(readErrors("name: caf\xE9\n"), isReadError("2:10 unreadable_file", "UTF-8"));
}

TEST(ReadErrors, EndlessAndExplodingFilesAreRefused) {
    EXPECT_THAT(readErrorsOfFile(","), SizeIs(1));
    EXPECT_THAT(readErrors("bodies: &a [*a]"), isReadError("2:13 bad_syntax", "alias"));
    EXPECT_THAT(readErrors("name: " + std::string(5000, '[')), ElementsAre(HasSubstr("over_limit")));
    std::string bomb = "a0: &a0 [x, x]\n";
    for (int level = 1; level < 40; ++level)
        bomb += concat("a", level, ": &a", level, " [*a", level - 1, ", *a", level - 1, "]\n");
    EXPECT_THAT(readErrors(bomb), ElementsAre(HasSubstr("over_limit")));
    EXPECT_THAT(readErrors("collision: {categories: [" + join(Names(65, "{name: A}"), ", ") + "]}"),
                ElementsAre(HasSubstr("at most 64")));
}

TEST(ReadErrors, AnyDamagedFileHasErrorsWithinItOrReadsAndSaves) {
    forAll(200, [] {
        std::string text = writeScene(anyScene(anyOf({Flavor::Everyday, Flavor::Awkward})));
        const auto at = static_cast<std::size_t>(anyInt(0, static_cast<int>(text.size())));
        text.replace(at, static_cast<std::size_t>(anyOf({0, 1, 5, 100'000})), anyText());
        const ReadResult result = readScene(text);
        if (result.scene) {
            const std::string saved = writeScene(*result.scene);
            const ReadResult again = readScene(saved);
            ASSERT_TRUE(again.scene) << text;
            EXPECT_EQ(writeScene(*again.scene), saved);
        } else {
            ASSERT_FALSE(result.errors.empty());
            EXPECT_LE(result.errors.back().position.line,
                      std::ranges::count(text, '\n') + std::ranges::count(text, '\r') + 1);
        }
    });
}

}  // namespace
}  // namespace b2scene::test
