// Uses all of the loader's headers, as C++17.
#include <b2scene/instance.h>
#include <b2scene/item_info.h>
#include <b2scene/level.h>
#include <b2scene/prefab.h>
#include <b2scene/stage.h>

#include "wide.h"
#include "workspace.h"
// Last, so that it meets the table as the fresh header defines it.
#include "release_1.hpp"

namespace {

using Loader = Workspace;

static_assert(std::is_base_of_v<b2scene::Instance, b2scene::Level>);
static_assert(std::is_base_of_v<std::runtime_error, b2scene::LoadError>);
static_assert(std::is_same_v<b2scene::Pieces, std::vector<b2Fixture*>>);

TEST_F(Loader, ReadsFromMemoryAndAnArchive) {
    const b2scene::FileReader archive = [](const std::filesystem::path& path) -> std::optional<std::string> {
        if (path == "pack/matrix.yaml") return read("scenes/matrix.yaml");
        return std::nullopt;
    };
    const std::string bytes = read("scenes/filters.yaml");
    EXPECT_TRUE(b2scene::Level::loadFromMemory(bytes, "pack/filters.yaml", archive).body("all"));
    EXPECT_TRUE(b2scene::Level::loadFromMemory(bytes, "scenes/any.yaml").body("all"));
    EXPECT_TRUE(b2scene::Level::loadFromMemory("b2scene: 1").bodies().empty());
    EXPECT_TRUE(b2scene::Prefab::loadFromMemory(bytes, "pack/filters.yaml", archive).info());
    EXPECT_EQ(b2scene::Prefab::loadFromMemory("{b2scene: 1, name: Short}").info().name(), "Short");
    EXPECT_THROW(b2scene::Prefab::loadFromMemory(bytes, "scenes/filters.yaml", archive), b2scene::LoadError);
}

TEST_F(Loader, ListsProblems) {
    try {
        b2scene::Prefab::load("faults/read_errors.yaml");
        FAIL() << "It loaded.";
    } catch (const b2scene::LoadError& error) {
        const b2scene::LoadProblem& first = error.problems().at(0);
        const auto& [code, message, file, line, column] = first;
        EXPECT_EQ(std::tie(code, file, line, column), std::tuple("unknown_key", "faults/read_errors.yaml", 3, 6));
        EXPECT_EQ(std::string(error.what()).find("faults/read_errors.yaml:3:6: error: " + message), 0U);
        EXPECT_EQ(std::tie(first.code, first.message, first.file, first.line, first.column),
                  std::tie(code, message, file, line, column));
    }
    EXPECT_THROW(b2scene::Level::load("faults/scene_errors.yaml"), b2scene::LoadError);
    EXPECT_NO_THROW(b2scene::Level::load("faults/warnings.yaml"));
}

TEST_F(Loader, FindsThings) {
    b2scene::Level first(b2scene::Prefab::load("scenes/joints.yaml"));
    const b2World* world = &first.world();
    b2scene::Level level(std::move(first));
    EXPECT_TRUE(&level.world() == world && &level.stage().world() == world);
    EXPECT_EQ(level.joints().size(), 19U);
    EXPECT_EQ(level.joints().front(), level.joint("gear"));
    EXPECT_EQ(level.jointsTagged("hinge"), std::vector{level.joint("revolute")});

    level = b2scene::Level::load("scenes/level.yaml");
    b2Body* hero = level.body("hero");
    const b2scene::Pieces head = level.fixture("hero/head");
    EXPECT_EQ(level.bodies().front(), hero);
    EXPECT_EQ(level.bodiesTagged("player"), std::vector{hero});
    EXPECT_TRUE(head.size() == 1 && level.fixture("hero/0") == head && level.fixture("head") == head);
    EXPECT_EQ(level.fixturesTagged("soft"), std::vector<b2scene::Pieces>{head});
    EXPECT_TRUE(!level.body("nobody") && !level.joint("none") && level.fixture("hero/tail").empty());
    EXPECT_EQ(level.stage().piecesOf(level.fixture("pill/0").at(2)), level.fixture("pill/0"));
    EXPECT_TRUE(level.stage().instanceOf(hero) == level);

    const std::vector<b2scene::PlacedImage> images = level.images();
    const auto& [info, body, center, angle] = images.at(1);
    EXPECT_TRUE(info->order == 4 && body == hero && center == images[1].center && angle == images[1].angle);
    EXPECT_EQ(images[0].body, nullptr);
    const auto [red, green, blue, alpha] = b2scene::Rgba{1, 2, 3, 4};
    EXPECT_EQ(std::tie(red, green, blue, alpha), std::tuple(1, 2, 3, 4));

    const b2scene::ItemInfo scene = level.prefab().info();
    EXPECT_EQ(scene.propertyNames(),
              (std::vector<std::string>{"lives", "score", "speed", "boss", "door", "aim", "glow"}));
    EXPECT_TRUE(scene.property<long>("lives") == 3 && scene.property<long long>("lives") == 3);
    EXPECT_TRUE(scene.property<float>("lives") == 3.0F && !scene.property<int>("score") &&
                !scene.property<int>("none"));
    const b2scene::ItemInfo empty;
    EXPECT_TRUE(!empty && empty.name().empty() && empty.tags().empty() && !empty.hasTag("alive"));
}

TEST_F(Loader, SpawnsIntoAWorldOfTheGames) {
    const b2scene::Prefab prefab = b2scene::Prefab::load("scenes/level.yaml");
    b2World world({0, 1});
    b2scene::Stage first(world);
    b2scene::Stage stage(std::move(first));
    const b2scene::Instance turned = stage.spawn(prefab, {100, 200}, b2_pi / 2);
    EXPECT_LT(b2Distance(turned.body("hero")->GetPosition(), {97.5F, 201.5F}), 1e-3F);
    EXPECT_EQ(world.GetGravity(), b2Vec2(0, 1));
    prefab.applySettings(world);
    EXPECT_EQ(world.GetGravity(), b2Vec2(0.5F, -7));
    EXPECT_THROW(stage.spawn(prefab, {1e9F, 0}), std::invalid_argument);

    const b2scene::Prefab grouped = b2scene::Prefab::load("scenes/filters.yaml");
    const auto groupOf = [](const b2scene::Instance& instance) {
        return instance.fixture("old_preset").at(0)->GetFilterData().groupIndex;
    };
    const b2scene::Instance plain = stage.spawn(grouped);
    EXPECT_EQ(groupOf(plain), -3);
    EXPECT_EQ(groupOf(stage.spawn(grouped, {0, 0}, 0, b2scene::GroupIndexes::AsInFile)), -3);
    const int fresh = groupOf(stage.spawn(grouped, {0, 0}, 0, b2scene::GroupIndexes::Fresh));
    EXPECT_TRUE(fresh < 0 && fresh != -3);

    EXPECT_TRUE(plain && plain != turned && !b2scene::Instance());
    stage.remove(turned);
    EXPECT_TRUE(!turned && !turned.body("hero"));
    EXPECT_EQ(world.GetBodyCount(), 3);
}

TEST_F(Loader, Destroys) {
    struct Mourner : b2DestructionListener {
        void SayGoodbye(b2Joint* joint) override { names += stage->info(joint).name() + " "; }
        void SayGoodbye(b2Fixture* piece) override { names += stage->info(piece).name() + " "; }
        const b2scene::Stage* stage = nullptr;
        std::string names;
    } mourner;
    const b2scene::Level level = b2scene::Level::load("scenes/level.yaml");
    b2scene::Stage& stage = level.stage();
    mourner.stage = &stage;
    stage.destroy(level.fixture("pill/0").at(1));
    EXPECT_EQ(level.body("pill")->GetFixtureList(), nullptr);
    stage.destroy(level.fixture("feet"));
    stage.setDestructionListener(&mourner);
    stage.destroy(level.body("hero"));
    EXPECT_EQ(mourner.names, "head ");
    level.world().DestroyBody(level.body("corner"));
    EXPECT_TRUE(!level.body("hero") && !level.body("corner"));

    const b2scene::Instance joints = stage.spawn(b2scene::Prefab::load("scenes/joints.yaml"));
    stage.destroy(joints.joint("revolute"));
    EXPECT_TRUE(!joints.joint("revolute") && !joints.joint("gear") && joints.joint("prismatic"));
}

TEST_F(Loader, ReportsTouchesAndDestroysAfterTheStep) {
    struct Collector : b2ContactListener {
        void BeginContact(b2Contact* /*contact*/) override {
            EXPECT_THROW(level.step(), std::logic_error);
            ++begins;
        }
        void PostSolve(b2Contact* /*contact*/, const b2ContactImpulse* /*impulse*/) override {
            if (isHungry) level.stage().destroy(level.body("parcel"));
        }
        b2scene::Level level = b2scene::Level::load("scenes/motion.yaml");
        int begins = 0;
        bool isHungry = false;
    } game;
    b2scene::Stage& stage = game.level.stage();
    stage.world().SetContactListener(&game);
    stage.setTouchEventsEnabled(true);
    stage.step(1.0F / 60, 8, 3);
    EXPECT_EQ(game.begins, 1);
    ASSERT_EQ(stage.touchEvents().size(), 1U);
    const b2scene::TouchEvent event = stage.touchEvents()[0];
    const auto [a, b, began] = event;
    EXPECT_TRUE(began && a == event.a && b == event.b);
    EXPECT_EQ((std::set{a->GetBody(), b->GetBody()}), (std::set{game.level.body("belt"), game.level.body("parcel")}));

    game.isHungry = true;
    game.level.step();
    EXPECT_EQ(game.level.body("parcel"), nullptr);
    game.level.step();
    ASSERT_EQ(stage.touchEvents().size(), 1U);
    EXPECT_FALSE(stage.touchEvents()[0].began);
}

/// For each type of a header, the loaded bodies that a fixture of that type touches.
template <class Types>
std::string touchesOfLoadedBodies(const Types& types) {
    b2FixtureDef def;
    SetupFilter(&def, *std::rbegin(types));  // takes a handle before the loader can
    b2scene::Level level = b2scene::Level::load("scenes/wide.yaml");
    b2CircleShape circle;
    circle.m_radius = 1;
    def.shape = &circle;
    std::string verdicts;
    for (const auto type : types) {
        EXPECT_TRUE(FixtureIsOfType(level.body(NameOf(type))->GetFixtureList(), type));
        SetupFilter(&def, type);
        for (const b2Body* loaded : level.bodies()) {
            b2BodyDef place;
            place.type = b2_dynamicBody;
            place.position = loaded->GetPosition();
            b2Body* own = level.world().CreateBody(&place);
            own->CreateFixture(&def);
            level.step();
            verdicts += own->GetContactList() ? '1' : '0';
            EXPECT_TRUE(!level.stage().info(own) && !level.stage().instanceOf(own));
            level.stage().destroy(own);
        }
        verdicts += ' ';
    }
    return verdicts;
}

TEST_F(Loader, SharesBitsAbove15WithAFreshHeaderAndOneOfRelease1) {
    const char* const verdicts = "0110001 1000000 1001010 0010101 0001101 0010000 ";
    EXPECT_EQ(touchesOfLoadedBodies(release_1::kFixtureTypes), verdicts);
    EXPECT_EQ(touchesOfLoadedBodies(game::wide::kFixtureTypes), verdicts);

    const b2scene::Level level = b2scene::Level::load("scenes/wide.yaml");
    const auto [fixture, point, normal, fraction] =
        game::wide::RayCast(&level.world(), {-5, 0}, {45, 0}, {game::wide::FixtureType::Ship});
    EXPECT_EQ(fixture, level.fixture("Ship/0").at(0));
    EXPECT_NEAR(point.x + normal.x + fraction, 19 - 1 + 0.48, 1e-3);
}

}  // namespace
