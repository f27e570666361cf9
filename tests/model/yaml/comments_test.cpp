#include <gmock/gmock.h>

#include "model/scene/scene_edit.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/any_scene.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

std::string resaved(const std::string& text) {
    const ReadResult result = readScene(text);
    return result.scene ? writeScene(*result.scene) : formatProblem(result.errors.front());
}

/// Puts numbered comments after and between the lines and inside the brackets, and expects each once after a save.
void expectCommentsToSurviveIn(const std::string& bare) {
    int count = 0;
    const auto comment = [&count] { return concat(" # <", count++, anyOf({">", "> it's \"", "> ]: &a"}), "\n"); };
    std::string text;
    for (const char letter : bare) {
        if (letter == '\n') {
            text += oneIn(4) ? comment() : "\n";
            if (oneIn(6)) text += std::string(static_cast<std::size_t>(anyInt(0, 9)), ' ') + comment();
            continue;
        }
        if ((letter == ']' || letter == '}') && oneIn(12)) text += comment() + std::string(12, ' ');
        text += letter;
        if ((letter == '[' || letter == '{' || letter == ',') && oneIn(12)) text += comment() + std::string(12, ' ');
    }

    const std::string saved = resaved(text);
    for (int number = 0; number < count; ++number) {
        const std::string mark = concat("<", number, ">");
        ASSERT_THAT(saved, HasSubstr(mark)) << text;
        EXPECT_EQ(saved.find(mark), saved.rfind(mark)) << mark << " is doubled in\n" << saved;
    }
    EXPECT_EQ(resaved(saved), saved);
}

TEST(Comments, InAnyPositionEachIsKeptOnceAndASecondSaveChangesNothing) {
    forAll(60, [] { expectCommentsToSurviveIn(writeScene(anyScene(Flavor::Everyday))); });
}

TEST(Comments, AmongAliasesEmptySectionsAndDefaultsEachIsKeptOnce) {
    forAll(150, [] {
        expectCommentsToSurviveIn(R"(---
world:
  hertz: 60
properties: {}
collision:
  pairs: []
  presets:
bodies:
  - &crate
    position: &spot [0, 0]
    mass_data:
      mass: 2
      center: *spot
    name: null
    properties: &data {door: 'it''s # 1', tint: {color: "#fff"}}
    fixtures: &parts
      - circle:
          radius: &size 1
        density: ~
  - <<: *crate
    name: b
    angle: *size
    properties: *data
  - {<<: [*crate], name: c, fixtures: [], tags: }
  - fixtures: *parts
  - {}
joints:
b2scene: 1
)");
    });
}

TEST(Comments, StandAboveTheItemOrKeyThatTheyStoodAt) {
    EXPECT_EQ(resaved(R"(# Level one
b2scene: 1
bodies:
  # The player
  - fixtures:
      - restitution: 0.3  # a little bounce
        friction: 0.2     # the default
        circle:
          radius: 0.5     # as the sprite
    # high up
    position: [0, 4]
    name: hero
# The end
)"),
              R"(# Level one
b2scene: 1

bodies:
  # The player
  - name: hero
    # high up
    position: [0, 4]
    fixtures:
      # the default
      # as the sprite
      - circle: {radius: 0.5}
        # a little bounce
        restitution: 0.3
# The end
)");
}

TEST(Comments, AHashInsideTextIsNoComment) {
    const Scene scene = sceneFrom("name: \"a # b\"\ndescription: |\n  # c\nfollow: d#e\n");
    EXPECT_EQ(scene.settings.name, "a # b");
    EXPECT_EQ(scene.settings.description, "# c\n");
    EXPECT_EQ(scene.settings.follow, "d#e");
    EXPECT_EQ(std::ranges::count(writeScene(scene), '#'), 3);
}

TEST(Comments, MoveWithTheirBody) {
    const Scene scene = sceneFrom("bodies:\n  # first\n  - name: a\n  - name: b # second\n");
    SceneEdit edit(scene);
    edit.moveTo(bodyNamed(scene, "a"), bodyNamed(scene, "b"));
    edit.moveTo(bodyNamed(scene, "b"), bodyNamed(scene, "a"));
    EXPECT_THAT(writeScene(applied(scene, edit.finish())),
                HasSubstr("  # second\n  - name: b\n  # first\n  - name: a\n"));
}

}  // namespace
}  // namespace b2scene::test
