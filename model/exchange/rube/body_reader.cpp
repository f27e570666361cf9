#include <utility>

#include "model/base/box2d_math.h"
#include "model/collision/filter.h"
#include "model/exchange/exact_numbers.h"
#include "model/exchange/foreign_shapes.h"
#include "model/exchange/rube/rube_parts.h"
#include "model/exchange/rube/rube_values.h"

namespace b2scene::exchange::rube {
namespace {

std::optional<Vec2> ghostOf(const JsonValue& shape, std::string_view flagKey, std::string_view key) {
    return shape[flagKey].flag() ? std::optional(vectorOf(shape[key])) : std::nullopt;
}

/// What SetMassData makes of it.
StatedMass statedMassOf(const JsonValue& body) {
    const float given = floatOf(body["massData-mass"]);
    const float mass = given > 0 ? given : 1;
    const b2Vec2 center = toBox2D(vectorOf(body["massData-center"]));
    const float aboutOrigin = floatOf(body["massData-I"]);
    const float inertia = aboutOrigin - mass * b2Dot(center, center);
    StatedMass stated{shortest(mass), shortest(center), std::nullopt, vectorOf(body["position"])};
    if (aboutOrigin <= 0) {
        stated.inertia = 0;
    } else if (inertia > 4 * b2_epsilon * aboutOrigin) {
        stated.inertia = shortest(inertia);
    }
    return stated;
}

class BodyReader {
public:
    BodyReader(const JsonValue& world, Notes& notes)
        : notes_(notes),
          isOurs_(world["generator"].kind() == JsonKind::Text && world["generator"].text() == kGenerator) {}

    DraftBody read(const JsonValue& value, std::size_t index) {
        label_ = labelOf(value, "body", index);
        const std::int64_t type = value["type"].integer(0);
        if (type < 0 || type > 2) throw value["type"].mustBe("0, 1 or 2", ProblemCode::OutOfRange);
        Body body{.name = std::string(value["name"].text()),
                  .type = static_cast<BodyType>(type),
                  .position = vectorOf(value["position"]),
                  .angle = degreesOf(value["angle"]),
                  .linearVelocity = vectorOf(value["linearVelocity"]),
                  .angularVelocity = degreesOf(value["angularVelocity"]),
                  .linearDamping = numberOf(value["linearDamping"]),
                  .angularDamping = numberOf(value["angularDamping"]),
                  .gravityScale = numberOf(value["gravityScale"], 1),
                  .fixedRotation = value["fixedRotation"].flag(),
                  .bullet = value["bullet"].flag(),
                  .allowSleep = value["allowSleep"].flag(true),
                  .awake = value["awake"].flag(),
                  .enabled = value["active"].flag(true),
                  .metadata = metadataOf(value, notes_)};
        for (const JsonValue& fixture : itemsOf(value["fixture"], quotas_.fixtures)) {
            if (std::optional<Shape> shape = shapeOf(fixture)) {
                body.fixtures.push_back(fixtureOf(fixture, std::move(*shape)));
            } else {
                notes_.add("Fixtures without a shape of a known kind are left out", label_);
            }
        }
        return {std::move(body), statedMassOf(value)};
    }

private:
    Fixture fixtureOf(const JsonValue& value, Shape shape) {
        return {.name = std::string(value["name"].text()),
                .shape = std::move(shape),
                .density = numberOf(value["density"]),
                .friction = numberOf(value["friction"]),
                .restitution = numberOf(value["restitution"]),
                .sensor = value["sensor"].flag(),
                .category = bitsOf(value["filter-categoryBits"], 1),
                .mask = bitsOf(value["filter-maskBits"], kPlainBits),
                .group = static_cast<std::int16_t>(value["filter-groupIndex"].integer(0)),
                .metadata = metadataOf(value, notes_)};
    }

    Bits bitsOf(const JsonValue& value, std::int64_t fallback) {
        const std::int64_t bits = value.integer(fallback);
        if (std::cmp_greater(bits, kPlainBits))
            notes_.add("Filter bits above 15 are cut off, as R.U.B.E.'s loader does", label_);
        return static_cast<std::uint16_t>(bits);
    }

    std::optional<Shape> shapeOf(const JsonValue& fixture) {
        if (const JsonValue circle = fixture["circle"]; !circle.isNull())
            return Circle{numberOf(circle["radius"]), vectorOf(circle["center"])};
        if (const JsonValue edge = fixture["edge"]; !edge.isNull()) return edgeOf(edge);
        if (const JsonValue loop = fixture["loop"]; !loop.isNull()) return chainOf(loop, true);
        if (const JsonValue chain = fixture["chain"]; !chain.isNull()) return chainOf(chain, false);
        if (const JsonValue polygon = fixture["polygon"]; !polygon.isNull()) return polygonOf(polygon);
        return std::nullopt;
    }

    Shape edgeOf(const JsonValue& value) {
        const Segment ends{vectorOf(value["vertex1"]), vectorOf(value["vertex2"])};
        const auto previous = ghostOf(value, "hasVertex0", "vertex0");
        const auto next = ghostOf(value, "hasVertex3", "vertex3");
        if (!previous && !next) return Edge{ends};
        quotas_.addChain(ends.size(), value.offset());
        return Chain{{ends[0], ends[1]}, false, previous, next, true};
    }

    Shape chainOf(const JsonValue& value, bool loop) {
        Chain chain{pointsOf(value["vertices"]), loop, ghostOf(value, "hasPrevVertex", "prevVertex"),
                    ghostOf(value, "hasNextVertex", "nextVertex"), true};
        if (chain.points.size() == 2 && !loop && !chain.previous && !chain.next)
            return Edge{{chain.points[0], chain.points[1]}};
        quotas_.addChain(chain.points.size(), value.offset());
        notes_.add("Chains are two_sided, as they were in Box2D 2.3", label_);
        return closedIfLoop(std::move(chain));
    }

    Shape polygonOf(const JsonValue& value) {
        Points points = pointsOf(value["vertices"]);
        quotas_.addPolygon(points.size(), value.offset());
        if (points.size() == 2) {
            notes_.add("Polygons of two points become edges, as in R.U.B.E.'s loader", label_);
            return Edge{{points[0], points[1]}};
        }
        if (points.size() > b2_maxPolygonVertices)
            notes_.add("Polygons of more than 8 points, which R.U.B.E.'s loader skips, are kept", label_);
        // In any other file, the order of a rectangle's corners does not say that it was ever a box.
        if (const auto box = isOurs_ ? boxWithCorners(points) : std::nullopt) return *box;
        if (auto hull = hullIfConcave(points)) {
            notes_.add("Polygons that are not convex become their hulls, as in Box2D", label_);
            return Polygon{std::move(*hull)};
        }
        return Polygon{std::move(points)};
    }

    Notes& notes_;
    bool isOurs_;
    SceneQuotas quotas_;
    std::string label_;  // of the body that is being read
};

}  // namespace

void readBodies(const JsonValue& world, Draft& draft, const Progress& progress) {
    Quota quota = SceneQuotas().bodies;
    const std::vector<JsonValue> bodies = itemsOf(world["body"], quota);
    BodyReader reader(world, draft.notes);
    draft.bodies.reserve(bodies.size());
    for (const JsonValue& body : bodies) {
        draft.bodies.push_back(reader.read(body, draft.bodies.size()));
        progress.report(draft.bodies.size(), bodies.size());
    }
}

}  // namespace b2scene::exchange::rube
