#include <regex>

#include <gmock/gmock.h>

#include "model/base/files.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

Names matchesIn(const std::string& text, const char* pattern) {
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), std::sregex_token_iterator()};
}

/// Not as the end of another one: a checkout may be /b2scene, and the manual tells of share/b2scene.
bool namesPath(const std::string& content, const std::string& path) {
    for (std::size_t at = content.find(path); at != std::string::npos; at = content.find(path, at + 1)) {
        const bool followsFlag = at >= 2 && content[at - 2] == '-';  // as in -I
        if (at == 0 || followsFlag || std::isalnum(static_cast<unsigned char>(content[at - 1])) == 0) return true;
    }
    return false;
}

class Installation : public testing::Test {
protected:
    void SetUp() override {
        const Outcome installed = folder.run({B2SCENE_CMAKE, "--install", B2SCENE_BUILD_DIR, "--prefix", "usr"});
        ASSERT_EQ(installed.status, 0) << installed.err;
    }

    std::string cli(Names arguments) const {
        arguments.insert(arguments.begin(), "usr/bin/b2scene-cli");
        return folder.run(arguments).out;
    }

    /// What Bash offers for the last of the words.
    Names completions(const std::string& words) const {
        const std::string script =
            concat("PATH=$PWD/usr/bin:$PATH; . usr/share/bash-completion/completions/b2scene-cli; COMP_WORDS=(", words,
                   R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                   _b2scene "$COMP_WORDS" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}")");
        return matchesIn(folder.run({"bash", "-c", script}).out, R"((\S+))");
    }

    const ScratchFolder folder;
};

TEST_F(Installation, NothingRefersToTheCheckoutOrTheBuildFolder) {
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "usr")) {
        if (!entry.is_regular_file()) continue;
        ++files;
        const std::string content = readFile(entry.path());
        for (const std::string& path : {sourcePath("").string(), std::string(B2SCENE_BUILD_DIR)})
            EXPECT_FALSE(namesPath(content, path)) << entry.path();
    }
    EXPECT_GT(files, 20);
}

TEST_F(Installation, TheInstalledSchemaIsTheOneThatIsPrinted) {
    EXPECT_THAT(cli({"schema"}), HasSubstr("\"surface_speed\""));
    EXPECT_EQ(folder.read("usr/share/b2scene/b2scene.schema.json"), cli({"schema"}));
}

TEST_F(Installation, TheManualPageNamesEveryCommandAndFlag) {
    const std::string page =
        std::regex_replace(folder.read("usr/share/man/man1/b2scene-cli.1"), std::regex(R"(\\-)"), "-");
    const Names commands = matchesIn(cli({"--help"}), R"(\n  ([a-z]+)  )");
    ASSERT_GE(commands.size(), 9U);
    for (const std::string& command : commands) {
        EXPECT_THAT(page, testing::ContainsRegex("\n\\.BI? " + command));
        for (const std::string& flag : matchesIn(cli({command, "--help"}), "(--[a-z]+)"))
            EXPECT_THAT(page, HasSubstr(flag));
    }
}

TEST_F(Installation, BashCompletesCommandsFlagsAndTargets) {
    EXPECT_THAT(completions("b2scene-cli ex"), testing::UnorderedElementsAre("export", "explain"));
    EXPECT_THAT(completions("b2scene-cli simulate a.yaml --"),
                testing::ElementsAre("--engine", "--help", "--json", "--no-rules", "--steps"));
    EXPECT_THAT(completions("b2scene-cli simulate a.yaml --engine p"), testing::ElementsAre("planck"));
    EXPECT_THAT(completions("b2scene-cli export a.yaml --target l"), testing::UnorderedElementsAre("libgdx", "love"));
    EXPECT_THAT(completions("b2scene-cli check ''"), testing::IsEmpty());
}

}  // namespace
}  // namespace b2scene::test
