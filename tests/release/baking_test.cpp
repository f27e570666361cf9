// The commands for other engines with their flags, and the names that a game takes from the runtimes and baked data.
#include "release_2.h"

namespace {

using Baking = Release2;

TEST_F(Baking, CheckWritesNothingAndForceReplacesAForeignFile) {
    const std::string command = "bake scenes/engine_planck.yaml --output level.json";
    expectJson(command + " --check", R"({"file": "level.json", "was_current": false, "written": false})", 1);
    EXPECT_FALSE(std::filesystem::exists("level.json"));
    write("level.json", "mine");
    expectStatus(command, 1);
    EXPECT_EQ(read("level.json"), "mine");
    expectJson(command + " --force", R"({"was_current": false, "written": true, "target": "json"})");
    expectJson(command + " --check", R"({"was_current": true, "written": false})");
    EXPECT_EQ(json("bake scenes/engine_planck.yaml").at("code"), read("level.json"));
    expectStatus("bake scenes/engine_planck.yaml --target json -o scenes/art.yaml --force", 1);
    expectStatus("bake scenes/engine_planck.yaml --check", 2);
}

TEST_F(Baking, ARuntimeIsReplacedOnlyByForce) {
    expectJson("runtime love -o src --check",
               R"({"outputs": [{"file": "src/b2scene.lua", "was_current": false, "written": false}]})", 1);
    expectJson("runtime love --output src", R"({"outputs": [{"was_current": false, "written": true}]})");
    expectJson("runtime love -o src --check", R"({"outputs": [{"was_current": true, "written": false}]})");
    write("src/b2scene.lua", "mine");
    expectStatus("runtime love -o src", 1);
    EXPECT_EQ(read("src/b2scene.lua"), "mine");
    expectJson("runtime love -o src --force", R"({"outputs": [{"written": true}]})");
    expectStatus("runtime libgdx -o src", 2);
    expectStatus("runtime love", 2);
}

TEST_F(Baking, ExportingAllRemovesWhatNoSceneIsBakedTo) {
    std::filesystem::create_directory("game");
    write("game/matrix.yaml", "b2scene: 2\ncollision: {engine: love, baked: out}\n");
    for (const char* file : {"game/a.yaml", "game/b.yaml"})
        write(file, "b2scene: 2\ncollision: matrix.yaml\nbodies: [{name: a}]\n");
    expectJson("export game/matrix.yaml --all",
               R"({"removed": [], "exports": [{"written": true}, {"written": true}]})");
    std::filesystem::remove("game/b.yaml");
    expectJson("export game/matrix.yaml --all --check", R"({"removed": []})", 1);
    const std::filesystem::path stale = std::filesystem::canonical("game/out/b.lua");
    const nlohmann::json removed =
        expectJson("export game/matrix.yaml --all", R"({"exports": [{"was_current": true}]})").at("removed");
    ASSERT_EQ(removed.size(), 1U);
    EXPECT_EQ(std::filesystem::weakly_canonical(removed.at(0).get<std::string>()), stale);
    EXPECT_FALSE(std::filesystem::exists(stale));
    EXPECT_TRUE(std::filesystem::exists("game/out/a.lua"));
}

TEST_F(Baking, SimulatingInAnEngineLeavesOutTheRulesAndHeedsWhatItLacks) {
    const std::string command = "simulate scenes/playing.yaml --steps 5";
    EXPECT_EQ(json(command + " --engine box2d-2.4"), json(command + " --no-rules"));
    expectHolds(json(command + " --engine box2d-2.4").at("bodies").at(2), R"({"name": "coin", "removed": false})");
    expectHolds(json(command).at("bodies").at(2), R"({"name": "coin", "removed": true})");
    expectStatus(command + " --engine libgdx", 2);
    for (const std::string engine : {"box2d-3", "planck", "love"})
        expectStatus("simulate scenes/baking.yaml --steps 1 --engine " + engine, 1);

    const Outcome missing = run("env", "PATH=\"$PWD\" '" CLI "' " + command + " --engine love --json");
    EXPECT_TRUE(missing.status == 1 && missing.out.empty() && !missing.err.empty()) << missing.err;
}

TEST_F(Baking, TheRuntimesForPlanckAndLoveHaveTheirNames) {
    const std::string shared =
        "newWorld spawn step remove info instanceOf world level body joint fixture bodiesTagged "
        "fixturesTagged jointsTagged ";
    expectStatus("runtime planck -o .", 0);
    expectNames("b2scene.ts", shared);
    for (const std::string name :
         {"function asLevel(", "function newWorld(", "class Stage ", "class Instance ", "interface Level "})
        expectText("b2scene.ts", "export " + name);
    expectStatus("runtime love -o .", 0);
    expectNames("b2scene.lua", shared + "newStage");
}

TEST_F(Baking, TheRuntimeForBox2D3HasItsNames) {
    expectStatus("runtime box2d-3 -o .", 0);
    for (const char* file : {"b2scene.h", "b2scene.c"}) {
        expectNames(
            file,
            "b2sStage b2sInstance b2sWorldDefOf b2sCreateStage b2sDestroyStage b2sSetPreSolveCallback b2sSpawn "
            "b2sRemove b2sStep b2sGetBody b2sGetJoint b2sFindBody b2sFindJoint b2sFindShapes b2sFindBodiesTagged "
            "b2sFindShapesTagged b2sFindJointsTagged b2sBodyInfo b2sFixtureInfo b2sJointInfo b2sInstanceOf "
            "b2sIsPassing b2sHasTag b2sFindProperty b2sGetNumber b2sGetText");
    }
    expectNames("b2scene.h",
                "B2S_BAKED_VERSION b2s_bool b2s_int b2s_float b2s_text b2s_vector b2s_color b2s_body b2s_list "
                "b2s_circle b2s_box b2s_capsule b2s_polygon b2s_edge b2s_chain");
}

/// The members of a struct in a header, in their order and each followed by a space.
std::string membersOf(const std::string& header, const std::string& type) {
    const std::size_t start = header.find("typedef struct " + type + " {");
    if (start == std::string::npos) return {};
    std::istringstream lines(header.substr(start, header.find("} " + type + ";", start) - start));
    std::string members;
    for (std::string line; std::getline(lines, line);) {
        const std::size_t end = line.substr(0, line.find("//")).find(';');
        if (end == std::string::npos) continue;
        const std::size_t name = line.find_last_of(" *", end) + 1;
        members += line.substr(name, end - name) + " ";
    }
    return members;
}

/// A baked header fills them by position.
TEST_F(Baking, TheStructsOfTheCDataGainMembersOnlyAtTheirEnds) {
    expectStatus("runtime box2d-3 -o .", 0);
    const auto expectMembers = [header = read("b2scene.h")](const char* type, const std::string& members) {
        EXPECT_EQ(membersOf(header, type).substr(0, members.size() + 1), members + " ") << type;
    };
    expectMembers("b2sProperty", "name type integer number text vector items itemCount");
    expectMembers("b2sLabel", "name tags tagCount properties propertyCount");
    expectMembers("b2sShape", "type points pointCount center radius size angle loop twoSided previous next density");
    expectMembers(
        "b2sFixture",
        "label material density friction restitution sensor oneWay surfaceSpeed filter shape pieces pieceCount");
    expectMembers(
        "b2sImage",
        "label file layer order center size angle flip opacity tint smooth height source repeatSize mapLayer");
    expectMembers("b2sKeyframe", "time offset");
    expectMembers("b2sBody",
                  "label layer type transform linearVelocity angularVelocity linearDamping angularDamping gravityScale "
                  "fixedRotation bullet allowSleep awake enabled massData massOverridden keyframes keyframeCount "
                  "pathRepeats fixtures fixtureCount images imageCount");
    expectMembers("b2sJoint",
                  "label type bodyA bodyB collideConnected anchorA anchorB axis referenceAngle enableLimit lower upper "
                  "enableMotor motorSpeed motorStrength frequency dampingRatio length minLength maxLength linearOffset "
                  "angularOffset maxForce maxTorque correctionFactor");
    expectMembers("b2sLayer", "name");
    expectMembers("b2sLevel",
                  "label description follow pixelsPerMeter gravity hertz allowSleep continuous ownGroups ownGroupCount "
                  "layers layerCount images imageCount bodies bodyCount bodiesByName joints jointCount");
}

TEST_F(Baking, TheCDataIsNamedAfterItsFileAndTheLuaTableHasTheKeysOfTheJson) {
    expectStatus("bake scenes/playing.yaml --target c -o cave2.h", 0);
    expectText("cave2.h", "static const b2sLevel baked_cave2 =");

    expectStatus("bake scenes/playing.yaml --target lua -o cave.lua", 0);
    const nlohmann::json values = nlohmann::json::parse(cli("bake scenes/playing.yaml --target json").out).flatten();
    std::set<std::string> keys;
    for (const auto& entry : values.items()) {
        std::istringstream path(entry.key().substr(1));
        for (std::string key; std::getline(path, key, '/');) {
            if (!std::isdigit(static_cast<unsigned char>(key[0]))) keys.insert(key);
        }
    }
    std::string words = "return";
    for (const std::string& key : keys) words += " " + key;
    expectNames("cave.lua", words);
}

}  // namespace
