#include <gmock/gmock.h>

#include "model/codegen/export.h"
#include "model/physics/wide_filters.h"
#include "tests/support/matrices.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

constexpr std::string_view kGamePrelude = R"(
#include "collision.h"
#include <cstdio>
#define CHECK(fact) if (!(fact)) return std::fprintf(stderr, "%s", #fact), 1
using namespace collision;
inline b2Fixture* addBall(b2World& world, float x = 0) {
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.position.Set(x, 0);
    b2CircleShape circle;
    circle.m_radius = 1;
    return world.CreateBody(&body)->CreateFixture(&circle, 1);
}
inline b2Fixture* add(b2World& world, FixtureType type, float x = 0) {
    b2Fixture* fixture = addBall(world, x);
    SetupFilter(fixture, type);
    return fixture;
}
)";

constexpr std::string_view kPrintRealVerdicts = R"(
    for (FixtureType a : kFixtureTypes) {
        std::printf("%s\t", NameOf(a));
        for (FixtureType b : kFixtureTypes) {
            b2World world(b2Vec2(0, 0));
            const b2Fixture* first = add(world, a);
            const b2Fixture* second = add(world, b);
            world.Step(0.01f, 1, 1);
            CHECK(ShouldCollide(a, b) == (world.GetContactCount() == 1));
            CHECK(ShouldCollide(first, second) == ShouldCollide(a, b));
            CHECK(FixtureIsOfType(first, a));
            std::printf("%d", world.GetContactCount());
        }
        std::printf("\n");
    }
)";

class Header : public testing::Test {
protected:
    Outcome runGame(const Collision& collision, std::string_view main, std::string_view includes = "") const {
        folder.write("collision.h", codegen::generate(Matrix(collision), {}));
        return folder.compileAndRun(concat(includes, kGamePrelude, "int main() {", main, "}"));
    }

    const ScratchFolder folder;
};

TEST_F(Header, AnyNameCompilesAndGivesTheTickedPairsInARealWorld) {
    const Outcome game = runGame(awkwardMatrix(), concat(kPrintRealVerdicts, R"(
        static_assert(CategoryBitsFor(FixtureType::Errno) == 0x8000, "bit 15");
        static_assert(group::RagDoll == -32768 && group::Class == 2, "groups");
        CHECK(FixtureType::Geroy != FixtureType::Errno);)"));
    ASSERT_EQ(game.status, 0) << game.err;
    EXPECT_EQ(game.out, verdictsOf(Matrix(awkwardMatrix())));
}

TEST_F(Header, EveryMacroOfTheCompilerAndItsLibraryCanBeAName) {
    const std::string includes = "#include <cerrno>\n#include <cinttypes>\n#include <csignal>\n#include <cstdio>\n";
    folder.write("macros.cpp", includes + "#include <box2d/box2d.h>\n");
    std::istringstream macros(folder.run({cppCompiler(), "-dM", "-E", "macros.cpp"}).out);
    Collision collision;
    for (std::string line; std::getline(macros, line);) {
        const std::string name = line.substr(8, line.find_first_of(" (", 8) - 8);
        if (name[0] != '_') collision.presets.push_back({name});
    }
    ASSERT_GT(collision.presets.size(), 500U);
    const Outcome game = runGame(collision, "", includes);
    EXPECT_EQ(game.status, 0) << game.err;
}

TEST_F(Header, SixtyFourCategoriesWorkOnBox2D24WithNoCallToInstallAFilter) {
    const Outcome game = runGame(patternedMatrix(64), kPrintRealVerdicts);
    ASSERT_EQ(game.status, 0) << game.err;
    EXPECT_EQ(game.out, verdictsOf(Matrix(patternedMatrix(64))));
}

TEST_F(Header, AWideFilterLeavesGroupsUserDataAndHandSetFixturesAsTheyWere) {
    const Collision collision = sceneFrom(R"(
collision:
  categories: [{name: Default, bit: 0}, {name: High, bit: 40}]
  pairs: [[Default, High]]
)")
                                    .collision;
    FilterTable table{.size = b2scene_filters_v2::kSkippedHandles};
    WideFilters preview(table);
    preview.encode(Matrix(collision).filters()[0].filter);
    const b2Filter high = preview.encode(Matrix(collision).filters()[1].filter);
    const Outcome game = runGame(collision, R"(
        b2World world(b2Vec2(0, 0));
        b2Fixture *high = addBall(world), *plain = addBall(world), *choosy = addBall(world);
        b2Filter filter;
        filter.groupIndex = -3;
        high->SetFilterData(filter);
        high->GetUserData().pointer = 42;
        SetupFilter(high, FixtureType::High);
        CHECK(high->GetFilterData().groupIndex == -3 && high->GetUserData().pointer == 42);
        CHECK(ShouldCollide(high, plain));
        plain->SetFilterData(filter);
        CHECK(!ShouldCollide(high, plain));
        filter.groupIndex = 0;
        filter.maskBits = 0x7FFF;
        choosy->SetFilterData(filter);
        CHECK(!ShouldCollide(high, choosy) && ShouldCollide(plain, choosy));
        std::printf("%d %d", high->GetFilterData().categoryBits, high->GetFilterData().maskBits);)");
    ASSERT_EQ(game.status, 0) << game.err;
    EXPECT_EQ(game.out, concat(high.categoryBits, " ", high.maskBits));
}

TEST_F(Header, SeventeenCategoriesSetOnDefsLandWithOrWithoutInstallContactFilter) {
    Collision collision = patternedMatrix(17);
    collision.pairs = {{"Kind0", "Kind1"}, {"Kind0", "Kind16"}, {"Kind1", "Kind16"}};
    const Outcome game = runGame(collision, R"(
        for (const bool installs : {false, true}) {
            b2World world(b2Vec2(0, 0));
            if (installs) world.SetContactFilter(nullptr), InstallContactFilter(&world);
            for (const FixtureType type : {FixtureType::Kind0, FixtureType::Kind1, FixtureType::Kind2}) {
                b2BodyDef body;
                body.type = b2_dynamicBody;
                b2CircleShape circle;
                b2FixtureDef def;
                def.shape = &circle;
                SetupFilter(&def, type);
                world.CreateBody(&body)->CreateFixture(&def);
            }
            world.Step(0.01f, 1, 1);
            CHECK(world.GetContactCount() == 1);
        })");
    EXPECT_EQ(game.status, 0) << game.err;
}

TEST_F(Header, ReadingRawBitsOfAWideMatrixDoesNotCompile) {
    const Outcome game = runGame(patternedMatrix(17), "return CategoryBitsFor(FixtureType::Kind0) == 0;");
    EXPECT_THAT(game.err, testing::HasSubstr("deleted"));
}

TEST_F(Header, HeadersShareOneTableAcrossASharedLibrary) {
    Collision other = patternedMatrix(30);
    other.pairs = {{"Kind29", "Kind29"}};
    folder.write("other.h", codegen::generate(Matrix(other), {.nameSpace = "other::filters"}));
    folder.write("collision.h", codegen::generate(Matrix(patternedMatrix(30)), {}));
    folder.write("library.cpp", R"(#include "other.h"
        __attribute__((visibility("default"))) void setUp(b2Fixture* fixture) {
            other::filters::SetupFilter(fixture, other::filters::FixtureType::Kind29);
        })");
    folder.write("game.cpp", concat(kGamePrelude, R"(#include "other.h"
        void setUp(b2Fixture*);
        int main() {
            b2World world(b2Vec2(0, 0));
            b2Fixture *own = add(world, FixtureType::Kind20), *foreign = addBall(world);
            setUp(foreign);
            CHECK(FixtureIsOfType(foreign, FixtureType::Kind29) && !FixtureIsOfType(foreign, FixtureType::Kind20));
            CHECK(other::filters::FixtureIsOfType(own, other::filters::FixtureType::Kind20));
        })"));
    const Outcome library = folder.run(
        {cppCompiler(), "-shared", "-fPIC", "-fvisibility=hidden", "library.cpp", "-lbox2d", "-o", "library.so"});
    ASSERT_EQ(library.status, 0) << library.err;
    const Outcome built =
        folder.run({cppCompiler(), "-fvisibility=hidden", "game.cpp", "./library.so", "-lbox2d", "-o", "game"});
    ASSERT_EQ(built.status, 0) << built.err;
    const Outcome game = folder.run({"./game"});
    EXPECT_EQ(game.status, 0) << game.err;
}

TEST_F(Header, ARaySkipsTheHeroAndHitsTerrainAndContactsComeInTheOrderAskedFor) {
    const Collision collision = sceneFrom(R"(
collision:
  categories: [{name: Hero}, {name: Terrain}, {name: Bullet}]
  pairs: [[Hero, Terrain], [Bullet, Terrain]]
)")
                                    .collision;
    const Outcome game = runGame(collision, R"(
        b2World world(b2Vec2(0, 0));
        b2Fixture *hero = add(world, FixtureType::Hero, 3), *far = add(world, FixtureType::Terrain, 9);
        b2Fixture *wall = add(world, FixtureType::Terrain, 4.5f), *a, *b;
        const b2Vec2 from(0, 0), to(20, 0);
        CHECK(RayCast(&world, from, to, {FixtureType::Terrain}).fixture == wall);
        CHECK(RayCast(&world, from, to, {FixtureType::Terrain, FixtureType::Hero}).fixture == hero);
        CHECK(b2Abs(RayCastAs(&world, from, to, FixtureType::Bullet).point.x - 3.5f) < 0.001f);
        CHECK(!RayCast(&world, from, from, {FixtureType::Terrain}).fixture);

        b2AABB area = {b2Vec2(0, -1), b2Vec2(8.5f, 1)};
        CHECK(QueryArea(&world, area, {FixtureType::Hero}) == std::vector<b2Fixture*>{hero});
        CHECK(QueryAreaAs(&world, area, FixtureType::Bullet).size() == 2);
        area = {b2Vec2(9.9f, 0.9f), b2Vec2(11, 2)};  // in the corner of its bounding box
        CHECK(far && QueryArea(&world, area, {FixtureType::Terrain}).empty());

        world.Step(0.01f, 1, 1);
        CHECK(MatchContact(world.GetContactList(), FixtureType::Hero, FixtureType::Terrain, &a, &b) && a == hero);
        CHECK(MatchContact(world.GetContactList(), FixtureType::Terrain, FixtureType::Hero, &a, &b) && b == hero);
        CHECK(!MatchContact(world.GetContactList(), FixtureType::Bullet, FixtureType::Terrain, &a, &b));)");
    EXPECT_EQ(game.status, 0) << game.err;
}

}  // namespace
}  // namespace b2scene::test
