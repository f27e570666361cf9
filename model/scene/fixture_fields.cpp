#include "model/scene/field_builder.h"
#include "model/scene/fields.h"

namespace b2scene {
namespace fields {
namespace {

bool hasArea(const Fixture& fixture) {
    return !isLine(fixture.shape);
}
bool isSolid(const Fixture& fixture) {
    return !fixture.sensor;
}
bool hasMaterial(const Fixture& fixture) {
    return !fixture.material.empty();
}

bool isOpen(const Chain& chain) {
    return !chain.loop;
}

template <class Kind>
Section<Fixture> shapeSection(std::string_view label, std::initializer_list<Builder<Kind>> builders) {
    Section<Fixture> shape = alternative(&Fixture::shape, section<Kind>(label, builders));
    shape.key = kShapeKeys.at(Shape(Kind{}).index());
    shape.open = [](Fixture& fixture) { fixture.shape = Kind{}; };
    return shape;
}

Builder<Fixture> materialField() {
    return computedField<Fixture>(
        "material", std::string(), [](const Fixture& fixture) { return fixture.material; },
        [](Fixture& fixture, Value name) {
            fixture.material = std::get<std::string>(std::move(name));
            dropDefaults(fixture);
        });
}

/// An ordinary number while the fixture has no material. With one, it is unset unless it overrides that.
Builder<Fixture> ownValue(std::string_view key, std::optional<double> Fixture::*own, double Substance::*usual) {
    using Codec = ValueCodec<std::optional<double>>;
    return computedField<Fixture>(
               key, 0.0,
               [=](const Fixture& fixture) {
                   return Codec::pack(hasMaterial(fixture) ? fixture.*own
                                                           : (fixture.*own).value_or(Substance().*usual));
               },
               [own](Fixture& fixture, Value value) {
                   fixture.*own = Codec::unpack(std::move(value));
                   dropDefaults(fixture);
               })
        .inheritedIf(hasMaterial);
}

Table<Fixture> fixtureTable() {
    return {
        section<Fixture>("Fixture",
                         {
                             field("name", &Fixture::name).help("Optional; the game finds the fixture as body/name"),
                         }),
        shapeSection<Circle>(
            "Circle",
            {
                field("radius", &Circle::radius).foremost().metres().positive().required().help("Half its width"),
                field("center", &Circle::center).metres().help("In the body's frame"),
            }),
        shapeSection<Box>(
            "Box",
            {
                field("size", &Box::size).foremost().metres().positive().required().help("Full width and height"),
                field("center", &Box::center).metres().help("In the body's frame"),
                field("angle", &Box::angle).degrees().help("Counter-clockwise, in the body's frame"),
            }),
        shapeSection<Capsule>(
            "Capsule",
            {
                field("radius", &Capsule::radius).foremost().metres().positive().required().help("Half its thickness"),
                field("points", &Capsule::points).metres().required().help("The centres of its two ends"),
            }),
        shapeSection<Polygon>(
            "Polygon",
            {
                field("points", &Polygon::points).metres().required().help("Any outline that does not cross itself"),
            }),
        shapeSection<Edge>("Edge",
                           {
                               field("points", &Edge::points).metres().required().help("Its two ends"),
                           }),
        shapeSection<Chain>(
            "Chain",
            {
                field("points", &Chain::points).metres().required().help("Solid on the right of their direction"),
                field("loop", &Chain::loop).help("Joins the last point to the first"),
                field("previous", &Chain::previous)
                    .metres()
                    .shownIf(isOpen)
                    .help("Ghost point before the first, for a smooth join"),
                field("next", &Chain::next)
                    .metres()
                    .shownIf(isOpen)
                    .help("Ghost point after the last, for a smooth join"),
                field("two_sided", &Chain::twoSided).label("Two-sided").help("Solid from both sides"),
            }),
        section<Fixture>(
            "Material",
            {
                materialField()
                    .role(Role::MaterialName)
                    .foremost()
                    .decidesOthers()
                    .since(2)
                    .live()
                    .help("Named values that many fixtures share; its own win over them"),
                field("density", &Fixture::density)
                    .inheritedIf(hasMaterial)
                    .unit("kg/m²")
                    .atLeast(0)
                    .atMost(1e12)
                    .live()
                    .shownIf(hasArea)
                    .help("Auto is the material's, or else 1, or 0 for a sensor"),
                ownValue("friction", &Fixture::friction, &Substance::friction)
                    .atLeast(0)
                    .atMost(1e9)
                    .live()
                    .shownIf(isSolid)
                    .help("How strongly it resists sliding, usually 0 to 1"),
                ownValue("restitution", &Fixture::restitution, &Substance::restitution)
                    .atLeast(0)
                    .atMost(1e6)
                    .live()
                    .shownIf(isSolid)
                    .help("The share of speed that a bounce keeps, usually 0 to 1"),
                ownValue("restitution_threshold", &Fixture::restitutionThreshold, &Substance::restitutionThreshold)
                    .label("Bounce above")
                    .unit("m/s")
                    .atLeast(0)
                    .live()
                    .shownIf(isSolid)
                    .help("Slower impacts do not bounce"),
            }),
        section<Fixture>("Collision",
                         {
                             field("sensor", &Fixture::sensor).help("Reports overlaps but stops nothing"),
                             field("category", &Fixture::category)
                                 .role(Role::Category)
                                 .foremost()
                                 .live()
                                 .help("Its row of the collision matrix"),
                             field("mask", &Fixture::mask)
                                 .role(Role::Mask)
                                 .live()
                                 .help("What it may touch; auto follows the matrix"),
                             field("preset", &Fixture::preset)
                                 .role(Role::PresetName)
                                 .live()
                                 .help("A named category and mask, in place of a category"),
                             field("group", &Fixture::group)
                                 .role(Role::GroupName)
                                 .atLeast(-32768)
                                 .atMost(32767)
                                 .live()
                                 .help("Fixtures of one positive group always collide, of one negative group never"),
                             field("one_way", &Fixture::oneWay)
                                 .label("One-way")
                                 .shownIf(isSolid)
                                 .help("Solid only from its body's local up"),
                             field("surface_speed", &Fixture::surfaceSpeed)
                                 .unit("m/s")
                                 .within(1e6)
                                 .live()
                                 .shownIf(isSolid)
                                 .help("Carries what lies on top toward +x, like a conveyor"),
                         }),
        lift<Fixture>(metadataSection(), &Fixture::metadata),
    };
}

}  // namespace
}  // namespace fields

template <>
const Table<Fixture>& tableOf() {
    static const Table<Fixture> table = fields::fixtureTable();
    return table;
}

}  // namespace b2scene
