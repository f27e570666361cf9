#include <gmock/gmock.h>

#include "model/base/files.h"
#include "model/scene/fields.h"
#include "model/scene/keys.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

const std::string& formatPage() {
    static const std::string page = readFile(sourcePath("docs/format.md"));
    return page;
}

void expectOnFormatPage(std::string_view word) {
    EXPECT_TRUE(formatPage().find(concat("`", word, "`")) != std::string::npos) << word << " is missing";
}

template <class Item>
void expectKeysOnFormatPage() {
    for (const Section<Item>& section : tableOf<Item>()) {
        if (!section.key.empty()) expectOnFormatPage(section.key);
        for (const Field<Item>& field : section.fields) {
            expectOnFormatPage(field.key);
            std::ranges::for_each(field.choices, expectOnFormatPage);
        }
    }
}

TEST(FormatPage, NamesEveryKeyAndChoiceOfTheFieldTables) {
    expectKeysOnFormatPage<Settings>();
    expectKeysOnFormatPage<Body>();
    expectKeysOnFormatPage<Fixture>();
    expectKeysOnFormatPage<Joint>();
    expectKeysOnFormatPage<Image>();
    expectKeysOnFormatPage<Control>();
    expectKeysOnFormatPage<Rule>();
    expectKeysOnFormatPage<LevelTest>();
    expectKeysOnFormatPage<KeyHold>();
    expectKeysOnFormatPage<Expectation>();
    expectKeysOnFormatPage<Layer>();

    expectKeysOnFormatPage<SceneInstance>();
    expectKeysOnFormatPage<Category>();
    expectKeysOnFormatPage<Preset>();
    expectKeysOnFormatPage<Group>();
    expectKeysOnFormatPage<Material>();
    expectKeysOnFormatPage<Collision>();
    expectKeysOnFormatPage<Export>();
    std::ranges::for_each(namedKeys(), expectOnFormatPage);
}

TEST(FormatPage, AndEachOtherListOfExportTargetsNamesThemAll) {
    for (const auto& [page, mark] : {std::pair("docs/filter-code.md", "`"), std::pair("docs/command-line.md", "`"),
                                     std::pair("resources/desktop/b2scene-cli.1", " ")}) {
        std::string text = readFile(sourcePath(page));
        std::erase(text, '\\');  // roff escapes a hyphen
        for (const std::string_view key : kExportTargetKeys)
            EXPECT_NE(text.find(concat(mark, key)), std::string::npos) << page << " lacks " << key;
    }
}

TEST(FormatPage, NamesEveryErrorCode) {
    for (int code = 0; Problem{ProblemCode{code}}.severity() == Severity::Error; ++code)
        expectOnFormatPage(nameOf(ProblemCode{code}));
}

TEST(FormatPage, ItsExampleIsCanonicalAndPlays) {
    const std::size_t start = formatPage().find("b2scene: 1");
    const std::string example = formatPage().substr(start, formatPage().find("```", start) - start);
    const Scene scene = readScene(example).scene.value();
    EXPECT_EQ(writeScene(scene), example);
    EXPECT_LT(Played(scene, 180).body("plank").GetPosition().y, 1) << "The ball knocks the plank over.";
}

}  // namespace
}  // namespace b2scene::test
