#include "model/geometry/outline.h"
#include "model/geometry/shape_geometry.h"
#include "model/pointing/picking.h"
#include "tests/model/exchange/tiled/tiled_test.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

using MapGround = TiledTest;

TEST_F(MapGround, ABoxSlidesAlongTwoHundredTilesWithoutCatching) {
    for (const std::string& pattern : Names{"#", "s", "#s", ".W."}) {
        std::string floor;
        while (floor.size() < 201) floor += pattern;
        importRows({floor});
        ASSERT_EQ(body("Ground").fixtures.size(), 1U) << pattern;
        EXPECT_EQ(loop(0).size(), 4U) << pattern;
        scene.add(Body{.name = "box",
                       .type = BodyType::Dynamic,
                       .position = {1, 1.515},
                       .linearVelocity = {20, 0},
                       .fixtures = {{.shape = Box{}, .friction = 0}}});
        const Played played(scene, 590);
        EXPECT_NEAR(played.body("box").GetLinearVelocity().x, 20, 1e-3) << pattern;
        EXPECT_NEAR(played.body("box").GetPosition().y, 1.515, 0.01) << pattern;
    }
}

TEST_F(MapGround, ACaveIsAHoleThatHoldsWhatIsInIt) {
    importRows({"#####", "#...#", "#...#", "#####"});
    EXPECT_EQ(signedArea(loop(0)), 20);
    EXPECT_EQ(signedArea(loop(1)), -6);
    EXPECT_THAT(body("Ground").metadata.tags, ElementsAre("tiles"));

    const SpatialIndex index(scene, [](const Image& image) { return *image.size; });
    EXPECT_THAT(Picker(scene, index).partsAt({0.5, 2}, 0.1), ElementsAre(ItemRef(FixtureRef{id("Ground"), 0})));
    EXPECT_THAT(Picker(scene, index).partsAt({2.5, 2}, 0.1), ElementsAre())
        << "Neither the hole nor the map's picture.";
    scene.add(
        Body{.name = "ball", .type = BodyType::Dynamic, .position = {2.5, 2.2}, .fixtures = {{.shape = Circle{}}}});
    EXPECT_NEAR(Played(scene, 120).body("ball").GetPosition().y, 1.5, 0.02);
}

TEST_F(MapGround, WhatIsNotDrawnAsInTiledIsReported) {
    importRows({"#"});
    EXPECT_THAT(report, testing::Not(HasSubstr("drawn without")));
    import(mapXml(1, 1, R"(
<tileset firstgid='100' tilewidth='16' tileheight='16'><image source='tiles.png' width='64' height='32'/>
 <tile id='0'><animation><frame tileid='1' duration='100'/></animation></tile></tileset>
<group parallaxx='0.5'><objectgroup name='Clouds'/></group>
<imagelayer name='Glow' mode='add'/>
<layer name='Water' width='1' height='1'><data encoding='csv'>100</data></layer>)"));
    EXPECT_THAT(report, HasSubstr("parallax are drawn without it: 'Clouds'"));
    EXPECT_THAT(report, HasSubstr("blend mode are drawn without it: 'Glow'"));
    EXPECT_THAT(report, HasSubstr("first frame: 'Water'"));
}

TEST_F(MapGround, SlopesJoinTheBlocksAndFlip) {
    importRows({"./#\\.", "/###\\"});
    EXPECT_THAT(loop(0), UnorderedElementsAre(Vec2{0, 0}, Vec2{5, 0}, Vec2{3, 2}, Vec2{2, 2}));
}

TEST_F(MapGround, ShelvesAndWaterAreMergedApartAndWaterIsAnArea) {
    importRows({"==~~~", "##~.~", "##~~~"});
    double water = 0;
    int shelves = 0;
    for (const Fixture& fixture : body("Ground").fixtures) {
        shelves += fixture.oneWay ? 1 : 0;
        if (!fixture.sensor) continue;
        water += std::abs(signedArea(std::get<Polygon>(fixture.shape).points));
        EXPECT_THAT(fixture.metadata.tags, ElementsAre("water"));
    }
    EXPECT_EQ(shelves, 1);
    EXPECT_EQ(water, 8);
}

TEST_F(MapGround, ALargeLakeWithIslandsKeepsItsArea) {
    Names rows(70, std::string(70, '~'));
    for (std::size_t island = 0; island < std::size_t{34} * 34; ++island)
        rows[1 + island / 34 * 2][1 + island % 34 * 2] = '.';
    importRows(rows);
    double water = 0;
    for (const Fixture& fixture : body("Ground").fixtures)
        water += std::abs(signedArea(std::get<Polygon>(fixture.shape).points));
    EXPECT_EQ(water, 70 * 70 - 34 * 34);
}

TEST_F(MapGround, ATileTakesItsPhysicsFromItsClass) {
    folder.write("objecttypes.xml",
                 "<objecttypes><objecttype name='water'><property name='friction' type='float' "
                 "default='0.01'/></objecttype></objecttypes>");
    importRows({"~"});
    EXPECT_EQ(body("Ground").fixtures.at(0).friction, 0.01);
}

TEST_F(MapGround, TilesWithoutShapesCountWholeOnlyWhereNoneHasOne) {
    importRows({"oo."});
    EXPECT_EQ(signedArea(loop(0)), 2);
    importRows({"oo#"});
    EXPECT_EQ(signedArea(loop(0)), 1);
}

/// A `W` reaches into the cells on both sides.
bool isSolid(const std::string& row, std::size_t x, bool isLeftHalf) {
    return std::string("#s").find(row[x]) != std::string::npos || row[x] == (isLeftHalf ? '\\' : '/') ||
           ("." + row).substr(x, 3).find('W') != std::string::npos;
}

int windingAround(const Body& ground, Vec2 point) {
    int winding = 0;
    for (const Fixture& fixture : ground.fixtures) {
        const Points& loop = std::get<Chain>(fixture.shape).points;
        if (encloses(loop, point)) winding += signedArea(loop) > 0 ? 1 : -1;
    }
    return winding;
}

TEST_F(MapGround, AnyLayerGivesSimpleLoopsThatEncloseJustWhatItsTilesDo) {
    forAll(60, [this] {
        constexpr int kSide = 18;  // more than a block
        Names rows(kSide, std::string(kSide, '.'));
        for (std::string& row : rows) {
            for (char& cell : row) cell = anyOf(std::string(".....####s/\\") + (oneIn(4) ? "W" : ""));
        }
        rows[0][0] = '#';
        importRows(rows);
        for (std::size_t index = 0; index < body("Ground").fixtures.size(); ++index)
            ASSERT_FALSE(findCrossing(loop(index)));
        for (int place = 0; place < kSide * kSide * 2; ++place) {
            const int x = place / 2 % kSide;
            const int y = place / 2 / kSide;
            const bool isLeft = place % 2 == 0;
            ASSERT_EQ(windingAround(body("Ground"), {x + (isLeft ? 0.2 : 0.8), kSide - y - 0.5}),
                      isSolid(rows[std::size_t(y)], std::size_t(x), isLeft) ? 1 : 0)
                << x << ", " << y << "\n"
                << join(rows, "\n");
        }
    });
}

class MapObjects : public TiledTest {
protected:
    void importObjects(const std::string& objects) { import(mapXml(10, 10, objectLayerXml("Things", objects))); }
    const Shape& shapeOf(const std::string& name) const { return body(name).fixtures.at(0).shape; }
};

TEST_F(MapObjects, EachFormBecomesItsShapeWhereTiledHasIt) {
    importObjects(R"(<object id="1" name="turned" x="32" y="32" width="64" height="16" rotation="90"/>
        <object id="2" name="ball" x="0" y="0" width="32" height="32"><ellipse/></object>
        <object id="3" name="egg" x="0" y="0" width="32" height="64"><ellipse/></object>
        <object id="4" name="pill" x="0" y="0" width="16" height="48"><capsule/></object>
        <object id="5" name="hill" x="16" y="160"><polyline points="0,0 16,-16 32,0"/></object>
        <object id="6" name="bow" x="0" y="0"><polygon points="0,0 32,32 32,0 0,32"/></object>
        <object id="7" name="flat" x="0" y="160" width="64"/>
        <object id="8" type="spawn" x="16" y="16"><point/></object><object id="9" x="3" y="4"/>
        <object id="10" width="9" height="9"><text>Hello</text></object>)");
    EXPECT_EQ(body("turned").position, (Vec2{1.5, 6}));
    EXPECT_EQ(body("turned").angle, -90);
    EXPECT_EQ(shapeOf("turned"), Shape(Box{{4, 1}}));
    EXPECT_EQ(shapeOf("ball"), Shape(Circle{1}));
    EXPECT_NEAR(std::abs(signedArea(std::get<Polygon>(shapeOf("egg")).points)), 2 * std::numbers::pi, 1e-3);
    EXPECT_EQ(shapeOf("pill"), Shape(Capsule{0.5, {Vec2{0, 1}, Vec2{0, -1}}}));
    EXPECT_EQ(shapeOf("hill"), Shape(Chain{.points = {{0, 0}, {1, 1}, {2, 0}}, .twoSided = true}));
    EXPECT_EQ(body("bow").fixtures.size(), 2U);
    EXPECT_EQ(shapeOf("flat"), Shape(Edge{{Vec2{-2, 0}, Vec2{2, 0}}}));
    EXPECT_EQ(body("spawn_8").position, (Vec2{1, 9}));
    EXPECT_THAT(body("spawn_8").fixtures, testing::IsEmpty());
    EXPECT_THAT(body("Things_9").fixtures, testing::IsEmpty());
    EXPECT_EQ(property("ball", "tiled_id"), PropertyValue(std::int64_t{2}));
    EXPECT_EQ(scene.bodies().size(), 9U);
    EXPECT_THAT(report, HasSubstr("Text objects are left out"));
}

TEST_F(MapObjects, ATileBringsItsPictureAndItsShapesStretchedAndFlipped) {
    importObjects(R"(<object id="1" name="ramp" gid="2147483650" x="16" y="160" width="64" height="32"/>
        <object id="2" name="sign" gid="1073741829" x="0" y="16"/>)");
    EXPECT_EQ(body("ramp").position, (Vec2{3, 1}));
    EXPECT_THAT(std::get<Polygon>(shapeOf("ramp")).points,
                UnorderedElementsAre(Vec2{2, -1}, Vec2{-2, 1}, Vec2{-2, -1}));
    const Image& ramp = body("ramp").images.at(0);
    EXPECT_EQ(std::tuple(ramp.file, ramp.source, ramp.size, ramp.flip, ramp.angle, ramp.smooth),
              std::tuple("tiles.png", PixelRect{16, 0, 16, 16}, Vec2{4, 2}, true, 0.0, false));
    const Image& sign = body("sign").images.at(0);
    EXPECT_EQ(std::tuple(sign.source, sign.flip, std::abs(sign.angle)),
              std::tuple(PixelRect{0, 16, 16, 16}, true, 180.0));
    EXPECT_THAT(body("sign").fixtures, testing::IsEmpty());
}

TEST_F(MapObjects, PhysicsPropertiesTakeEffectHoweverTheyAreSpelledAndBadOnesAreReported) {
    importObjects(
        R"(<object id="1" name="a" width="16" height="16"><properties><property name="BodyType" value=" Dynamic"/>
        <property name="Friction" value="0.7"/><property name="bounce" type="float" value="0.5"/>
        <property name="is_fixed_rotation" value="true"/><property name="density" value="0,5"/></properties></object>
        <object id="2" name="a" gid="5"><properties><property name="kinematic" type="bool" value="true"/>
        <property name="isSensor" type="bool" value="true"/></properties></object>
        <object id="3" name="c/d" width="16" height="16"><properties><property name="collidable" value="false"/></properties></object>)");
    const Fixture& fixture = body("a").fixtures.at(0);
    EXPECT_EQ(std::tuple(body("a").type, body("a").fixedRotation, fixture.friction, fixture.restitution),
              std::tuple(BodyType::Dynamic, true, 0.7, 0.5));
    EXPECT_THAT(report, HasSubstr("'density' has no effect"));
    EXPECT_EQ(body("a_2").type, BodyType::Kinematic);
    EXPECT_TRUE(body("a_2").fixtures.at(0).sensor);
    EXPECT_THAT(body("a_2").metadata.tags, ElementsAre("a"));
    EXPECT_THAT(body("c_d").fixtures, testing::IsEmpty());
}

TEST_F(MapObjects, TheGuessGoesByShapesPropertiesAndNames) {
    const std::string box = "<object width='9' height='9'/>";
    const auto solidAmong = [this](const std::string& layers) {
        const tiled::Map map = read(mapXml(2, 1, layers));
        return tiled::noteOnLayers(map, tiled::guessChoices(map, "")).items;
    };
    EXPECT_THAT(
        solidAmong(tileLayerXml("Background", {"oo"}) + tileLayerXml("Rocks", {"#."}) +
                   objectLayerXml("PhysBodies", box) + objectLayerXml("Spawns", box) + objectLayerXml("Walls", box) +
                   objectLayerXml("Ground", "<object gid='5'/>") +
                   objectLayerXml(
                       "Things",
                       "<object gid='5'><properties><property name='bodyType' value='static'/></properties></object>")),
        ElementsAre("Rocks", "PhysBodies", "Walls", "Things"));
    EXPECT_THAT(solidAmong(tileLayerXml("Ground", {"o."})), ElementsAre("Ground"));
    EXPECT_THAT(solidAmong(tileLayerXml("Ground", {"oo"})), ElementsAre()) << "It is a floor that is seen from above.";
}

}  // namespace
}  // namespace b2scene::test
