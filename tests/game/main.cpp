// A game without graphics: in each level the hero jumps once, and collects the coins on its way.
#include <filesystem>
#include <iostream>
#include <set>

#include <b2scene/level.h>

#include "collision.h"

namespace {

using collision::FixtureType;

class Purse : public b2ContactListener {
public:
    explicit Purse(b2scene::Stage& stage) : stage_(stage) {}

    void BeginContact(b2Contact* contact) override {
        b2Fixture* coin = nullptr;
        if (!collision::MatchContact(contact, FixtureType::Hero, FixtureType::Coin, nullptr, &coin)) return;
        // Each piece of the hero's capsule may touch the coin before it goes, at the end of the step.
        const b2scene::ItemInfo info = stage_.info(coin->GetBody());
        if (!taken_.insert(info.name()).second) return;
        total_ += info.property<int>("value").value_or(1);
        stage_.destroy(coin->GetBody());
    }

    int total() const { return total_; }

private:
    b2scene::Stage& stage_;
    std::set<std::string> taken_;
    int total_ = 0;
};

void play(const std::filesystem::path& file, const b2scene::Prefab& crate) {
    b2scene::Level level = b2scene::Level::load(file);
    Purse purse(level.stage());
    level.world().SetContactListener(&purse);

    std::vector<b2scene::Instance> crates;
    for (const b2Body* marker : level.bodiesTagged("crate_spawn"))
        crates.push_back(level.stage().spawn(crate, marker->GetPosition(), marker->GetAngle()));

    b2Body* hero = level.body("hero");
    hero->SetLinearVelocity({0, level.prefab().info().property<float>("jump_speed").value_or(10)});
    for (int step = 0; step < 240; ++step) level.step();

    const b2Vec2 below = hero->GetPosition() - b2Vec2(0, 2);
    const collision::RayHit ground =
        collision::RayCast(&level.world(), hero->GetPosition(), below, {FixtureType::Terrain});
    std::cout << level.prefab().info().name() << ": " << purse.total() << " gold, " << level.bodiesTagged("coin").size()
              << " left, " << crates.size() << " crates, the hero stands on the "
              << level.stage().info(ground.fixture).name() << "\n";
}

}  // namespace

int main(int argc, char** argv) {
    const std::filesystem::path folder = argc > 1 ? argv[1] : "levels";
    try {
        const b2scene::Prefab crate = b2scene::Prefab::load(folder / "crate.yaml");
        play(folder / "level1.yaml", crate);
        play(folder / "level2.yaml", crate);
    } catch (const b2scene::LoadError& error) {
        std::cerr << error.what() << "\n";
        return 1;
    }
}
