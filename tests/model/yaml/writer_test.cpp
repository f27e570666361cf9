#include <locale>
#include <sstream>

#include <gmock/gmock.h>

#include "model/scene/scene_edit.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string kCanonicalText = R"(b2scene: 1
name: Swing
description: |
  Two lines,
  # and no comment.
world:
  gravity: [0, -9.81]
properties:
  speed: 1.0
  door: "010"

collision:
  categories:
    - {name: Hero, bit: 0, color: "#4f9dff"}
    - {name: "no", bit: 5}
  pairs:
    - [Hero, "no"]

bodies:
  - name: ground
    fixtures:
      - box: {size: [2000.5, 1]}
        mask: 0x0021
  - name: hero
    type: dynamic
    position: [0.125, 4]
    tags: [player]
    fixtures:
      - circle: {radius: 0.5}
        density: 1
        restitution: 0.3
        category: Hero

joints:
  - name: rope
    type: distance
    body_a: ground
    body_b: hero
    max_length: 5

controls:
  - {key: Space, when: pressed, body: hero, impulse: [0, 5]}
)";

/// The lines of one text that the other lacks.
Names linesOnlyIn(const std::string& one, const std::string& other) {
    Names lines;
    std::istringstream stream(one);
    for (std::string line; std::getline(stream, line);) {
        if (("\n" + other).find("\n" + line + "\n") == std::string::npos) lines.push_back(line);
    }
    return lines;
}

struct GermanDigits : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

TEST(Writer, ACanonicalFileComesBackByteForByte) {
    EXPECT_EQ(writeScene(readScene(kCanonicalText).scene.value()), kCanonicalText);
}

TEST(Writer, DefaultsAreLeftOutButAValueInPlaceOfAutoStays) {
    EXPECT_EQ(
        writeScene(sceneFrom("world: {hertz: 60}\nbodies: [{type: static, position: [-0, 0.0], fixtures: "
                             "[{friction: 0.20, density: 1, circle: {center: [0, 0], radius: 0.50}}]}]")),
        "b2scene: 1\n\nbodies:\n  - name: body1\n    fixtures:\n      - circle: {radius: 0.5}\n        density: 1\n");
}

TEST(Writer, OneChangedPropertyOrCellIsOneChangedLine) {
    const Scene scene = readScene(kCanonicalText).scene.value();
    SceneEdit edit(scene);
    edit[FixtureRef{bodyNamed(scene, "hero"), 0}].restitution = 0.8;
    edit[bodyNamed(scene, "ground")].angle = 5;
    edit.collision().pairs.push_back({"Hero", "Hero"});
    const std::string text = writeScene(applied(scene, edit.finish()));
    EXPECT_THAT(linesOnlyIn(text, kCanonicalText),
                ElementsAre("    - [Hero, Hero]", "    angle: 5", "        restitution: 0.8"));
    EXPECT_THAT(linesOnlyIn(kCanonicalText, text), ElementsAre("        restitution: 0.3"));
}

TEST(Writer, ABodyWithNothingSetIsStillSaved) {
    Scene scene;
    scene.add(Body{});
    EXPECT_EQ(readScene(writeScene(scene)).scene.value().bodies().size(), 1U);
}

TEST(Writer, TextThatOtherYamlReadersWouldMisreadIsQuoted) {
    for (const std::string text : {"no", "Off", "y", "null", "010", "1e3", "a: b", "a #b", "*a", " a"}) {
        Scene scene;
        scene.settings.name = text;
        EXPECT_THAT(writeScene(scene), HasSubstr("name: \"" + text + "\"\n"));
    }
}

TEST(Writer, ADecimalCommaLocaleChangesNeitherReadingNorWriting) {
    const Scene expected = readScene(kCanonicalText).scene.value();
    const std::locale usual = std::locale::global(std::locale(std::locale::classic(), new GermanDigits));
    const std::string streamed = (std::ostringstream() << 2000.5).str();
    const ReadResult read = readScene(kCanonicalText);
    const std::string written = writeScene(expected);
    std::locale::global(usual);

    ASSERT_EQ(streamed, "2.000,5");
    EXPECT_TRUE(read.scene == expected);
    EXPECT_EQ(written, kCanonicalText);
}

}  // namespace
}  // namespace b2scene::test
