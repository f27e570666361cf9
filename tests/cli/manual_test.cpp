#include <iterator>
#include <sstream>

#include <gmock/gmock.h>

#include "model/base/files.h"
#include "model/exchange/game_code/game_filters.h"
#include "tests/cli/manual_pages.h"
#include "tests/cli/run_cli.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

/// The level.yaml of the manual's examples.
constexpr std::string_view kManualsLevel = R"(b2scene: 1
collision:
  categories: [{name: Hero}, {name: Villain}, {name: Gate}]
  pairs: [[Hero, Villain], [Hero, Gate]]
  exports: [{file: filters.h}]
bodies:
  - {name: ground, fixtures: [{box: {size: [9, 1]}, category: Gate}]}
  - {name: gate, position: [0, 2], fixtures: [{box: {size: [9, 1]}, category: Gate}]}
  - {name: hero, type: dynamic, position: [-2, 4], fixtures: [{name: feet, circle: {radius: 1}, category: Hero}]}
  - {name: villain, type: dynamic, position: [2, 4], fixtures: [{circle: {radius: 1}, category: Villain}]}
)";

/// What a YAML block without bodies may refer to.
constexpr std::string_view kManualsBodies = R"(
bodies: [{name: hero, type: dynamic, mass_data: {mass: 1}}, {name: chassis}]
joints: [{name: rear_axle, type: revolute, body_a: chassis, body_b: hero}]
)";

/// What a C++ block may use without declaring it.
constexpr std::string_view kManualsVariables = R"(
#include <b2scene/level.h>
extern b2World world;
extern b2Contact* contact;
extern b2FixtureDef fixtureDef;
extern b2scene::Prefab ragdoll;
extern b2Vec2 eye, target, position;
extern float radians, timeStep;
extern int velocityIterations, positionIterations;
)";

/// Up to a comment, and without the brackets of a synopsis.
Names wordsOfCommand(std::string command) {
    std::erase_if(command, [](char letter) { return letter == '[' || letter == ']'; });
    std::istringstream words(command.substr(0, command.find('#')));
    return {std::istream_iterator<std::string>(words), {}};
}

/// A folder with the files that the manual's commands name.
class ReadersFolder : public ScratchFolder {
public:
    ReadersFolder() {
        namespace fs = std::filesystem;
        for (const char* name : {"level.yaml", "game.yaml", "levels/one.yaml"}) write(name, std::string(kManualsLevel));
        write("matrix.yaml", "b2scene: 1\ncollision: {categories: [{name: Hero}, {name: Spikes}, {name: Hazard}]}");
        fs::copy(sourcePath("tests/release/foreign/rube.json"), path() / "level.json");
        fs::copy(sourcePath("tests/release/foreign/map.tmx"), path() / "level.tmx");
        fs::copy(sourcePath("tests/release/foreign/dump.inl"), path() / "box2d_dump.inl");
        fs::copy(sourcePath("scenes"), path() / "scenes", fs::copy_options::recursive);
        write("src/com/game/Bits.java", "class Bits { static final short CATEGORY_SHIP = 1, MASK_SHIP = -1; }");
        fs::copy(sourcePath("scenes/platformer"), path() / "levels", fs::copy_options::recursive);
        fs::create_directories(path() / "build/release/bin");
        fs::create_symlink(B2SCENE_CLI, path() / "build/release/bin/b2scene-cli");
    }

    /// Gives what the command prints. What it is to write does not exist yet.
    std::string type(const std::string& command) const {
        const Names words = wordsOfCommand(command);
        const auto output = std::ranges::find(words, "-o");
        if (output != words.end() && command.find("--check") == std::string::npos &&
            !is_directory(path() / *std::next(output)))
            std::filesystem::remove(path() / *std::next(output));
        const Outcome outcome = run({"sh", "-c", "PATH=$PWD/build/release/bin:$PATH; " + command});
        EXPECT_EQ(outcome.status, 0) << command << "\n" << outcome.err;
        return outcome.out;
    }
};

/// One test for each kind of excerpt, and one that there is no other kind.
class Manual : public testing::Test {
protected:
    template <class Check>
    static void forEach(std::string_view language, Check check) {
        int count = 0;
        for (const Excerpt& excerpt : manualExcerpts()) {
            if (excerpt.language != language || excerpt.quotesSampleGame) continue;
            SCOPED_TRACE(excerpt.place());
            check(excerpt);
            ++count;
        }
        EXPECT_GT(count, 0) << "The manual has no " << language;
    }

    /// For a command that builds the project, which a test cannot run.
    static void expectKnownBuildCommand(const Names& words) {
        if (words[0] == "./dev") {
            EXPECT_THAT(readFile(sourcePath("dev")), HasSubstr(concat("\n    ", words.at(1), ") ")));
        } else {
            EXPECT_THAT(words[0], testing::AnyOf("cmake", "build/fuzz/bin/fuzzer")) << "No test runs this command.";
        }
        for (std::size_t at = 1; at < words.size(); ++at) {
            if (words[at - 1] != "--preset") continue;
            EXPECT_THAT(readFile(sourcePath("CMakePresets.json")), HasSubstr(concat(R"("name": ")", words[at], "\"")));
        }
    }

    const ReadersFolder folder;
};

TEST_F(Manual, HasNoBlockThatTheseTestsPassOver) {
    for (const Excerpt& excerpt : manualExcerpts()) {
        if (excerpt.quotesSampleGame || excerpt.language == "text picture") continue;
        EXPECT_THAT(excerpt.language, testing::AnyOf("span", "sh", "console", "yaml", "cpp", "text filters"))
            << excerpt.place() << " needs a fence with one of these languages, or a test.";
    }
}

TEST_F(Manual, ItsCommandsSucceed) {
    forEach("sh", [](const Excerpt& excerpt) {
        const ReadersFolder fresh;
        for (const std::string& line : linesOf(excerpt.text)) {
            const Names words = wordsOfCommand(line);
            if (words.empty()) continue;
            if (words[0].ends_with("b2scene-cli")) {
                fresh.type(line);
            } else if (excerpt.page != "docs/tutorial.md") {  // the editor's tests follow that page to its end
                expectKnownBuildCommand(words);
            }
        }
    });
}

TEST_F(Manual, ItsCommandsPrintWhatItShows) {
    forEach("console", [this](const Excerpt& excerpt) {
        ASSERT_THAT(excerpt.text, testing::StartsWith("$ b2scene-cli "));
        const std::size_t end = excerpt.text.find('\n');
        EXPECT_EQ(folder.type(excerpt.text.substr(2, end - 2)), excerpt.text.substr(end + 1));
    });
}

TEST_F(Manual, CommandsWithinItsTextExistAndThoseThatNameAFileSucceed) {
    forEach("span", [this](const Excerpt& excerpt) {
        const Names words = wordsOfCommand(excerpt.text);
        if (words.size() < 2 || words[0] != "b2scene-cli") return;
        const bool isNested = words[1] == "project" && words.size() > 2;
        const std::string help = runCli(folder, {words[1], isNested ? words[2] : "--help", "--help"}).out;
        for (const std::string& word : words) {
            if (word != words[1] && !word.starts_with('-')) continue;
            EXPECT_THAT(help, testing::ContainsRegex(concat(word.starts_with('-') ? "[ ,]" : "cli ", word, "[ ,]")));
        }
        if (words.size() > 2 && std::filesystem::path(words[2]).has_extension() && !words[2].ends_with("..."))
            ReadersFolder().type(excerpt.text);
    });
}

TEST_F(Manual, ItsYamlHasNoProblems) {
    folder.write("prefabs/guard.yaml", R"(b2scene: 1
bodies:
- {name: torso, type: dynamic, fixtures: [{name: feet, circle: {radius: 0.5}}]}
- {name: leg, type: dynamic, fixtures: [{circle: {radius: 0.5}}]}
joints: [{name: hip, type: revolute, body_a: torso, body_b: leg}]
)");
    forEach("yaml", [this](const Excerpt& excerpt) {
        const auto lacks = [&excerpt](const char* key) { return excerpt.text.find(key) == std::string::npos; };
        folder.write("block.yaml", concat(lacks("b2scene:") ? "b2scene: 1\n" : "", excerpt.text,
                                          lacks("bodies:") ? kManualsBodies : ""));
        const Outcome checked = runCli(folder, {"check", "block.yaml"});
        EXPECT_EQ(checked.status, 0);
        EXPECT_EQ(checked.err, "");
    });
}

TEST_F(Manual, ItsFiltersAreTakenOver) {
    forEach("text filters", [](const Excerpt& excerpt) {
        const exchange::GameReading reading = exchange::readGameFilters({{"", excerpt.text}});
        EXPECT_EQ(reading.filters.types.size(), 2U);
        EXPECT_TRUE(reading.skipped.empty());
    });
}

TEST_F(Manual, ItsCppCompiles) {
    std::string includes(kManualsVariables);
    std::string blocks;
    int count = 0;
    forEach("cpp", [&](const Excerpt& excerpt) {
        const bool isProgram = excerpt.text.find("int main(") != std::string::npos;
        blocks += concat(isProgram ? "namespace block" : "void block", ++count, isProgram ? " {" : "() {", "\n#line ",
                         excerpt.line, " \"", excerpt.page, "\"\n");
        for (const std::string& line : linesOf(excerpt.text)) {
            (line.starts_with("#include") ? includes : blocks) += line + "\n";
            if (line.starts_with("#include")) blocks += "\n";
        }
        blocks += "}\n";
    });
    folder.type("b2scene-cli export level.yaml -o collision.h");
    folder.write("manual.cpp", includes + blocks);
    const Outcome compiled = folder.run({cppCompiler(), "-std=c++17", "-fsyntax-only", "-I",
                                         sourcePath("model/loader/include").string(), "manual.cpp"});
    EXPECT_EQ(compiled.status, 0) << compiled.err;
}

TEST_F(Manual, QuotesTheSampleGameAsItIs) {
    std::string game = readFile(sourcePath("tests/game/main.cpp")) + readFile(sourcePath("tests/game/CMakeLists.txt"));
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("tests/samples"))) {
        if (entry.is_regular_file()) game += readFile(entry.path());
    }
    int quotes = 0;
    for (const Excerpt& excerpt : manualExcerpts()) {
        if (!excerpt.quotesSampleGame) continue;
        EXPECT_THAT(game, HasSubstr(excerpt.text)) << excerpt.place();
        ++quotes;
    }
    EXPECT_GE(quotes, 3);
}

}  // namespace
}  // namespace b2scene::test
