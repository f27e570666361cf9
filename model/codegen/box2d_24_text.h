#pragma once

#include <string_view>

// The fixed text of the header for Box2D 2.4. It is C++11.
namespace b2scene::codegen::box2d24 {

constexpr std::string_view kHeader = R"(@comment@
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <initializer_list>
#include <set>
#include <vector>

#include <box2d/box2d.h>

@open@

enum class FixtureType {
@enumerators@};

constexpr FixtureType kFixtureTypes[] = {
@types@};
@groups@
namespace detail {

struct Row {
    const char* name;
    @bits@ category;
    @bits@ mask;
    bool isPreset;
};

constexpr Row kRows[] = {
@rows@};

constexpr Row RowOf(FixtureType type) { return kRows[static_cast<std::size_t>(type)]; }

}  // namespace detail

constexpr const char* NameOf(FixtureType type) { return detail::RowOf(type).name; }

constexpr bool ShouldCollide(FixtureType a, FixtureType b) {
    return (detail::RowOf(a).mask & detail::RowOf(b).category) != 0 &&
           (detail::RowOf(b).mask & detail::RowOf(a).category) != 0;
}

@close@

@table@
@open@

// The verdict on two fixtures, groups included: for a game's own b2ContactFilter.
inline bool ShouldCollide(const b2Fixture* a, const b2Fixture* b) {
    const b2Filter& first = a->GetFilterData();
    const b2Filter& second = b->GetFilterData();
    if (first.groupIndex != 0 && first.groupIndex == second.groupIndex) return first.groupIndex > 0;
    return b2scene_filters_v1::Collide(b2scene_filters_v1::Decode(first), b2scene_filters_v1::Decode(second));
}

@storage@
// Both leave the group index and the user data alone.
inline void SetupFilter(b2FixtureDef* def, FixtureType type) { detail::Store(&def->filter, type); }

inline void SetupFilter(b2Fixture* fixture, FixtureType type) {
    b2Filter filter = fixture->GetFilterData();
    detail::Store(&filter, type);
    fixture->SetFilterData(filter);
}

// For a category: the fixture has its bit. For a preset: it has exactly that category and mask.
inline bool FixtureIsOfType(const b2Fixture* fixture, FixtureType type) {
    const b2scene_filters_v1::Bits has = b2scene_filters_v1::Decode(fixture->GetFilterData());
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

/// The encoding of model/physics/wide_filters.h. Games hold copies of this text, so its layout and meaning never
/// change under this namespace's name.
constexpr std::string_view kTable =
    R"(// One table per process, shared by every such header and the b2scene loader, holds the filters that do not fit a
// b2Filter. A fixture refers to one with category bits 0 and mask bits from kFirstHandle up.
#ifndef B2SCENE_FILTERS_V1
#define B2SCENE_FILTERS_V1
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif
namespace b2scene_filters_v1 {

constexpr std::size_t kFirstHandle = 0x5001;
constexpr std::size_t kMostHandles = 0x2000;

struct Bits {
    std::uint64_t category;
    std::uint64_t mask;
};

struct Table {
    std::size_t size;
    Bits entries[kMostHandles];
};

inline Table& SharedTable() {
    static Table table;
    return table;
}

// Mask 0xFFFF means all 64 categories.
inline Bits Widen(std::uint16_t category, std::uint16_t mask) {
    return Bits{category, mask == 0xFFFF ? ~std::uint64_t{0} : mask};
}

inline Bits Decode(const b2Filter& filter) {
    const std::size_t index = filter.maskBits - kFirstHandle;
    if (filter.categoryBits == 0 && index < SharedTable().size) return SharedTable().entries[index];
    return Widen(filter.categoryBits, filter.maskBits);
}

inline bool Collide(const Bits& a, const Bits& b) { return (a.mask & b.category) != 0 && (b.mask & a.category) != 0; }

}  // namespace b2scene_filters_v1
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif
#endif
)";

constexpr std::string_view kPlainStorage =
    R"(constexpr std::uint16_t CategoryBitsFor(FixtureType type) { return detail::RowOf(type).category; }
constexpr std::uint16_t MaskBitsFor(FixtureType type) { return detail::RowOf(type).mask; }

// Does nothing while only bits 0 to 15 are in use. A game that calls it is ready for more.
inline void InstallContactFilter(b2World*) {}

namespace detail {

inline b2scene_filters_v1::Bits BitsOf(FixtureType type) {
    return b2scene_filters_v1::Widen(CategoryBitsFor(type), MaskBitsFor(type));
}

inline void Store(b2Filter* filter, FixtureType type) {
    filter->categoryBits = CategoryBitsFor(type);
    filter->maskBits = MaskBitsFor(type);
}

}  // namespace detail
)";

constexpr std::string_view kWideStorage =
    R"(// Bits above 15 are in use, and a b2Filter cannot hold them. Use SetupFilter and FixtureIsOfType.
std::uint16_t CategoryBitsFor(FixtureType) = delete;
std::uint16_t MaskBitsFor(FixtureType) = delete;

namespace detail {

struct ContactFilter : b2ContactFilter {
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override { return ::@namespace@::ShouldCollide(a, b); }
};

inline b2scene_filters_v1::Bits BitsOf(FixtureType type) { return {RowOf(type).category, RowOf(type).mask}; }

// Set filters on one thread only, since this may add to the shared table.
inline void Store(b2Filter* filter, FixtureType type) {
    namespace shared = b2scene_filters_v1;
    const shared::Bits bits = BitsOf(type);
    const bool fits = bits.category <= 0xFFFF && (bits.mask < 0xFFFF || bits.mask == ~std::uint64_t{0});
    const bool looksLikeHandle = bits.category == 0 && bits.mask - shared::kFirstHandle < shared::kMostHandles;
    if (fits && !looksLikeHandle) {
        filter->categoryBits = static_cast<std::uint16_t>(bits.category);
        filter->maskBits = static_cast<std::uint16_t>(bits.mask);
        return;
    }
    shared::Table& table = shared::SharedTable();
    std::size_t index = 0;
    for (; index < table.size; ++index) {
        if (table.entries[index].category == bits.category && table.entries[index].mask == bits.mask) break;
    }
    if (index == table.size) {
        if (index == shared::kMostHandles) std::terminate();  // any handle would give wrong verdicts
        table.entries[table.size++] = bits;
    }
    filter->categoryBits = 0;
    filter->maskBits = static_cast<std::uint16_t>(shared::kFirstHandle + index);
}

}  // namespace detail

// Call this once for each world, before its first step, or call ShouldCollide from the game's own b2ContactFilter.
// Without either, fixtures that use a bit above 15 touch nothing.
inline void InstallContactFilter(b2World* world) {
    static detail::ContactFilter filter;
    world->SetContactFilter(&filter);
}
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
        return b2scene_filters_v1::Collide(BitsOf(type), b2scene_filters_v1::Decode(fixture->GetFilterData()));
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
