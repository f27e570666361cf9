// The commands, flags, exit statuses, JSON keys and codes that scripts use, and the names in exported code.
#include <algorithm>
#include <cctype>
#include <iterator>
#include <set>

#include "workspace.h"

namespace {

using Json = nlohmann::json;

class CommandLine : public Workspace {
protected:
    /// Whether `actual` has all that `expected` has. Later releases can add keys.
    static bool includes(const Json& actual, const Json& expected) {
        if (expected.is_number_float()) return std::abs(actual.get<double>() - expected.get<double>()) < 0.05;
        if (!expected.is_structured()) return actual == expected;
        if (actual.type() != expected.type() || (expected.is_array() && actual.size() != expected.size())) return false;
        if (expected.is_array()) return std::equal(actual.begin(), actual.end(), expected.begin(), includes);
        const auto entries = expected.items();
        return std::all_of(entries.begin(), entries.end(), [&actual](const auto& entry) {
            return actual.contains(entry.key()) && includes(actual[entry.key()], entry.value());
        });
    }

    static Json expectJson(const std::string& arguments, const char* expected, int status = 0) {
        Json actual = json(arguments, status);
        EXPECT_TRUE(includes(actual, Json::parse(expected)))
            << arguments << " gives " << actual << ", not " << expected;
        return actual;
    }

    /// `codes` are those of the lines from `firstLine` on, with a dash for a line without one.
    static void expectCodes(const std::string& file, const char* severity, int firstLine, const std::string& codes) {
        SCOPED_TRACE(file);
        const Json problems = json("check " + file, severity == std::string("error") ? 1 : 0).at("problems");
        std::istringstream words(codes);
        int line = firstLine;
        for (std::string code; words >> code; ++line) {
            const Json expected{{"severity", severity}, {"code", code}, {"file", file}, {"line", line}};
            const auto matches = [&expected](const Json& problem) { return includes(problem, expected); };
            EXPECT_TRUE(code == "-" || std::any_of(problems.begin(), problems.end(), matches)) << expected << problems;
        }
    }

    static void expectNoteOn(const Json& report, const char* item) {
        std::set<std::string> items;
        for (const Json& note : report.at("notes")) {
            EXPECT_TRUE(note.at("message").is_string());
            items.insert(note.at("items").begin(), note.at("items").end());
        }
        EXPECT_EQ(items.count(item), 1U) << report.at("notes");
    }

    /// Each of the words is an identifier in the code, outside its comments.
    static void expectNames(const std::string& code, const std::string& words) {
        std::set<std::string> identifiers;
        std::istringstream lines(code);
        for (std::string line; std::getline(lines >> std::ws, line);) {
            if (line[0] == '/' || line[0] == '*' || line[0] == '-') continue;
            std::replace_if(
                line.begin(), line.end(), [](unsigned char c) { return !std::isalnum(c) && c != '_'; }, ' ');
            std::istringstream found(line);
            identifiers.insert(std::istream_iterator<std::string>(found), {});
        }
        std::istringstream wanted(words);
        for (std::string word; wanted >> word;) EXPECT_EQ(identifiers.count(word), 1U) << word;
    }
};

TEST_F(CommandLine, Usage) {
    EXPECT_EQ(cli("--version").out.find("b2scene-cli "), 0U);
    for (const char* arguments : {"--help", "-h", "export --help"}) EXPECT_EQ(cli(arguments).status, 0) << arguments;
    for (const char* arguments : {"", "no-such-command", "check", "matrix scenes/matrix.yaml --no-such-flag",
                                  "export scenes/matrix.yaml --target no-such-target"}) {
        const Outcome outcome = cli(arguments);
        EXPECT_TRUE(outcome.status == 2 && outcome.out.empty() && !outcome.err.empty()) << arguments;
    }
    for (const char* arguments :
         {"check", "fmt", "matrix", "export", "simulate --steps 1", "tidy -o a.yaml", "import -o a.yaml", "explain"}) {
        const std::string parties = arguments == std::string("explain") ? " a b" : "";
        const Outcome outcome = cli(arguments + (" faults/read_errors.yaml" + parties));
        EXPECT_TRUE(outcome.status == 1 && outcome.out.empty()) << arguments;
        EXPECT_EQ(outcome.err.find("faults/read_errors.yaml:"), 0U) << arguments;
    }
}

#ifdef EDITOR
TEST_F(CommandLine, TheEditorsFlags) {
    const Outcome help = run(EDITOR, "--help");
    EXPECT_EQ(help.status, 0);
    for (const char* flag : {"--play", "--screenshot", "--steps"}) EXPECT_NE(help.out.find(flag), std::string::npos);
    EXPECT_EQ(run(EDITOR, "--version").out.find("b2scene "), 0U);
    EXPECT_EQ(run(EDITOR, "--no-such-flag").status, 2);
}
#endif

TEST_F(CommandLine, CheckGivesPlacesAndHeedsIgnoreWarnings) {
    EXPECT_EQ(cli("check scenes/*.yaml").status, 0);
    EXPECT_EQ(cli("check scenes/level.yaml faults/read_errors.yaml").err.find("faults/read_errors.yaml:3:6: error: "),
              0U);
    const Json first = json("check faults/read_errors.yaml", 1).at("problems").at(0);
    EXPECT_TRUE(first.at("column") == 6 && first.at("message").is_string());
    EXPECT_NE(cli("check faults/warnings.yaml").err.find(": warning: "), std::string::npos);

    const std::string warnings = json("check scenes/level.yaml scenes/filters.yaml").dump();
    for (const char* ignored : {"missing_image", "no_category", "ground_faces_down", "unknown_warning"})
        EXPECT_EQ(warnings.find(ignored), std::string::npos) << warnings;
}

TEST_F(CommandLine, ProblemCodes) {
    expectCodes("faults/read_errors.yaml", "error", 3, "unknown_key repeated_key missing_key wrong_type");
    expectCodes("faults/scene_errors.yaml", "error", 5,
                "repeated_bit - - out_of_range bad_name repeated_name unknown_name conflicting_keys bad_shape bad_mass "
                "- bad_joint");
    expectCodes(
        "faults/warnings.yaml", "warning", 6,
        "no_mass sensor_mass moving_line ground_faces_down no_category touches_nothing blind_sensor fast_sensor "
        "too_fast tiny_shape huge_shape far_from_origin missing_image unknown_warning - far_anchor idle_joint");

    expectCodes("nowhere.yaml", "error", 1, "unreadable_file");
    const auto expectCode = [](const char* severity, const char* code, const std::string& text) {
        write("a.yaml", text);
        expectCodes("a.yaml", severity, 1, code);
    };
    expectCode("error", "bad_syntax", "b2scene: 1: 2");
    expectCode("error", "not_a_scene", "services: {}");
    expectCode("error", "newer_format", "b2scene: 9999");
    expectCode("error", "missing_matrix", "{b2scene: 1, collision: nowhere.yaml}");
    expectCode("error", "over_limit", "{b2scene: 1, name: " + std::string(400, '[') + std::string(400, ']') + "}");
    std::string pile = "{b2scene: 1, bodies: [&one {type: dynamic, fixtures: [{circle: {radius: 1}}]}";
    for (int count = 1; count < 100; ++count) pile += ", *one";
    expectCode("warning", "coincident_bodies", pile + "]}");
}

/// So every key survives a save, also those that only the editor uses, and a game's `fmt --check` keeps passing.
TEST_F(CommandLine, FmtKeepsWhatRelease1Saved) {
    for (const char* name : {"controls", "filters", "joints", "level", "matrix", "motion", "names", "wide"})
        expectJson("fmt --check scenes/" + std::string(name) + ".yaml", R"({"was_current": true, "written": false})");
}

TEST_F(CommandLine, Fmt) {
    const std::string typed = read("scenes/typed.yaml");
    expectJson("fmt scenes/typed.yaml --check", R"({"was_current": false, "written": false})", 1);
    expectJson("fmt scenes/typed.yaml --output a.yaml", R"({"file": "a.yaml", "was_current": false, "written": true})");
    EXPECT_EQ(read("scenes/typed.yaml"), typed);
    EXPECT_NE(read("a.yaml").find("# As a person might type it"), std::string::npos);
    expectJson("fmt scenes/typed.yaml", R"({"file": "scenes/typed.yaml", "written": true})");
    EXPECT_EQ(read("scenes/typed.yaml"), read("a.yaml"));
}

TEST_F(CommandLine, MatrixAndTheJsonTarget) {
    const char* const matrix = R"({"filters": [
        {"name": "Terrain", "mask_bits": 10},
        {"name": "Hero", "preset": false, "category_bits": 8, "mask_bits": 32771, "category_hex": "0x0008",
         "mask_hex": "0x8003", "collides_with": ["Terrain", "Enemy", "Coin"]},
        {"name": "Enemy", "mask_hex": "0x000B"},
        {"name": "Coin", "category_bits": 32768},
        {"name": "Ghost", "preset": true, "category_bits": 2, "mask_bits": 1, "collides_with": ["Terrain"]},
        {"name": "Raw", "category_bits": 48, "mask_bits": 9, "collides_with": []}],
      "groups": [{"name": "Ragdoll", "index": -3}, {"name": "Team", "index": 5}]})";
    expectJson("matrix scenes/filters.yaml", matrix);
    EXPECT_TRUE(includes(Json::parse(cli("export scenes/filters.yaml --target json").out), Json::parse(matrix)));
    expectJson("matrix scenes/wide.yaml", R"({"filters": [{}, {}, {"category_hex": "0x00010000"}, {},
        {"category_bits": 9223372036854775808, "mask_hex": "0x8000010000000000"}, {}]})");
}

TEST_F(CommandLine, Export) {
    const Json printed =
        expectJson("export scenes/filters.yaml", R"({"target": "box2d-2.4", "matrix_file": "scenes/matrix.yaml"})");
    EXPECT_EQ(printed.at("code"), cli("export scenes/matrix.yaml --target box2d-2.4 --namespace collision").out);

    const std::string command = "export scenes/filters.yaml -o a.h";
    expectJson(command + " --check", R"({"was_current": false, "written": false})", 1);
    expectJson(command,
               R"({"file": "a.h", "was_current": false, "written": true, "matrix_file": "scenes/matrix.yaml"})");
    EXPECT_EQ(printed.at("code"), read("a.h"));
    expectJson(command, R"({"was_current": true, "written": false})");
    expectJson("export scenes/filters.yaml --output a.h --check", R"({"was_current": true})");

    std::filesystem::copy_file(SOURCE_DIR "/release_1.hpp", "old.h");
    expectJson("export scenes/filters.yaml -o old.h", R"({"written": true})");
    EXPECT_EQ(cli("export scenes/wide.yaml --target love").status, 1);
}

TEST_F(CommandLine, ExportAll) {
    EXPECT_EQ(cli("export scenes/filters.yaml --all --check").status, 1);
    expectJson("export scenes/filters.yaml --all", R"({"exports": [
        {"was_current": false, "written": true}, {}, {}, {}, {}, {}]})");
    const Json again = json("export scenes/filters.yaml --all --check").at("exports").at(3);
    EXPECT_TRUE(std::filesystem::equivalent(again.at("file").get<std::string>(), "scenes/filters.lua"));
    EXPECT_EQ(again.at("was_current"), true);

    for (const char* arguments :
         {"-o scenes/filters.h --namespace game::rules", "-o scenes/filters3.h --target box2d-3 --namespace game",
          "-o scenes/Filters.java --target libgdx --namespace com.game", "-o scenes/filters.lua --target love",
          "-o scenes/filters.ts --target planck", "-o scenes/filters.json --target json"})
        EXPECT_EQ(cli("export scenes/matrix.yaml --check " + std::string(arguments)).status, 0) << arguments;
}

TEST_F(CommandLine, NamesInTheOtherTargets) {
    const auto exported = [](const std::string& arguments) { return cli("export scenes/names.yaml " + arguments).out; };
    expectNames(
        exported("--target box2d-3 --namespace game"),
        "game_FixtureType GAME_FIXTURE_TYPE_COUNT game_TypeInfo name categoryBits maskBits isPreset game_InfoOf "
        "game_NameOf game_CategoryBitsFor game_MaskBitsFor game_ShouldCollide game_SetupFilter "
        "game_SetupShapeFilter game_ShapeIsOfType game_MatchShapes game_QueryFilterFor game_QueryFilterAs "
        "GAME_TYPE_HERO_FEET GAME_TYPE_PLAYER GAME_TYPE_TWO_WORDS GAME_TYPE_N_1ST GAME_TYPE_GEROY "
        "GAME_GROUP_RAG_DOLL");
    expectNames(exported("--target libgdx"),
                "collision Collision FixtureType label categoryBits maskBits collidesWith matches HERO_FEET PLAYER "
                "TWO_WORDS SNAKE_CASE CLASS NONE N_1ST GEROY U6575 WALL_F2B2 WALL_CBF9 GROUP_RAG_DOLL");
    expectNames(exported("--target love"),
                "list types groups name category mask preset shouldCollide setupFilter fixtureIsOfType matchContact "
                "heroFeet PLAYER");
    expectNames(exported("--target planck"),
                "FixtureType name categoryBits maskBits preset fixtureTypes Group FilteredFixture shouldCollide "
                "filterFor setupFilter fixtureIsOfType matchContact HeroFeet Player TwoWords SnakeCase Class None N1st "
                "Geroy U6575 Wall_CBF9 Wall_F2B2 RagDoll");
}

TEST_F(CommandLine, Simulate) {
    const Json result = expectJson("simulate scenes/motion.yaml --steps 180", R"({"steps": 180,
      "bodies": [
        {"name": "belt", "position": [0.0, 0.0], "mass": 0.0},
        {"name": "parcel", "position": [4.4, 1.0], "mass": 3.0, "awake": true},
        {"name": "ledge"},
        {"name": "jumper", "position": [-30.0, 3.75], "awake": false},
        {"name": "mill", "position": [31.5, 0.75], "angle": 600.0}],
      "contacts": [{"body_a": "belt", "fixture_a": 0, "body_b": "parcel", "fixture_b": 0, "step": 1},
                   {"body_a": "ledge", "fixture_a": 1, "body_b": "jumper", "fixture_b": 0}]})");
    EXPECT_GT(result.at("contacts").at(1).at("step"), 1);
}

TEST_F(CommandLine, Explain) {
    const auto expectRule = [](const std::string& parties, bool collides, const char* rule) {
        const Json answer = json("explain faults/apart.yaml " + parties);
        EXPECT_EQ(answer.at("collides"), collides) << parties;
        const Json& reasons = answer.at("reasons");
        const auto matches = [rule](const Json& reason) {
            return reason.at("rule") == rule && reason.at("message").is_string();
        };
        EXPECT_TRUE(std::any_of(reasons.begin(), reasons.end(), matches)) << rule << reasons;
    };
    expectRule("ball/skin ball/1", false, "same_body");
    expectRule("ball bare", false, "no_fixtures");
    expectRule("ball away", false, "disabled");
    expectRule("wall zone", false, "body_types");
    expectRule("ball hinged", false, "joint");
    expectRule("ball kin", false, "group");
    expectRule("ball masked", false, "mask");
    expectRule("wire ground", false, "shape_pair");
    expectRule("ball zone", true, "sensor");
    expectRule("ball ground", true, "one_sided");
}

TEST_F(CommandLine, Tidy) {
    const Json report = expectJson("tidy scenes/matrix.yaml -o tidy.yaml", R"({"file": "tidy.yaml"})");
    std::set<std::string> codes;
    for (const Json& finding : report.at("findings")) {
        if (finding.at("name") == "Raw" && finding.at("message").is_string()) codes.insert(finding.at("code"));
    }
    for (const char* code : {"several_bits", "one_sided_mask", "touches_nothing"}) EXPECT_EQ(codes.count(code), 1U);
    EXPECT_TRUE(report.at("notes").at(0).at("message").is_string());

    const Json before = json("matrix scenes/matrix.yaml").at("filters");
    const Json after = json("matrix tidy.yaml").at("filters");
    ASSERT_EQ(after.size(), before.size());
    for (std::size_t index = 0; index < after.size(); ++index) {
        EXPECT_EQ(after[index].at("preset"), false);
        for (const char* key : {"name", "collides_with"}) EXPECT_EQ(after[index].at(key), before[index].at(key));
    }
}

TEST_F(CommandLine, ImportAndTheRubeTarget) {
    const char* const ball = R"({"bodies": [{"position": [1.0, 2.0], "mass": 1.57}]})";
    const Json report = expectJson("import foreign/rube.json -o a.yaml",
                                   R"({"file": "a.yaml", "format": "rube", "bodies": 1, "joints": 0})");
    expectNoteOn(report, "hand");
    expectJson("simulate a.yaml --steps 0", ball);
    expectJson("import foreign/dump.inl --output b.yaml", R"({"format": "dump", "bodies": 1})");
    expectJson("simulate b.yaml --steps 0", ball);

    expectNoteOn(json("export scenes/motion.yaml --target rube"), "ledge/1");
    expectJson("export b.yaml --target rube -o b.json", R"({"written": true})");
    EXPECT_TRUE(includes(Json::parse(read("b.json")), Json::parse(R"({"body": [{"position": {"x": 1, "y": 2}}]})")));
}

TEST_F(CommandLine, Force) {
    for (const std::string command : {"export scenes/matrix.yaml", "fmt scenes/matrix.yaml", "tidy scenes/matrix.yaml",
                                      "import foreign/rube.json"}) {
        write("notes.txt", "Buy milk.");
        EXPECT_EQ(cli(command + " -o notes.txt").status, 1) << command;
        EXPECT_EQ(read("notes.txt"), "Buy milk.");
        EXPECT_EQ(cli(command + " --output notes.txt --force").status, 0) << command;
        EXPECT_NE(read("notes.txt"), "Buy milk.");
    }
}

TEST_F(CommandLine, Schema) {
    const Json schema = Json::parse(cli("schema").out);
    EXPECT_TRUE(schema.contains("$schema") && schema.at("properties").contains("bodies"));
    EXPECT_EQ(json("schema"), schema);
}

}  // namespace
