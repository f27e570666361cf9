#include "model/advice/item_warnings.h"

#include <fmt/format.h>

#include "model/geometry/bounds_tree.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene {
namespace {

// Box2D is tuned for moving shapes of 0.1 to 10 m.
constexpr double kSmallestMovingShape = 0.02;  // m
constexpr double kLargestMovingShape = 50;     // m
constexpr double kFarthestPlace = 10000;       // m; floats are a millimetre apart there
constexpr double kFarthestAnchor = 20;         // half-sizes outside the body
constexpr double kSmallBody = 1;               // m, half its size

double longerSide(const Bounds& bounds) {
    return std::max(bounds.size().x, bounds.size().y);
}

void warnOfUnknownCodes(const Metadata& metadata, const Report& report) {
    if (metadata.ignoreWarnings.empty()) return;
    Names codes;
    for (auto code = static_cast<int>(ProblemCode::MissingMatrix) + 1; !nameOf(ProblemCode{code}).empty(); ++code)
        codes.emplace_back(nameOf(ProblemCode{code}));
    for (const std::string& code : metadata.ignoreWarnings) {
        if (std::ranges::find(codes, code) != codes.end()) continue;
        report.add(ProblemCode::UnknownWarning, "ignore_warnings",
                   concat("there is no warning named ", quote(code), ".", suggestion(code, codes)));
    }
}

void warnOfDynamics(Engine engine, const Body& body, const BodyDefinition& definition, const Report& report) {
    const auto isLineFixture = [](const Fixture& fixture) { return isLine(fixture.shape); };
    if (definition.mass.mass <= 0) {
        report.add(ProblemCode::NoMass, "type",
                   concat("it is dynamic but has no mass, so it will hang in the air",
                          followsBox2D23(engine) ? concat(" in Play, and weigh 1 kg in ", titleOf(engine)) : "",
                          ". Give it a fixture with an area and a density, or mass_data."));
    }
    if (!body.fixtures.empty() && std::ranges::all_of(body.fixtures, isLineFixture)) {
        report.add(ProblemCode::MovingLine, "type",
                   "it has only edges and chains, which never touch other edges and chains.");
    }
    if (body.bullet && !body.fixtures.empty() && std::ranges::all_of(body.fixtures, &Fixture::sensor)) {
        report.add(ProblemCode::FastSensor, "bullet",
                   "bullet does nothing for sensors, so at speed it will miss thin walls. Use a ray cast.");
    }
}

void warnOfSpeed(Engine engine, const Body& body, double hertz, const Report& report) {
    const double topSpeed = b2_maxTranslation * hertz;
    const char* where = engine == Engine::Box2D3 ? "In Play, " : "";  // Box2D 3 has its own limit, of 400 m/s
    const double topSpin = 90 * hertz;                                // b2_maxRotation, in degrees
    if ((body.path ? body.path->speed : length(body.linearVelocity)) > topSpeed) {
        report.add(ProblemCode::TooFast, body.path ? "path" : "linear_velocity",
                   concat(where, "Box2D will cut its speed to ", topSpeed, " m/s, which is 2 m a step."));
    }
    if (std::abs(body.angularVelocity) > topSpin) {
        report.add(ProblemCode::TooFast, "angular_velocity",
                   concat("Box2D will cut its spin to ", topSpin, " degrees/s, which is a quarter turn a step."));
    }
}

bool hasMassOfSolids(const Body& body, const BodyDefinition& definition) {
    return !body.massData && std::ranges::any_of(definition.fixtures, [](const FixtureDefinition& fixture) {
        return !fixture.sensor && fixture.density > 0;
    });
}

void warnOfMovingFixture(const Fixture& fixture, bool addsToSolids, const Report& report) {
    const double size = longerSide(boundsOf(fixture.shape, {}));
    const std::string_view key = kShapeKeys.at(fixture.shape.index());
    if (size < kSmallestMovingShape || (size > kLargestMovingShape && !fixture.sensor)) {
        report.add(size < kSmallestMovingShape ? ProblemCode::TinyShape : ProblemCode::HugeShape, key,
                   fmt::format("it is {:.4g} m across, and Box2D is tuned for moving shapes of 0.1 to 10 m. Lengths "
                               "are metres, not pixels.",
                               size));
    }
    if (fixture.sensor && addsToSolids)
        report.add(ProblemCode::SensorMass, "density", "a sensor with a density adds to its body's mass.");
}

/// What lies above and below what among a body's fixtures, as gravity has it.
class Stacking {
public:
    Stacking(const Body& body, Vec2 gravity)
        : body_(body), gravity_(gravity), upright_(Pose::at({}, body.angle - degreesOf(gravity) - 90)) {
        for (const Fixture& fixture : body.fixtures) {
            bounds_.push_back(boundsOf(fixture.shape, upright_));
            tree_.place(bounds_.size() - 1, bounds_.back());
        }
    }

    /// A chain over another part of its body is a ceiling, and one under another chain is an underside.
    bool isMeantToFaceDown(const Fixture& chain) const {
        const Bounds own = boundsOf(chain.shape, upright_);
        const double x = own.center().x;
        bool meant = false;
        tree_.query({{x, -Bounds::kInfinity}, {x, Bounds::kInfinity}}, [&](std::size_t index) {
            const Bounds& other = bounds_[index];
            if (other.upper.x < x || x < other.lower.x) return true;
            const auto* top = std::get_if<Chain>(&body_.fixtures[index].shape);
            meant = other.upper.y < own.lower.y ||
                    (top && other.lower.y > own.upper.y && !facesDown(*top, poseOf(body_), gravity_));
            return !meant;
        });
        return meant;
    }

private:
    const Body& body_;
    Vec2 gravity_;
    Pose upright_;
    std::vector<Bounds> bounds_;  // by fixture
    BoundsTree tree_;
};

/// `stacking` is the body's, and is made when it is first needed.
void warnOfGround(const Body& body, const Fixture& fixture, Vec2 gravity, std::optional<Stacking>& stacking,
                  const Report& report) {
    const auto* chain = std::get_if<Chain>(&fixture.shape);
    if (!chain || fixture.sensor || fixture.oneWay || !facesDown(*chain, poseOf(body), gravity)) return;
    if (!stacking) stacking.emplace(body, gravity);
    if (stacking->isMeantToFaceDown(fixture)) return;
    report.add(ProblemCode::GroundFacesDown, "chain",
               "its solid side faces down, so things will fall through it. Reverse its points, or make it two-sided.",
               midpoint(chain->points[chain->points.size() / 2 - 1], chain->points[chain->points.size() / 2]));
}

void warnOfBlindSensor(const Body& body, const Filter& filter, const FilterCensus& census, const Report& report) {
    if (!census.isBlind(filter, body.type)) return;
    report.add(ProblemCode::BlindSensor, "sensor",
               concat("a sensor on a ", kBodyTypeKeys.at(static_cast<std::size_t>(body.type)),
                      " body sees only dynamic bodies, and all that pass its filter here are static or kinematic."));
}

void warnOfAnchor(const Body& body, Vec2 anchor, std::string_view key, const Report& report) {
    if (body.type != BodyType::Dynamic || body.fixedRotation || body.massData || body.fixtures.empty()) return;
    Bounds bounds;
    for (const Fixture& fixture : body.fixtures) {
        if (longerSide(bounds.include(boundsOf(fixture.shape, {}))) / 2 > kSmallBody) return;
    }
    const double halfSize = longerSide(bounds) / 2;
    if (distance(anchor, bounds.center()) < (kFarthestAnchor + 1) * halfSize) return;
    report.add(ProblemCode::FarAnchor, key,
               concat("its anchor is far outside ", quote(body.name), " for so small a body, which can make the ",
                      "simulation blow up. Move it nearer, or use a distance joint."));
}

}  // namespace

bool facesDown(const Chain& chain, const Pose& pose, Vec2 gravity) {
    if (chain.loop || chain.twoSided || chain.points.size() < 2 || gravity == Vec2{}) return false;
    // The segments' normals, each weighted by its length, add up to the normal of the line from end to end.
    const Vec2 span = pose.rotate(chain.points.back() - chain.points.front());
    return dot(-leftOf(span), normalized(gravity)) > 0.5 * length(span);
}

void warnOfBody(const Scene& scene, const BodyDefinition& definition, const Report& report) {
    const Body& body = scene[definition.id];
    warnOfUnknownCodes(body.metadata, report);
    if (body.type == BodyType::Dynamic) warnOfDynamics(scene.collision.engine, body, definition, report);
    if (body.type != BodyType::Static) warnOfSpeed(scene.collision.engine, body, scene.settings.world.hertz, report);

    const bool hasSolids = hasMassOfSolids(body, definition);
    std::optional<Stacking> stacking;
    Bounds bounds = body.fixtures.empty() ? Bounds::around(body.position) : Bounds{};
    for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
        const Fixture& fixture = body.fixtures[index];
        const Report fixtureReport = report.on(FixtureRef{definition.id, index});
        bounds.include(boundsOf(fixture.shape, poseOf(body)));
        warnOfUnknownCodes(fixture.metadata, fixtureReport);
        if (body.type == BodyType::Dynamic) {
            warnOfMovingFixture(fixture, hasSolids && definition.fixtures[index].density > 0, fixtureReport);
        } else if (hasOneSidedChains(scene.collision.engine)) {
            warnOfGround(body, fixture, scene.settings.world.gravity, stacking, fixtureReport);
        }
    }
    if (!Bounds::around({}, kFarthestPlace).contains(bounds)) {
        report.add(ProblemCode::FarFromOrigin, "position",
                   "it reaches more than 10 km from the origin, where Box2D's floats lose slow motion.");
    }
}

void warnOfFilters(const Scene& scene, const Matrix& matrix, const FilterCensus& census,
                   const BodyDefinition& definition, const Report& report) {
    const Body& body = scene[definition.id];
    for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
        const Fixture& fixture = body.fixtures[index];
        const Filter& filter = definition.fixtures[index].filter;
        const Report fixtureReport = report.on(FixtureRef{definition.id, index});
        if (hasNoCategory(fixture) && !matrix.filters().empty()) {
            const Names owners = matrix.namesOf(1);
            fixtureReport.add(ProblemCode::NoCategory, "",
                              concat("it has no category, so it counts as ",
                                     owners.empty() ? "whatever is on bit 0" : quote(owners[0]), "."));
        }
        if (filter.group > 0) continue;
        const auto meets = [&filter](const NamedFilter& named) { return shouldCollide(filter, named.filter); };
        const bool lonelyPreset = !fixture.preset.empty() && std::ranges::none_of(matrix.filters(), meets);
        if (filter.category == 0 || filter.mask == 0 || lonelyPreset) {
            fixtureReport.add(ProblemCode::TouchesNothing, fixture.mask ? "mask" : "",
                              "its filter lets it touch nothing.");
        } else if (fixture.sensor && body.type != BodyType::Dynamic && !hasOverlapSensors(scene.collision.engine)) {
            warnOfBlindSensor(body, filter, census, fixtureReport);
        }
    }
}

void warnOfJoint(const Scene& scene, const JointDefinition& definition, const Report& report) {
    const Joint& joint = scene[definition.id];
    const Body& a = scene[definition.bodyA];
    const Body& b = scene[definition.bodyB];
    warnOfUnknownCodes(joint.metadata, report);
    if (a.type != BodyType::Dynamic && b.type != BodyType::Dynamic)
        report.add(ProblemCode::IdleJoint, "", "neither of its bodies is dynamic, so it does nothing.");
    const auto* rope = std::get_if<DistanceJoint>(&joint.kind);
    if (rope && !rope->spring.pulls() && !rope->maxLength && rope->minLength == 0.0)
        report.add(ProblemCode::IdleJoint, "min_length", "with no spring and no limit it constrains nothing.");
    if (const Motor* motor = motorOf(joint); motor && motor->enabled && motor->speed != 0 && motor->strength == 0)
        report.add(ProblemCode::IdleJoint, "enable_motor",
                   "its motor has a speed but no strength, so it does nothing.");
    if (const Anchors* anchors = anchorsOf(joint)) {
        warnOfAnchor(a, anchors->a, "local_anchor_a", report);
        warnOfAnchor(b, anchors->b, "local_anchor_b", report);
    }
}

}  // namespace b2scene
