// What format 2 adds: instances, layers, and properties that name a body or are a list.
#include <b2scene/level.h>

#include "workspace.h"

namespace {

class Instances : public Workspace {
protected:
    static b2scene::Level load() { return b2scene::Level::load("scenes/instances.yaml"); }

    static void expectPlacedGuard(const b2scene::Instance& guard, const b2scene::Stage& stage) {
        EXPECT_LT(b2Distance(guard.body("arm")->GetPosition(), {4, 0}), 1e-5);
        EXPECT_FLOAT_EQ(guard.body("arm")->GetAngle(), b2_pi / 2);
        EXPECT_FLOAT_EQ(guard.fixture("torso/feet").at(0)->GetShape()->m_radius, 1);
        EXPECT_FLOAT_EQ(guard.fixture("feet").at(0)->GetFriction(), 0.2F);
        EXPECT_FLOAT_EQ(guard.body("torso")->GetLinearDamping(), 2);
        EXPECT_FLOAT_EQ(static_cast<b2RevoluteJoint*>(guard.joint("hip"))->GetMotorSpeed(), -b2_pi / 2);
        EXPECT_FLOAT_EQ(guard.images().at(0).info->opacity, 0.25F);
        const b2scene::ItemInfo torso = stage.info(guard.body("torso"));
        EXPECT_EQ(torso.property<int>("lives"), 5);
        EXPECT_EQ(torso.property<float>("speed"), 1.5F);
    }
};

TEST_F(Instances, AreFlippedScaledTurnedMovedAndOverridden) {
    for (int rewritten = 0; rewritten < 2; ++rewritten) {
        const b2scene::Level level = load();
        expectPlacedGuard(level.instance("guard"), level.stage());
        EXPECT_EQ(cli("fmt scenes/instances.yaml").status, 0);
    }
}

TEST_F(Instances, AreFoundByNameAndTheirItemsByPath) {
    const b2scene::Level level = load();
    const b2scene::Instance guard = level.instance("guard");
    EXPECT_EQ(guard.name(), "guard");
    EXPECT_EQ(level.instances(), (std::vector{guard, level.instance("spare")}));
    EXPECT_FALSE(level.instance("nobody"));
    EXPECT_TRUE(guard.parent() == level);
    EXPECT_EQ(level.body("guard/torso"), guard.body("torso"));
    EXPECT_EQ(level.fixture("guard/torso/feet"), guard.fixture("torso/feet"));
    EXPECT_EQ(level.joint("leash")->GetBodyB(), guard.body("torso"));
    EXPECT_EQ(level.stage().instanceOf(guard.body("arm")), guard);
    EXPECT_EQ(json("simulate scenes/instances.yaml --steps 0").at("bodies").at(1).at("name"), "guard/torso");
    EXPECT_EQ(json("explain scenes/instances.yaml guard/arm spare/torso/feet").at("collides"), true);
}

TEST_F(Instances, AreRemovedAndSpawnedAgainAsTheLevelHasThem) {
    b2scene::Level level = load();
    const b2scene::Instance guard = level.instance("guard");
    level.stage().remove(guard);
    EXPECT_FALSE(guard || level.body("guard/arm") || level.joint("leash"));
    EXPECT_EQ(level.world().GetBodyCount(), 3);
    expectPlacedGuard(level.stage().spawn(guard.prefab(), guard.startPosition(), guard.startAngle()), level.stage());
}

TEST_F(Instances, OfARagdollCollideByDefault) {
    b2scene::Level level = load();
    const auto doll = b2scene::Prefab::load("scenes/ragdoll.yaml");
    const auto pieceOf = [](const b2scene::Instance& instance, const char* body) {
        return instance.body(body)->GetFixtureList();
    };
    const b2scene::Instance first = level.stage().spawn(doll);
    EXPECT_FALSE(b2scene::Stage::shouldCollide(pieceOf(first, "torso"), pieceOf(first, "arm")));
    for (const b2scene::Instance& other : {level.stage().spawn(doll), level.instance("guard"), level.instance("spare")})
        EXPECT_TRUE(b2scene::Stage::shouldCollide(pieceOf(first, "torso"), pieceOf(other, "arm")));
}

TEST_F(Instances, AreReadThroughTheGamesReaderAndListedAmongTheFiles) {
    std::vector<std::filesystem::path> asked{"pack/instances.yaml"};
    const auto reader = [&asked](const std::filesystem::path& path) {
        return std::optional(read("scenes" / asked.emplace_back(path).filename()));
    };
    const auto prefab = b2scene::Prefab::loadFromMemory(read("scenes/instances.yaml"), "pack/instances.yaml", reader);
    EXPECT_EQ(asked,
              (std::vector<std::filesystem::path>{"pack/instances.yaml", "pack/matrix.yaml", "pack/ragdoll.yaml"}));
    EXPECT_EQ(prefab.files(), asked);
}

TEST_F(Instances, WithoutTheirPrefabAreAnError) {
    std::filesystem::remove("scenes/ragdoll.yaml");
    const nlohmann::json problems = json("check scenes/instances.yaml", 1).at("problems");
    EXPECT_TRUE(std::any_of(problems.begin(), problems.end(),
                            [](const auto& one) { return one.at("code") == "bad_instance"; }));
    EXPECT_THROW(load(), b2scene::LoadError);
}

TEST_F(Instances, LayersAreToldAndOrderThePictures) {
    const b2scene::Level level = load();
    EXPECT_EQ(level.stage().info(level.body("post")).layer(), "Sky");
    EXPECT_EQ(level.stage().info(level.fixture("guard/torso/feet").at(0)).layer(), "Enemies");
    EXPECT_EQ(level.stage().info(level.body("spare/arm")).layer(), "");
    const b2scene::LayerInfo sky = level.prefab().layers().at(0);
    EXPECT_EQ(std::tuple(sky.name, sky.hidden, sky.opacity), std::tuple("Sky", true, 0.5F));
    EXPECT_EQ(level.images().at(0).info->item.name(), "back");
    EXPECT_FLOAT_EQ(level.images().at(1).info->scale, 2);
}

TEST_F(Instances, PropertiesNameABodyOrAreAList) {
    const b2scene::ItemInfo info = load().prefab().info();
    EXPECT_EQ(info.property<b2scene::BodyName>("boss").value().name, "guard/torso");
    EXPECT_EQ(info.list<std::string>("loot"), (std::vector<std::string>{"gold", "key"}));
    EXPECT_FALSE(info.list<int>("loot"));
}

}  // namespace
