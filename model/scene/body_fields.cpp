#include "model/scene/field_builder.h"
#include "model/scene/fields.h"

namespace b2scene {
namespace fields {
namespace {

bool moves(const Body& body) {
    return body.type != BodyType::Static;
}
bool isDynamic(const Body& body) {
    return body.type == BodyType::Dynamic;
}

Section<Body> massSection() {
    const Section<MassData> inner = section<MassData>(
        "Mass override",
        {
            field("mass", &MassData::mass)
                .unit("kg")
                .positive()
                .atMost(1e15)
                .required()
                .live()
                .help("Replaces the mass that the fixtures give"),
            field("center", &MassData::center).metres().live().help("The centre of mass, in the body's frame"),
            field("inertia", &MassData::inertia)
                .unit("kg·m²")
                .atLeast(0)
                .live()
                .help("About the centre of mass; with 0 nothing can turn the body"),
        });
    Section<Body> mass = lift<Body>(
        inner, [](auto& body) -> auto& { return *body.massData; });
    mass.key = "mass_data";
    mass.present = [](const Body& body) { return body.massData.has_value(); };
    mass.open = [](Body& body) { body.massData.emplace(); };
    return mass;
}

Section<Body> pathSection() {
    const Section<BodyPath> inner =
        section<BodyPath>("Path", {
                                      field("points", &BodyPath::points)
                                          .metres()
                                          .required()
                                          .since(2)
                                          .help("Offsets from the body's position, in the scene's axes"),
                                      field("speed", &BodyPath::speed)
                                          .unit("m/s")
                                          .atLeast(1e-3)
                                          .atMost(1e6)
                                          .alwaysWritten()
                                          .help("Along the path"),
                                      field("mode", &BodyPath::mode)
                                          .oneOf(kPathModeKeys)
                                          .help("There and back, round and round, or to the last point"),
                                      field("wait", &BodyPath::wait)
                                          .unit("s")
                                          .atLeast(0)
                                          .atMost(1e6)
                                          .help("At each point, and at the start once it is reached again"),
                                  });
    Section<Body> path = lift<Body>(
        inner, [](auto& body) -> auto& { return *body.path; });
    path.key = "path";
    path.present = [](const Body& body) { return body.path.has_value(); };
    path.open = [](Body& body) { body.path.emplace(); };
    return path;
}

Table<Body> bodyTable() {
    return {
        section<Body>("Body",
                      {
                          field("name", &Body::name)
                              .alwaysWritten()
                              .foremost()
                              .help("Unique in the scene; joints and the game find the body by it"),
                          field("type", &Body::type)
                              .oneOf(kBodyTypeKeys)
                              .foremost()
                              .help("Static never moves, kinematic keeps its velocity, dynamic obeys forces"),
                          field("position", &Body::position).metres().foremost().help("Where the body's origin is"),
                          field("angle", &Body::angle).degrees().foremost().help("Counter-clockwise"),
                          layerField<Body>().foremost(),
                      }),
        section<Body>(
            "Motion",
            {
                field("linear_velocity", &Body::linearVelocity)
                    .label("Velocity")
                    .unit("m/s")
                    .within(1e9)
                    .shownIf([](const Body& body) { return moves(body) && !body.path; })
                    .help("Of the origin, at the start"),
                field("angular_velocity", &Body::angularVelocity)
                    .unit("°/s")
                    .within(1e9)
                    .shownIf(moves)
                    .help("Counter-clockwise, at the start"),
                field("linear_damping", &Body::linearDamping)
                    .unit("1/s")
                    .atLeast(0)
                    .live()
                    .shownIf(isDynamic)
                    .help("Slows movement, like air"),
                field("angular_damping", &Body::angularDamping)
                    .unit("1/s")
                    .atLeast(0)
                    .live()
                    .shownIf(isDynamic)
                    .help("Slows spinning"),
                field("gravity_scale", &Body::gravityScale)
                    .within(1e6)
                    .live()
                    .shownIf(isDynamic)
                    .help("0 floats, and below 0 rises"),
                field("fixed_rotation", &Body::fixedRotation)
                    .shownIf(isDynamic)
                    .help("Never turns, as suits a character"),
                field("bullet", &Body::bullet)
                    .live()
                    .shownIf(isDynamic)
                    .help("Does not tunnel through other dynamic bodies, at some cost"),
                field("allow_sleep", &Body::allowSleep)
                    .live()
                    .shownIf(moves)
                    .help("May stop being simulated while it rests"),
                field("awake", &Body::awake).shownIf(moves).help("Off, it starts asleep and waits to be touched"),
                field("enabled", &Body::enabled).help("Off, it neither moves nor collides"),
            }),
        pathSection(),
        massSection(),
        section<Body>("Editor",
                      {
                          field("hidden", &Body::hidden).live().help("Not drawn in the editor; it is still simulated"),
                          field("locked", &Body::locked).live().help("Cannot be picked or moved in the viewport"),
                      }),
        lift<Body>(metadataSection(), &Body::metadata),
    };
}

}  // namespace

Section<Metadata> metadataSection() {
    return section<Metadata>(
        "Game data", {
                         field("tags", &Metadata::tags).live().foremost().help("Labels by which the game finds items"),
                         field("properties", &Metadata::properties)
                             .role(Role::GameData)
                             .live()
                             .foremost()
                             .help("The game's own typed values"),
                         field("ignore_warnings", &Metadata::ignoreWarnings)
                             .live()
                             .shownIf([](const Metadata& data) { return !data.ignoreWarnings.empty(); })
                             .help("Codes of warnings that are intended here"),
                     });
}

}  // namespace fields

template <>
const Table<Body>& tableOf() {
    static const Table<Body> table = fields::bodyTable();
    return table;
}

}  // namespace b2scene
