// Uses all of the header for Box2D 2.4 as C++11, and prints what does not hold.
#include "release_1.hpp"  // first, so that the fresh headers meet the table as release 1 defines it
// The fresh ones.
#include <cmath>
#include <cstdio>
#include <cstring>
#include <type_traits>
#include <vector>

#include "collision.h"
#include "names.h"
#include "wide.h"

#define CHECK(condition) check(condition, #condition, __LINE__)

namespace {

int failures = 0;

void check(bool holds, const char* condition, int line) {
    if (holds) return;
    std::printf("line %d: %s\n", line, condition);
    ++failures;
}

using collision::FixtureType;
using Wide = game::wide::FixtureType;
using Kept = release_1::FixtureType;

static_assert(__cplusplus == 201103L, "this is C++11");

// Categories, then presets, numbered from 0.
static_assert(sizeof collision::kFixtureTypes / sizeof(FixtureType) == 6, "");
static_assert(collision::kFixtureTypes[1] == FixtureType::Hero && static_cast<int>(FixtureType::Hero) == 1, "");
static_assert(collision::kFixtureTypes[4] == FixtureType::Ghost, "");

static_assert(std::is_same<decltype(collision::CategoryBitsFor(FixtureType::Hero)), std::uint16_t>::value, "");
static_assert(std::is_same<decltype(collision::MaskBitsFor(FixtureType::Hero)), std::uint16_t>::value, "");
static_assert(collision::CategoryBitsFor(FixtureType::Hero) == 0x0008, "");
static_assert(collision::MaskBitsFor(FixtureType::Hero) == 0x8003, "");
static_assert(collision::CategoryBitsFor(FixtureType::Raw) == 0x0030, "");
static_assert(collision::ShouldCollide(FixtureType::Coin, FixtureType::Hero), "");
static_assert(!collision::ShouldCollide(FixtureType::Ghost, FixtureType::Hero), "");
static_assert(collision::NameOf(FixtureType::Coin)[0] == 'C', "");
static_assert(collision::group::Ragdoll == -3 && collision::group::Team == 5, "");
static_assert(game::wide::ShouldCollide(Wide::Shot, Wide::Last) && game::wide::group::Fleet == -2, "");

template <class Type>
constexpr auto hasRawBits(Type type, int /*preferred*/) -> decltype(CategoryBitsFor(type), true) {
    return true;
}
template <class Type>
constexpr auto hasRawBits(Type type, long /*next*/) -> decltype(MaskBitsFor(type), true) {
    return true;
}
template <class Type>
constexpr bool hasRawBits(Type /*type*/, ...) {
    return false;
}
static_assert(hasRawBits(FixtureType::Hero, 0) && !hasRawBits(Wide::Ship, 0), "bits above 15 cannot be read raw");

bool isNamed(names::FixtureType type, const char* name) {
    return std::strcmp(names::NameOf(type), name) == 0;
}

void spellsNames() {
    using Name = names::FixtureType;
    CHECK(isNamed(Name::heroFeet, "heroFeet"));
    CHECK(isNamed(Name::Player, "PLAYER"));
    CHECK(isNamed(Name::TwoWords, "two words"));
    CHECK(isNamed(Name::SnakeCase, "snake_case"));
    CHECK(isNamed(Name::Class, "class"));
    CHECK(isNamed(Name::None_, "None"));
    CHECK(isNamed(Name::N1st, "1st"));
    CHECK(isNamed(Name::Geroy, "Герой"));
    CHECK(isNamed(Name::U6575, "敵"));
    CHECK(isNamed(Name::Wall_CBF9, "Wall"));
    CHECK(isNamed(Name::Wall_F2B2, "WALL"));
    CHECK(names::group::RagDoll == -1);
}

/// Of radius 1, on the x axis.
template <class Type>
b2Fixture* addBall(b2World& world, Type type, float x) {
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.position.Set(x, 0);
    b2CircleShape circle;
    circle.m_radius = 1;
    b2FixtureDef def;
    def.shape = &circle;
    SetupFilter(&def, type);
    return world.CreateBody(&body)->CreateFixture(&def);
}

void setsUpAndRecognisesFixtures() {
    b2FixtureDef def;
    def.filter.groupIndex = collision::group::Team;
    def.userData.pointer = 7;
    collision::SetupFilter(&def, FixtureType::Enemy);
    CHECK(def.filter.categoryBits == 0x0002 && def.filter.maskBits == 0x000B);
    CHECK(def.filter.groupIndex == 5 && def.userData.pointer == 7);

    b2World world(b2Vec2(0, 0));
    collision::InstallContactFilter(&world);
    b2Fixture* hero = addBall(world, FixtureType::Hero, 0);
    b2Fixture* enemy = addBall(world, FixtureType::Enemy, 1);
    world.Step(0, 1, 1);
    b2Contact* contact = world.GetContactList();
    b2Fixture* a = nullptr;
    b2Fixture* b = nullptr;
    CHECK(collision::MatchContact(contact, FixtureType::Hero, FixtureType::Enemy, &a, &b) && a == hero && b == enemy);
    CHECK(collision::MatchContact(contact, FixtureType::Enemy, FixtureType::Hero, &a, nullptr) && a == enemy);
    CHECK(!collision::MatchContact(contact, FixtureType::Hero, FixtureType::Coin, nullptr, nullptr));
    CHECK(collision::ShouldCollide(hero, enemy) && !collision::FixtureIsOfType(enemy, FixtureType::Ghost));

    collision::SetupFilter(enemy, FixtureType::Ghost);
    CHECK(collision::FixtureIsOfType(enemy, FixtureType::Ghost) &&
          collision::FixtureIsOfType(enemy, FixtureType::Enemy));
    CHECK(!collision::ShouldCollide(hero, enemy));

    b2Filter teamed;
    teamed.groupIndex = collision::group::Team;
    hero->SetFilterData(teamed);
    enemy->SetFilterData(teamed);
    collision::SetupFilter(hero, FixtureType::Coin);
    CHECK(collision::ShouldCollide(hero, enemy));
}

void queries() {
    b2World world(b2Vec2(0, 0));
    b2Fixture* hero = addBall(world, FixtureType::Hero, 3);
    b2Fixture* coin = addBall(world, FixtureType::Coin, 6);
    b2Fixture* terrain = addBall(world, FixtureType::Terrain, 9);
    const b2Vec2 from(0, 0);
    const b2Vec2 to(10, 0);
    const auto isCoin = [coin](b2Fixture* fixture) { return fixture == coin; };

    const collision::RayHit hit = collision::RayCast(&world, from, to, {FixtureType::Enemy, FixtureType::Terrain});
    CHECK(hit.fixture == terrain && std::fabs(hit.fraction - 0.8F) < 1e-4F);
    CHECK(b2Distance(hit.point, b2Vec2(8, 0)) < 1e-4F && b2Distance(hit.normal, b2Vec2(-1, 0)) < 1e-4F);
    CHECK(collision::RayCast(&world, from, to, {FixtureType::Enemy}).fixture == nullptr);
    CHECK(collision::RayCastAs(&world, from, to, FixtureType::Hero).fixture == coin);
    CHECK(collision::RayCastIf(&world, from, to, isCoin).fixture == coin);

    const b2AABB area{b2Vec2(0, -1), b2Vec2(10, 1)};
    using Found = std::vector<b2Fixture*>;
    CHECK(collision::QueryArea(&world, area, {FixtureType::Hero}) == Found{hero});
    CHECK(collision::QueryAreaAs(&world, area, FixtureType::Ghost) == Found{terrain});
    CHECK(collision::QueryAreaIf(&world, area, isCoin) == Found{coin});
}

/// One fixture is set up by each header, and each header judges the pair.
void worksBesideTheHeaderOfRelease1(void (*install)(b2World*)) {
    const std::vector<const char*> verdicts = {"011000", "100000", "100101", "001010", "000110", "001000"};
    for (const Kept kept : release_1::kFixtureTypes) {
        for (const Wide fresh : game::wide::kFixtureTypes) {
            b2World world(b2Vec2(0, 0));
            install(&world);
            const b2Fixture* b = addBall(world, fresh, 1);
            const b2Fixture* a = addBall(world, kept, 0);
            world.Step(0, 1, 1);
            const bool collide = verdicts[static_cast<int>(kept)][static_cast<int>(fresh)] == '1';
            CHECK((world.GetContactCount() == 1) == collide);
            CHECK(release_1::ShouldCollide(a, b) == collide && game::wide::ShouldCollide(a, b) == collide);
            CHECK(game::wide::FixtureIsOfType(a, static_cast<Wide>(kept)));
            CHECK(release_1::FixtureIsOfType(b, static_cast<Kept>(fresh)));
        }
    }
}

}  // namespace

int main() {
    spellsNames();
    setsUpAndRecognisesFixtures();
    queries();
    worksBesideTheHeaderOfRelease1(release_1::InstallContactFilter);
    worksBesideTheHeaderOfRelease1(game::wide::InstallContactFilter);
    return failures == 0 ? 0 : 1;
}
