#pragma once

#include <string_view>

// The fixed text of the header for Box2D 2.4. It is C++11.
namespace b2scene::codegen::box2d24 {

constexpr std::string_view kHeader = R"(@comment@
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <new>
#include <set>
#include <vector>

#include <box2d/box2d.h>

@open@

enum class FixtureType {
@enumerators@};

constexpr FixtureType kFixtureTypes[] = {
@types@};
@groups@
@close@

@table@
@open@
namespace detail {

constexpr b2scene_filters_v2::Row kRows[] = {
@rows@};

constexpr b2scene_filters_v2::Group kGroups[] = {
@groupRows@    {nullptr, 0},
};

constexpr b2scene_filters_v2::Row RowOf(FixtureType type) { return kRows[static_cast<std::size_t>(type)]; }

}  // namespace detail

constexpr const char* NameOf(FixtureType type) { return detail::RowOf(type).name; }

constexpr bool ShouldCollide(FixtureType a, FixtureType b) {
    return (detail::RowOf(a).mask & detail::RowOf(b).category) != 0 &&
           (detail::RowOf(b).mask & detail::RowOf(a).category) != 0;
}

@storage@
namespace detail {

// By this the b2scene loader refuses a level whose matrix has changed since the export.
static const b2scene_filters_v2::Header kHeader("@namespace@", @isWide@, kRows, kGroups);

inline b2scene_filters_v1::Bits BitsOf(const b2Fixture* fixture) {
    return b2scene_filters_v2::Module::This().Decode(fixture->GetFilterData());
}

}  // namespace detail

// The verdict on two fixtures, groups included. With bits above 15, a game's own b2ContactFilter must call this.
inline bool ShouldCollide(const b2Fixture* a, const b2Fixture* b) {
    return b2scene_filters_v2::Module::This().ShouldCollide(a->GetFilterData(), b->GetFilterData());
}

// Both leave the group index and the user data alone.
inline void SetupFilter(b2FixtureDef* def, FixtureType type) {
    b2scene_filters_v2::Module::This().Store(detail::BitsOf(type), def->filter);
}

inline void SetupFilter(b2Fixture* fixture, FixtureType type) {
    b2Filter filter = fixture->GetFilterData();
    b2scene_filters_v2::Module::This().Store(detail::BitsOf(type), filter);
    fixture->SetFilterData(filter);
}

// For a category: the fixture has its bit. For a preset: it has exactly that category and mask.
inline bool FixtureIsOfType(const b2Fixture* fixture, FixtureType type) {
    const b2scene_filters_v1::Bits has = detail::BitsOf(fixture);
    const b2scene_filters_v1::Bits wanted = detail::BitsOf(type);
    if (detail::RowOf(type).isPreset) return has.category == wanted.category && has.mask == wanted.mask;
    return (has.category & wanted.category) != 0;
}

// Sets *a and *b in the order asked for, whichever way round the contact holds them.
inline bool MatchContact(b2Contact* contact, FixtureType typeA, FixtureType typeB, b2Fixture** a, b2Fixture** b) {
    b2Fixture* const held[] = {contact->GetFixtureA(), contact->GetFixtureB()};
    for (int first = 0; first < 2; ++first) {
        if (!FixtureIsOfType(held[first], typeA) || !FixtureIsOfType(held[1 - first], typeB)) continue;
        if (a) *a = held[first];
        if (b) *b = held[1 - first];
        return true;
    }
    return false;
}

@queries@
@close@
)";

/// From model/physics/filter_table.h.
constexpr std::string_view kTable =
#include "filter_table_text.inc"
    ;

constexpr std::string_view kPlainStorage = R"(constexpr std::uint16_t CategoryBitsFor(FixtureType type) {
    return static_cast<std::uint16_t>(detail::RowOf(type).category);
}

constexpr std::uint16_t MaskBitsFor(FixtureType type) { return static_cast<std::uint16_t>(detail::RowOf(type).mask); }

// Does nothing while only bits 0 to 15 are in use.
inline void InstallContactFilter(b2World*) {}

namespace detail {

inline b2scene_filters_v1::Bits BitsOf(FixtureType type) {
    return b2scene_filters_v1::Widen(CategoryBitsFor(type), MaskBitsFor(type));
}

}  // namespace detail
)";

constexpr std::string_view kWideStorage =
    R"(// Bits above 15 are in use, and a b2Filter cannot hold them. Use SetupFilter and FixtureIsOfType, on one thread.
std::uint16_t CategoryBitsFor(FixtureType) = delete;
std::uint16_t MaskBitsFor(FixtureType) = delete;

// Gives a world the contact filter that knows those bits. A new world has it already.
inline void InstallContactFilter(b2World* world) {
    world->SetContactFilter(b2scene_filters_v2::Module::This().DefaultFilter());
}

namespace detail {

inline b2scene_filters_v1::Bits BitsOf(FixtureType type) { return {RowOf(type).category, RowOf(type).mask}; }

}  // namespace detail
)";

constexpr std::string_view kQueries = R"(// Box2D's own ray casts and area queries ignore filters. These do not.

struct RayHit {
    b2Fixture* fixture;  // null if the ray hit nothing
    b2Vec2 point;
    b2Vec2 normal;
    float fraction;  // of the way along the ray
};

// The nearest fixture for which accept(fixture) is true.
template <class Accept>
RayHit RayCastIf(const b2World* world, const b2Vec2& from, const b2Vec2& to, Accept accept) {
    struct Nearest : b2RayCastCallback {
        float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& normal, float fraction) override {
            if (!(*accepts)(fixture)) return -1;
            hit = RayHit{fixture, point, normal, fraction};
            return fraction;
        }
        Accept* accepts;
        RayHit hit;
    } nearest;
    nearest.accepts = &accept;
    nearest.hit = RayHit{nullptr, to, b2Vec2(0, 0), 1};
    if (b2DistanceSquared(from, to) > 0) world->RayCast(&nearest, from, to);  // Box2D aborts on a ray of no length
    return nearest.hit;
}

// The fixtures that overlap the area and for which accept(fixture) is true, each once.
template <class Accept>
std::vector<b2Fixture*> QueryAreaIf(const b2World* world, const b2AABB& area, Accept accept) {
    struct Nearby : b2QueryCallback {
        bool ReportFixture(b2Fixture* fixture) override {
            if (seen.insert(fixture).second) fixtures.push_back(fixture);
            return true;
        }
        std::set<b2Fixture*> seen;
        std::vector<b2Fixture*> fixtures;
    } nearby;
    world->QueryAABB(&nearby, area);

    b2PolygonShape box;
    box.SetAsBox(area.GetExtents().x, area.GetExtents().y);
    const b2Transform place(area.GetCenter(), b2Rot(0));
    std::vector<b2Fixture*> found;
    for (b2Fixture* fixture : nearby.fixtures) {
        if (!accept(fixture)) continue;
        for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
            if (!b2TestOverlap(fixture->GetShape(), child, &box, 0, fixture->GetBody()->GetTransform(), place)) continue;
            found.push_back(fixture);
            break;
        }
    }
    return found;
}

namespace detail {

struct IsOneOf {
    std::initializer_list<FixtureType> types;
    bool operator()(const b2Fixture* fixture) const {
        for (FixtureType type : types) {
            if (FixtureIsOfType(fixture, type)) return true;
        }
        return false;
    }
};

struct CollidesWith {
    FixtureType type;
    bool operator()(const b2Fixture* fixture) const {
        return b2scene_filters_v1::Collide(BitsOf(type), BitsOf(fixture));
    }
};

}  // namespace detail

// These two find only the listed types.
inline RayHit RayCast(const b2World* world, const b2Vec2& from, const b2Vec2& to,
                      std::initializer_list<FixtureType> types) {
    return RayCastIf(world, from, to, detail::IsOneOf{types});
}

inline std::vector<b2Fixture*> QueryArea(const b2World* world, const b2AABB& area,
                                         std::initializer_list<FixtureType> types) {
    return QueryAreaIf(world, area, detail::IsOneOf{types});
}

// These two find what a fixture of the type would touch, sensors included.
inline RayHit RayCastAs(const b2World* world, const b2Vec2& from, const b2Vec2& to, FixtureType type) {
    return RayCastIf(world, from, to, detail::CollidesWith{type});
}

inline std::vector<b2Fixture*> QueryAreaAs(const b2World* world, const b2AABB& area, FixtureType type) {
    return QueryAreaIf(world, area, detail::CollidesWith{type});
}
)";

}  // namespace b2scene::codegen::box2d24
