#include "model/compile/body_compiler.h"

#include "model/base/box2d_math.h"
#include "model/compile/engine_check.h"
#include "model/compile/mass.h"
#include "model/compile/matrix_check.h"
#include "model/compile/path_compiler.h"
#include "model/compile/shape_compiler.h"
#include "model/compile/sides.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene {
namespace {

BodyDefinition bareDefinition(BodyId id, const Body& body) {
    // Box2D lets a static body's velocity drag at whatever rests on it.
    const bool moves = body.type != BodyType::Static;
    return {.id = id,
            .type = body.type,
            .position = toVec2f(body.position),
            .angle = toFloatRadians(body.angle),
            .linearVelocity = moves && !body.path ? toVec2f(body.linearVelocity) : Vec2f{},
            .angularVelocity = moves ? toFloatRadians(body.angularVelocity) : 0,
            .linearDamping = toFloat(body.linearDamping),
            .angularDamping = toFloat(body.angularDamping),
            .gravityScale = toFloat(body.gravityScale),
            .fixedRotation = body.fixedRotation,
            .bullet = body.bullet,
            .allowSleep = body.allowSleep,
            .awake = body.awake,
            .enabled = body.enabled};
}

FixtureDefinition fixtureDefinition(const Fixture& fixture, std::shared_ptr<const ShapeDefinition> shape,
                                    const Matrix& matrix) {
    const Substance substance = matrix.substanceOf(fixture);
    return {.shape = std::move(shape),
            .filter = matrix.filterOf(fixture),
            .density = toFloat(substance.density),
            .friction = toFloat(substance.friction),
            .restitution = toFloat(substance.restitution),
            .restitutionThreshold = toFloat(substance.restitutionThreshold),
            .surfaceSpeed = toFloat(fixture.surfaceSpeed),
            .sensor = fixture.sensor,
            .oneWay = fixture.oneWay,
            .preset = presetNumberOf(matrix, fixture.preset)};
}

/// The matrix reports it if not.
bool isInRange(const Material& material) {
    return std::ranges::none_of(tableOf<Material>().front().fields, [&material](const Field<Material>& field) {
        return field.mayHaveRange() && rangeError(field, field.get(material));
    });
}

bool shapeIsInRange(const Fixture& fixture) {
    bool inRange = true;
    forEachField(fixture, [&](const Section<Fixture>& section, const Field<Fixture>& field) {
        if (!section.key.empty() && rangeError(field, field.get(fixture))) inRange = false;
    });
    return inRange;
}

std::shared_ptr<const ShapeDefinition> earlierShape(const BodyDefinition* previous, std::size_t index,
                                                    const Fixture& fixture) {
    if (!previous || index >= previous->fixtures.size()) return nullptr;
    const FixtureDefinition& earlier = previous->fixtures[index];
    return earlier.shape->drawn == fixture.shape && earlier.oneWay == fixture.oneWay ? earlier.shape : nullptr;
}

ShapeDefinition compileShapeOf(const Fixture& fixture) {
    const auto* chain = std::get_if<Chain>(&fixture.shape);
    if (!chain || !fixture.oneWay) return compileShape(fixture.shape);
    // A one-sided chain first notices a body from below when it is half through, and would then lift it on top.
    Chain twoSided = *chain;
    twoSided.twoSided = true;
    ShapeDefinition definition = compileShape(twoSided);
    definition.drawn = fixture.shape;
    return definition;
}

/// Farther out, floats are coarser than the 1.25 mm to which Box2D seeks a time of impact. Its search then never
/// converges, and a few such shapes make a step take many seconds.
void checkReach(const Body& body, const Shape& shape, const Report& report) {
    constexpr double kFarthestReach = 10'000;  // m
    const bool mayTurn =
        body.type == BodyType::Dynamic || (body.type == BodyType::Kinematic && body.angularVelocity != 0);
    if (!mayTurn || Bounds::around({}, kFarthestReach).contains(boundsOf(shape, {}))) return;
    report.add(ProblemCode::BadShape, kShapeKeys.at(shape.index()),
               "it reaches more than 10 km from its body's origin, which is too far for a body that moves.");
}

/// Null for one that has an error.
std::shared_ptr<const PathDefinition> pathDefinition(const Body& body, const BodyDefinition* previous,
                                                     const Report& report) {
    if (body.type != BodyType::Kinematic) {
        report.add(ProblemCode::ConflictingKeys, "path",
                   "only a kinematic body follows a path. Give it 'type: kinematic'.");
        return nullptr;
    }
    if (body.path->points.empty()) {
        report.add(ProblemCode::BadShape, "path", "its path needs at least one point.");
        return nullptr;
    }
    PathDefinition path = compilePath(*body.path);
    return previous && previous->path && *previous->path == path ? previous->path
                                                                 : std::make_shared<PathDefinition>(std::move(path));
}

void checkImage(const Image& image, const Report& report) {
    report.checkRanges(image);
    report.checkLinks(image.metadata.properties);
    if (!image.layer.empty())
        report.add(ProblemCode::ConflictingKeys, "layer",
                   "a body's image is on its body's layer. Give the layer to the body.");
}

}  // namespace

BodyDefinition compileBody(const Scene& scene, BodyId id, const Matrix& matrix, const BodyDefinition* previous,
                           Problems& problems) {
    const Body& body = scene[id];
    const Report report(scene, id, problems);
    report.checkUniqueName(scene.bodies(), id);
    bool inRange = report.checkRanges(body);
    // Its instance tells of a layer that comes from there.
    if (const auto placer = scene.placerOf(id); !placer || body.layer != scene[*placer].layer)
        report.checkLayer(body.layer);
    report.checkLinks(body.metadata.properties);

    BodyDefinition definition = bareDefinition(id, body);
    if (body.path && inRange) definition.path = pathDefinition(body, previous, report);
    definition.fixtures.reserve(body.fixtures.size());
    for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
        const Fixture& fixture = body.fixtures[index];
        const Report fixtureReport = report.on(FixtureRef{id, index});
        fixtureReport.checkNoSlash(fixture.name);
        fixtureReport.checkLinks(fixture.metadata.properties);
        const bool fixtureInRange = fixtureReport.checkRanges(fixture);
        const Material* material = matrix.findMaterial(fixture.material);
        inRange = inRange && fixtureInRange && (!material || isInRange(*material));
        if (!isMatrixMissing(scene.collision)) checkFilter(fixture, matrix, fixtureReport);

        auto shape = earlierShape(previous, index, fixture);
        if (!shape)
            shape = std::make_shared<ShapeDefinition>(fixtureInRange || shapeIsInRange(fixture)
                                                          ? compileShapeOf(fixture)
                                                          : ShapeDefinition{.drawn = fixture.shape});
        if (!shape->fault.empty())
            fixtureReport.add(ProblemCode::BadShape, kShapeKeys.at(fixture.shape.index()), shape->fault,
                              shape->faultSpot);
        if (!shape->pieces.empty()) checkReach(body, fixture.shape, fixtureReport);
        definition.fixtures.push_back(fixtureDefinition(fixture, std::move(shape), matrix));
        checkFilterForEngine(scene.collision.engine, matrix, definition.fixtures.back().filter, fixtureReport);
    }
    for (std::size_t index = 0; index < body.images.size(); ++index)
        checkImage(body.images[index], report.on(ImageRef{id, index}));

    if (inRange && body.type == BodyType::Dynamic) {
        if (const auto fault = compileMass(definition, body.massData))
            report.add(ProblemCode::BadMass, "mass_data", *fault);
    }
    return definition;
}

}  // namespace b2scene
