#include <gmock/gmock.h>

#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;

const std::string kTypedBall = R"(b2scene: 1
bodies:
  - name: Герой # Юля
    type: dynamic
    fixtures:
      - circle: {radius: 0.5}
)";

TEST(Reader, OnlyTheFormatLineIsRequired) {
    EXPECT_TRUE(sceneFrom("") == Scene());
}

TEST(Reader, SectionsMayBeEmptyInAnySpelling) {
    for (const std::string nothing : {"", " []", " {}", " ~", " null"}) {
        std::string yaml;
        for (const char* key : {"world", "collision", "bodies", "joints", "images", "controls", "properties"})
            yaml += concat(key, ":", nothing, "\n");
        EXPECT_TRUE(sceneFrom(yaml) == Scene()) << yaml;
        EXPECT_TRUE(sceneFrom(concat("bodies:\n- fixtures:", nothing, "\n  tags:", nothing)) ==
                    sceneFrom("bodies: [{}]"));
    }
}

TEST(Reader, ByteOrderMarksAndLineEndsMakeNoDifference) {
    const Scene expected = readScene(kTypedBall).scene.value();
    for (const std::string lineEnd : {"\r\n", "\r"}) {
        std::string text = "\xEF\xBB\xBF";
        for (const char letter : kTypedBall) text += letter == '\n' ? lineEnd : std::string(1, letter);
        EXPECT_TRUE(readScene(text).scene == expected);
    }
    std::string utf16;
    for (const char16_t unit : std::u16string(u"\uFEFFb2scene: 1\r\nname: Юля\r\n"))
        utf16 += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    EXPECT_EQ(readScene(utf16).scene.value().settings.name, "Юля");
}

TEST(Reader, StyleAndKeyOrderMakeNoDifference) {
    const ReadResult shuffled =
        readScene(R"({"joints": [{"upper_angle": 5, "body_b": "b", "body_a": "a", "type": "revolute"}],
        "bodies": [{"fixtures": [{"friction": 1, "box": {"angle": 3, "size": [1, 2]}}], "name": "a"}], "b2scene": 1})");
    EXPECT_TRUE(shuffled.scene == sceneFrom(R"(
bodies:
- name: a
  fixtures:
  - box:
      size:
      - 1
      - 2
      angle: 3
    friction: 1
joints:
- {type: revolute, body_a: a, body_b: b, upper_angle: 5}
)"));
}

TEST(Reader, TakesTheUsualSpellingsOfWordsAndNumbers) {
    EXPECT_TRUE(sceneFrom("bodies: [{type: Dynamic, bullet: TRUE, awake: no, locked: yes, position: [+1, .5], "
                          "angle: 1e3, gravity_scale: 010, fixtures: [{circle: {radius: 2.}, mask: 0b110}]}]") ==
                sceneFrom("bodies: [{type: dynamic, bullet: true, awake: false, locked: true, position: [1, 0.5], "
                          "angle: 1000, gravity_scale: 10, fixtures: [{circle: {radius: 2}, mask: 0x6}]}]"));
}

TEST(Reader, NamesThatLookLikeOtherTypesStayNames) {
    for (const std::string name : {"no", "010", "null", "Null", "true", "Герой", "inf"}) {
        const Scene scene =
            sceneFrom(concat("collision: {categories: [{name: ", name, "}], pairs: [[", name, ", ", name,
                             "]]}\nbodies: [{name: ", name, ", fixtures: [{circle: {radius: 1}, category: ", name,
                             "}]}, {name: b}]\njoints: [{type: weld, body_b: b, body_a: ", name, "}]"));
        EXPECT_EQ(blueprintOf(scene).bodies()[0].label.name, name);
        EXPECT_EQ(blueprintOf(scene).bodies()[0].definition->fixtures[0].filter.mask, 1U) << name;
        EXPECT_TRUE(readScene(writeScene(scene)).scene == scene) << name;
    }
}

TEST(Reader, QuotedBitsAreAName) {
    const Scene scene = sceneFrom(R"(bodies: [{fixtures: [{circle: {radius: 1}, category: "4"}]}])");
    EXPECT_EQ(scene[FixtureRef{}].category, CategorySet(Names{"4"}));
}

TEST(Reader, AMaskThatLooksLikeAllIsACategoryOnlyIfOneIsCalledSo) {
    const auto maskOf = [](const std::string& entry, const std::string& category) {
        const Scene scene =
            sceneFrom(concat("bodies: [{fixtures: [{circle: {radius: 1}, ", entry, "}]}]\n",
                             "collision: {presets: [{name: P, ", entry, "}], categories: [{name: ", category, "}]}"));
        EXPECT_EQ(scene.collision.presets[0].mask, scene[FixtureRef{}].mask);
        return scene[FixtureRef{}].mask;
    };
    for (const char* entry : {"mask: all", "mask: 'all'", "mask: ALL", "mask: 'All'", R"("mask": "all")"})
        EXPECT_EQ(maskOf(entry, "Hero"), CategorySet(AllCategories{})) << entry;
    EXPECT_EQ(maskOf("mask: All", "All"), CategorySet(Names{"All"}));
    EXPECT_EQ(maskOf("mask: [All]", "Hero"), CategorySet(Names{"All"}));
    EXPECT_EQ(maskOf("mask: 'all'", "all"), CategorySet(Names{"all"}));
    EXPECT_EQ(maskOf("mask: all", "all"), CategorySet(AllCategories{}));
    EXPECT_EQ(maskOf(R"("mask": "all")", "all"), CategorySet(AllCategories{}));
}

TEST(Reader, EscapesCountInDoubleQuotesAndNowhereElse) {
    const auto nameOf = [](const std::string& text) { return sceneFrom("name: " + text).settings.name; };
    EXPECT_EQ(nameOf(R"("a\_b\Nc\ud83d\uDE80\\_\\\_\L")"), "a\u00A0b\u0085c🚀\\_\\\u00A0\u2028");
    for (const std::string text : {R"(C:\New\_a\ud83d)", R"(a\\_")"}) {
        EXPECT_EQ(nameOf(text), text);
        EXPECT_EQ(nameOf("'" + text + "'"), text);
        EXPECT_EQ(nameOf("|-\n  " + text), text);
    }
    EXPECT_THAT(readScene(R"({b2scene: 1, name: "\ud83d!"})").errors,
                testing::ElementsAre(testing::Field(&Problem::message, testing::HasSubstr("half of a pair"))));
}

TEST(Reader, OwnKeysWinOverMergedOnesAndEarlierMergesOverLater) {
    const ReadResult result = readScene(R"(b2scene: 1
bodies:
  - &crate {name: a, type: dynamic, angle: 10, fixtures: &parts [{box: {size: [1, 1]}}]}
  - &light {name: b, angle: 20, gravity_scale: 0.5, fixtures: *parts}
  - {name: c, <<: [*crate, *light]}
)");
    EXPECT_TRUE(result.usesAnchors);
    EXPECT_TRUE(result.scene == sceneFrom(R"(
bodies:
  - {name: a, type: dynamic, angle: 10, fixtures: [{box: {size: [1, 1]}}]}
  - {name: b, angle: 20, gravity_scale: 0.5, fixtures: [{box: {size: [1, 1]}}]}
  - {name: c, type: dynamic, angle: 10, gravity_scale: 0.5, fixtures: [{box: {size: [1, 1]}}]}
)"));
}

TEST(Reader, ItemsWithoutANameGetTheLowestNumberThatNoLaterItemHas) {
    EXPECT_TRUE(sceneFrom("bodies: [{}, {}, {name: body1}]\njoints: [{type: gear, joint1: a, joint2: b}]") ==
                sceneFrom("bodies: [{name: body2}, {name: body3}, {name: body1}]\n"
                          "joints: [{name: joint1, type: gear, joint1: a, joint2: b}]"));
}

TEST(Reader, EachPropertyHasTheTypeThatItIsWrittenIn) {
    const Scene scene = sceneFrom(
        R"(properties: {lives: 3, speed: 1.0, boss: true, door: "010", aim: [1, 0], tint: {color: "#ff8800"}, id: 1e3a})");
    const auto holds = [](const PropertyValue& value) { return testing::Field(&Property::value, value); };
    EXPECT_THAT(scene.settings.properties,
                ElementsAre(holds(std::int64_t{3}), holds(1.0), holds(true), holds(std::string("010")),
                            holds(Vec2{1, 0}), holds(Color::fromRgb(0xFF8800)), holds(std::string("1e3a"))));
}

}  // namespace
}  // namespace b2scene::test
