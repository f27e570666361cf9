#include "model/advice/encounters.h"

#include <algorithm>

#include "model/advice/explanation.h"

namespace b2scene {
namespace {

constexpr std::size_t kMostNeighbours = 256;
constexpr double kFlushness = 0.02;  // m; as much as two skins
constexpr double kProbe = 0.05;      // m around a corner, in which a seam is looked for

Vec2 centerOf(const BodyDefinition& body) {
    return poseOf(body).toWorld(toVec2(body.mass.center));
}

/// The straight start of a body that is fast enough to skip something, or too slow to bounce.
struct Course {
    Vec2 direction;
    double length = 0;  // m
    double speed = 0;   // m/s
    double gain = 0;    // m/s², along it
    bool isFast = false;
};

std::optional<Course> courseOf(const BodyDefinition& body, const World& world) {
    constexpr double kFastTime = 0.5;   // s, before gravity has bent its way
    constexpr double kSlowLength = 10;  // m
    if (body.type != BodyType::Dynamic || !body.awake) return std::nullopt;
    const Vec2 velocity = toVec2(body.linearVelocity);
    const Vec2 gravity = world.gravity * body.gravityScale;
    const double speed = std::min(length(velocity), 2 * world.hertz);
    const double threshold = body.fixtures.front().restitutionThreshold;
    if (speed > threshold && !(body.bullet && world.continuous) && speed / world.hertz > widthOf(body) / 2)
        return Course{normalized(velocity), speed * kFastTime, speed, 0, true};

    const Vec2 direction = normalized(speed > 0 ? velocity : gravity);
    const double gain = dot(gravity, direction);
    if (speed >= threshold || speed + gain <= 0 || gain < 0.99 * length(gravity)) return std::nullopt;
    // A body that is set down just above the ground is meant to rest there.
    constexpr double kLeastDrop = 0.15;  // m
    const double slowLength = gain > 0 ? (threshold * threshold - speed * speed) / (2 * gain) : kSlowLength;
    if (slowLength < kLeastDrop) return std::nullopt;
    return Course{direction, std::min(slowLength, kSlowLength), speed, gain};
}

/// Empty in a crowd.
std::vector<Solid> solidsOf(std::span<const BodyId> bodies, const SolidMap& map, const Bounds& area, std::size_t most) {
    std::vector<Solid> solids;
    for (const BodyId id : bodies) {
        if (!map.addSolids(id, area, most, solids)) return {};
    }
    return solids;
}

std::vector<Solid> staticSolidsIn(const SolidMap& map, const Bounds& area, std::size_t most) {
    return solidsOf(map.bodiesReaching(area, SolidMap::Among::Static, most).value_or(std::vector<BodyId>()), map, area,
                    most);
}

class MoverExaminer {
public:
    MoverExaminer(const BodyDefinition& body, const SolidMap& map, const Scene& scene, const CompiledScene& compiled)
        : body_(body),
          map_(map),
          scene_(scene),
          compiled_(compiled),
          near_(map.bodiesReaching(map.reachOf(body.id).grown(kFlushness), SolidMap::Among::All, kMostNeighbours)) {}

    std::vector<Encounter> examine() {
        std::vector<Encounter> found;
        if (near_ && near_->size() == 1) return found;
        forEachSolid(body_, [this](const Solid& solid) {
            if (!solid.shape.isLine() && own_.size() < kMostNeighbours) own_.push_back(solid);
        });
        if (own_.empty()) return found;
        for (const auto& encounter : {findOverlap(), findEnclosure(), followCourse()}) {
            if (encounter) found.push_back(*encounter);
        }
        return found;
    }

private:
    /// For an area within its reach. Empty in a crowd.
    std::vector<BodyId> othersIn(const Bounds& area, std::size_t most) const {
        std::vector<BodyId> others =
            near_ ? *near_ : map_.bodiesReaching(area, SolidMap::Among::All, most).value_or(std::vector<BodyId>());
        std::erase_if(others, [&](BodyId id) { return id == body_.id || !map_.reachOf(id).overlaps(area); });
        return others;
    }

    bool meets(const Solid& own, FixtureRef other) {
        const FixtureDefinition& fixture = map_.body(other.body)->fixtures[other.index];
        if (fixture.oneWay || own.fixture().oneWay || !shouldCollide(own.fixture().filter, fixture.filter))
            return false;
        if (!parted_) parted_ = partingJoints(scene_, compiled_, body_.id);
        return std::ranges::count(*parted_, other.body, &std::pair<JointId, BodyId>::second) == 0;
    }

    /// Null if none of its own solids does.
    const Solid* firstToMeet(FixtureRef other) {
        const auto found = std::ranges::find_if(own_, [&](const Solid& own) { return meets(own, other); });
        return found == own_.end() ? nullptr : &*found;
    }

    /// The deepest. Of two dynamic bodies, the later in the file has it.
    std::optional<Encounter> findOverlap() {
        const auto isDeep = [this](double depth, const BodyDefinition& body) {
            return body.type == BodyType::Dynamic && depth >= std::clamp(map_.widthOf(body.id) / 4, 0.04, 0.25);
        };
        const auto isLater = [this](BodyId other) {
            return map_.body(other)->type == BodyType::Dynamic && map_.ranked(other).rank > map_.ranked(body_.id).rank;
        };
        double deepest = 0;
        std::optional<Encounter> found;
        for (const Solid& own : own_) {
            const Bounds bounds = own.shape.bounds();
            const Bounds core = bounds.grown(-std::min({kFlushness, bounds.size().x / 2, bounds.size().y / 2}));
            std::vector<BodyId> others = othersIn(core, kMostNeighbours);
            std::erase_if(others, isLater);
            for (const Solid& other : solidsOf(others, map_, core, kMostNeighbours)) {
                const auto way = wayOut(own.shape, other.shape);
                if (!way || length(*way) <= deepest || !other.shape.isSolidFrom(bounds.center())) continue;
                if (!(isDeep(length(*way), body_) || isDeep(length(*way), *other.body)) || !meets(own, other.ref()))
                    continue;
                deepest = length(*way);
                found = {own.ref(), other.ref(), Encounter::Overlap{*way}};
            }
        }
        return found;
    }

    /// The smallest loop around its centre decides, since a hole in the ground holds things in.
    std::optional<Encounter> findEnclosure() {
        const Vec2 center = centerOf(body_);
        std::vector<NearbyLoop> loops;
        for (const BodyId id : othersIn(Bounds::around(center), kMostNeighbours)) {
            if (!map_.addLoops(id, center, kMostNeighbours, loops)) return std::nullopt;
        }
        std::erase_if(loops, [this](const NearbyLoop& loop) { return loop.winding == 0 || !firstToMeet(loop.ref); });
        const auto innermost = std::ranges::min_element(loops, {}, &NearbyLoop::area);
        if (innermost == loops.end() || innermost->winding < 0) return std::nullopt;
        return Encounter{firstToMeet(innermost->ref)->ref(), innermost->ref, Encounter::Enclosure{}};
    }

    /// To the first solid in its way.
    std::optional<Encounter> followCourse() {
        const auto course = courseOf(body_, scene_.settings.world);
        if (!course) return std::nullopt;
        const Vec2 center = centerOf(body_);
        const auto reachAlong = [&](Vec2 way) {
            const auto reach = [way](const Solid& own) { return own.shape.reachAlong(way); };
            return reach(std::ranges::max(own_, {}, reach)) - dot(center, way);
        };
        const double front = reachAlong(course->direction);
        const Bounds way = Bounds::between(center, center + course->direction * (course->length + front));
        std::optional<std::pair<Solid, Crossing>> first;
        for (const Solid& other : solidsOf(othersIn(way, kMostAlongRay), map_, way, kMostAlongRay)) {
            const auto crossing = castRay(center, course->direction, other.shape);
            if (crossing && crossing->entry < (first ? first->second.entry : course->length + front) &&
                firstToMeet(other.ref()))
                first = {other, *crossing};
        }
        if (!first) return std::nullopt;
        const auto& [other, crossing] = *first;
        const Solid& own = *firstToMeet(other.ref());
        if (!course->isFast) return judgeBounce(own, other, *course, crossing.entry - front, crossing.normal);
        return judgeSkip(own, other, *course, {crossing.entry - front, crossing.exit + reachAlong(-course->direction)},
                         crossing.exit - crossing.entry);
    }

    /// `contact` is the stretch of its way over which the two would overlap.
    std::optional<Encounter> judgeSkip(const Solid& own, const Solid& other, const Course& course,
                                       const Crossing& contact, double thickness) const {
        const World& world = scene_.settings.world;
        if (world.continuous && (other.body->type != BodyType::Dynamic || other.body->bullet)) return std::nullopt;
        const double closing = course.speed - dot(toVec2(other.body->linearVelocity), course.direction);
        const double stride = closing / world.hertz;
        if (stride <= 0 || contact.entry < 0) return std::nullopt;
        // From past the middle it is pushed out on the far side.
        const bool landsPastTheMiddle = std::ceil(contact.entry / stride) * stride > (contact.entry + contact.exit) / 2;
        const bool mayJumpClear = stride > contact.exit - contact.entry;
        if (!landsPastTheMiddle && !mayJumpClear) return std::nullopt;
        return Encounter{own.ref(), other.ref(), Encounter::Tunnelling{course.speed / world.hertz, thickness}};
    }

    static std::optional<Encounter> judgeBounce(const Solid& own, const Solid& other, const Course& course, double gap,
                                                Vec2 normal) {
        constexpr float kLeastBounce = 0.3F;
        constexpr double kLeastFall = 0.1;  // m
        // Box2D takes the greater restitution and the lesser threshold.
        const double threshold = std::min(own.fixture().restitutionThreshold, other.fixture().restitutionThreshold);
        const double speed = std::sqrt(course.speed * course.speed + 2 * course.gain * std::max(gap, 0.0)) *
                             -dot(course.direction, normal);
        const bool movesToo = other.body->linearVelocity != Vec2f{} || other.body->path ||
                              (course.gain > 0 && other.body->type == BodyType::Dynamic);
        if (std::max(own.fixture().restitution, other.fixture().restitution) < kLeastBounce || speed >= threshold ||
            movesToo || (course.gain > 0 && gap < kLeastFall))
            return std::nullopt;
        return Encounter{own.ref(), other.ref(), Encounter::DeadBounce{speed, threshold}};
    }

    const BodyDefinition& body_;
    const SolidMap& map_;
    const Scene& scene_;
    const CompiledScene& compiled_;
    std::optional<std::vector<BodyId>> near_;  // with itself; nothing in a crowd
    std::vector<Solid> own_;
    std::optional<std::vector<std::pair<JointId, BodyId>>> parted_;
};

bool isTile(const Solid& solid) {
    return solid.shape.kind == Convex::Kind::Polygon && solid.body->type == BodyType::Static && !solid.fixture().oneWay;
}

/// The tile whose face goes on flush from a corner of this one's, in the open.
std::optional<FixtureRef> flushTileAt(const Solid& tile, Vec2 corner, Vec2 along, Vec2 normal, const SolidMap& map) {
    const auto holds = [](const Solid& solid, Vec2 point) {
        return wayOut({Convex::Kind::Circle, {point}, 1}, solid.shape).has_value();
    };
    std::optional<FixtureRef> flush;
    for (const Solid& other : staticSolidsIn(map, Bounds::around(corner, kProbe), kMostNeighbours)) {
        if (holds(other, corner + (normal + along) * kProbe) || holds(other, corner + (normal - along) * kProbe))
            return std::nullopt;
        const bool isLevel = std::abs(other.shape.reachAlong(normal) - dot(corner, normal)) < kFlushness;
        const bool goesOn = holds(other, corner + along * kProbe - normal * kFlushness);
        if (!flush && isTile(other) && other.ref() != tile.ref() && isLevel && goesOn) flush = other.ref();
    }
    return flush;
}

std::optional<Encounter> findSeam(const BodyDefinition& body, const SolidMap& map, Vec2 gravity) {
    constexpr double kSteepestFloor = 0.7;  // the cosine of 45°
    std::optional<Encounter> found;
    forEachSolid(body, [&](const Solid& tile) {
        for (std::size_t corner = 0; !found && isTile(tile) && corner < tile.shape.count; ++corner) {
            const Vec2 normal = tile.shape.normalAt(corner);
            if (-dot(normal, gravity) < kSteepestFloor * length(gravity)) continue;
            const Vec2 place = tile.shape.corners[corner];
            const auto next = flushTileAt(tile, place, -leftOf(normal), normal, map);
            if (next &&
                !flushTileAt(tile, tile.shape.corners[(corner + 1) % tile.shape.count], leftOf(normal), normal, map))
                found = {tile.ref(), *next, Encounter::Seam{place}};
        }
    });
    return found;
}

}  // namespace

Bounds reachOf(const BodyDefinition& body, const World& world) {
    Bounds bounds;
    forEachSolid(body, [&bounds](const Solid& solid) { bounds.include(solid.shape.bounds()); });
    if (bounds.empty() || body.type != BodyType::Dynamic) return bounds;
    bounds.include(centerOf(body));
    const auto course = courseOf(body, world);
    if (!course) return bounds;
    const Vec2 way = course->direction * course->length;
    return bounds.include(Bounds{bounds.lower + way, bounds.upper + way}.grown(length(bounds.size())));
}

std::vector<Encounter> encountersOf(const BodyDefinition& body, const SolidMap& map, const Scene& scene,
                                    const CompiledScene& compiled) {
    if (body.type == BodyType::Dynamic) return MoverExaminer(body, map, scene, compiled).examine();
    if (body.type != BodyType::Static) return {};
    const auto seam = findSeam(body, map, scene.settings.world.gravity);
    return seam ? std::vector{*seam} : std::vector<Encounter>();
}

bool addBodiesNoticing(const Bounds& area, bool ofStaticBody, const SolidMap& map, std::size_t& looksLeft,
                       std::vector<BodyId>& bodies) {
    const Bounds around = area.grown(2 * kProbe);
    const auto near = map.bodiesReaching(around, SolidMap::Among::All, looksLeft);
    if (!near) return false;
    looksLeft -= near->size();
    std::ranges::copy_if(*near, std::back_inserter(bodies), [&](BodyId id) {
        const BodyType type = map.body(id)->type;
        if (type != BodyType::Static || !ofStaticBody) return type == BodyType::Dynamic;
        std::vector<Solid> solids;
        return !map.addSolids(id, around, kMostNeighbours, solids) || std::ranges::any_of(solids, isTile);
    });
    return true;
}

std::optional<std::size_t> slidingFixtureOf(const BodyDefinition& body, const World& world) {
    constexpr double kLeastSlide = 0.5;  // m/s
    constexpr double kLevel = 0.97;      // the cosine of 14°
    const Vec2 down = world.gravity == Vec2{} ? Vec2{0, -1} : normalized(world.gravity);
    const bool slides = world.gravity != Vec2{} && !body.bullet && body.angularVelocity == 0 &&
                        std::abs(cross(toVec2(body.linearVelocity), down)) > kLeastSlide;
    if (body.type != BodyType::Dynamic || (!body.fixedRotation && !slides)) return std::nullopt;
    std::optional<Solid> lowest;
    forEachSolid(body, [&](const Solid& solid) {
        if (!lowest || solid.shape.reachAlong(down) > lowest->shape.reachAlong(down)) lowest = solid;
    });
    for (std::size_t corner = 0; lowest && lowest->shape.kind == Convex::Kind::Polygon && corner < lowest->shape.count;
         ++corner) {
        // A bevel lifts it over a seam.
        const Convex& shape = lowest->shape;
        const bool isSquare = dot(shape.normalAt(corner), shape.normalAt((corner + 1) % shape.count)) < 0.5;
        if (dot(shape.normalAt(corner), down) > kLevel && isSquare) return lowest->index;
    }
    return std::nullopt;
}

std::set<FixtureRef> tilesJoinedTo(FixtureRef tile, const SolidMap& map) {
    std::set<FixtureRef> tiles{tile};
    std::vector<Solid> waiting;
    forEachSolid(*map.body(tile.body), [&](const Solid& solid) {
        if (solid.ref() == tile) waiting.push_back(solid);
    });
    while (!waiting.empty()) {
        Convex grown = waiting.back().shape;
        grown.radius = kFlushness;
        waiting.pop_back();
        for (const Solid& other : staticSolidsIn(map, grown.bounds(), kMostAlongRay)) {
            if (isTile(other) && wayOut(grown, other.shape) && tiles.insert(other.ref()).second)
                waiting.push_back(other);
        }
    }
    return tiles;
}

}  // namespace b2scene
