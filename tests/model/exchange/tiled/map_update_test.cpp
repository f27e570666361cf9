#include "model/base/refusal.h"
#include "model/edit/collision/entries.h"
#include "model/edit/naming.h"
#include "model/edit/removal.h"
#include "model/geometry/outline.h"
#include "model/geometry/shape_geometry.h"
#include "tests/model/exchange/tiled/tiled_test.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class MapUpdating : public TiledTest {
protected:
    static std::string post(const std::string& attributes = "name='post' x='16'", const std::string& properties = {},
                            int id = 1) {
        return concat("<object id='", id, "' ", attributes, " width='16' height='16'><properties>", properties,
                      "</properties></object>");
    }
    static std::string mapOf(const std::string& objects, const Names& rows = {"......", "##..##"},
                             const std::string& ground = "Ground") {
        return mapXml(6, 2, tileLayerXml(ground, rows) + objectLayerXml("Things", objects));
    }

    void hangLampOn(const std::string& name) {
        scene.add(Body{.name = "lamp", .type = BodyType::Dynamic, .fixtures = {{.shape = Circle{}}}});
        scene.add(Joint{.name = "cord", .bodyA = name, .bodyB = "lamp"});
    }
};

TEST_F(MapUpdating, WhatEachSideChangedOfOneBodyIsKept) {
    import(mapOf(post("name='post' x='16'", "<property name='a' value='1'/><property name='b' value='1'/>")));
    hangLampOn("post");
    edit([this](SceneEdit& edit) {
        Body& post = edit[id("post")];
        post.type = BodyType::Kinematic;
        post.metadata.tags = {"mine"};
        post.metadata.properties.front().value = std::string("mine");
        post.fixtures[0].restitution = 0.5;
        post.fixtures[0].name = "trunk";
        post.fixtures.insert(post.fixtures.begin(), Fixture{.name = "knob", .shape = Circle{}});
    });
    EXPECT_EQ(update(mapOf(post("name='pole' type='wood' x='48'",
                                "<property name='a' value='1'/><property name='friction' value='0.9'/>"))),
              "");

    const Body& pole = body("pole");
    EXPECT_EQ(scene[jointNamed(scene, "cord")].bodyA, "pole");
    EXPECT_EQ(std::tuple(pole.type, pole.position), std::tuple(BodyType::Kinematic, Vec2{3.5, 1.5}));
    EXPECT_THAT(pole.metadata.tags, ElementsAre("mine", "wood"));
    EXPECT_EQ(property("pole", "a"), PropertyValue(std::string("mine")));
    EXPECT_EQ(property("pole", "b"), PropertyValue("(none)"));
    ASSERT_EQ(pole.fixtures.size(), 2U);
    EXPECT_EQ(std::tuple(pole.fixtures[1].name, pole.fixtures[1].restitution, pole.fixtures[1].friction),
              std::tuple("trunk", 0.5, 0.9));
}

TEST_F(MapUpdating, WhereBothChangedOneThingItSaysSoAndTheScenesStaysUntilItIsReverted) {
    import(mapOf(post()));
    scene.apply(edit::rename(scene, id("post"), "gate"));
    edit([this](SceneEdit& edit) { edit[id("gate")].position = {9, 9}; });
    EXPECT_EQ(update(mapOf(post())), "");
    const std::string moved = mapOf(post("name='pole' x='48'"));
    EXPECT_THAT(update(moved), testing::AllOf(HasSubstr("'position'"), HasSubstr("'name'"), HasSubstr("'gate'")));
    EXPECT_EQ(body("gate").position, (Vec2{9, 9}));
    EXPECT_EQ(update(moved, {"gate"}), "");
    EXPECT_EQ(body("pole").position, (Vec2{3.5, 1.5}));
    EXPECT_EQ(body("pole").fixtures.at(0).category, CategorySet(Names{"Default"}));
}

TEST_F(MapUpdating, AnObjectThatIsDeletedGoesUnlessTheSceneNeedsIt) {
    const std::string three = post() + post("name='rock'", "", 2) + post("name='bush'", "", 3);
    import(mapOf(three));
    hangLampOn("post");
    edit([this](SceneEdit& edit) { edit[id("rock")].angle = 5; });
    EXPECT_THAT(update(mapOf("")),
                testing::AllOf(HasSubstr("refers to them: 'post'"), HasSubstr("changed here: 'rock'.")));
    EXPECT_THAT(bodyNames(), ElementsAre("Ground", "post", "lamp"));
    EXPECT_EQ(update(mapOf(three)), "");
    EXPECT_THAT(bodyNames(), ElementsAre("Ground", "post", "lamp", "rock", "bush"));
}

TEST_F(MapUpdating, WhatIsDeletedHereStaysDeletedAndACopyIsTheScenesOwn) {
    import(mapOf(post() + post("name='rock'", "", 2)));
    Body copy = body("post");
    copy.name = "copy";
    scene.add(copy);
    scene.apply(edit::remove(scene, {id("rock"), ImageRef{}}).change);
    EXPECT_THAT(update(mapOf(post("name='post' x='32'") + post("name='rock' x='1'", "", 2))),
                HasSubstr("stays deleted: 'rock'"));
    EXPECT_THAT(bodyNames(), ElementsAre("Ground", "post", "copy"));
    EXPECT_EQ(body("post").position.x - body("copy").position.x, 1);
    EXPECT_THAT(scene.settings.images, testing::IsEmpty());
}

TEST_F(MapUpdating, AnObjectKeepsItsJointsWhenItIsCutAndPastedOrFirstGetsAnId) {
    import(mapOf(post("x='16'", "", 0) + post("name='post'", "", 0)));
    hangLampOn("post");
    EXPECT_EQ(update(mapOf(post("x='16'", "", 1) + post("name='post'", "", 2))), "");
    EXPECT_EQ(update(mapOf(post("x='32'", "", 1) + post("name='post' x='64'", "", 7))), "");
    EXPECT_THAT(bodyNames(), ElementsAre("Ground", "Things", "post", "lamp"));
    EXPECT_EQ(body("Things").position.x, 2.5);
    EXPECT_EQ(body("post").position.x, 4.5);
    EXPECT_EQ(property("post", "tiled_id"), PropertyValue(std::int64_t{7}));
}

TEST_F(MapUpdating, AnIslandKeepsItsFrictionAsItIsRepaintedAndANewOneIsLikeMost) {
    import(mapOf("", {"......", "#.#.##"}));
    edit([this](SceneEdit& edit) {
        for (Fixture& fixture : edit[id("Ground")].fixtures) fixture.friction = 0.8;
        edit[id("Ground")].fixtures[2].friction = 0;
        edit[id("Ground")].fixtures.push_back({.name = "ledge", .shape = Box{}});
    });
    EXPECT_EQ(update(mapOf("", {".#...#", "#...##"})), "");
    std::vector<std::pair<double, std::optional<double>>> frictions;  // by the left end
    for (const Fixture& fixture : body("Ground").fixtures)
        frictions.emplace_back(boundsOf(fixture.shape, {}).lower.x, fixture.friction);
    EXPECT_THAT(frictions,
                ElementsAre(std::pair(0, 0.8), std::pair(4, 0), std::pair(-0.5, std::nullopt), std::pair(1, 0.8)));
}

TEST_F(MapUpdating, ALoopThatWasReshapedHereIsOnlyContestedIfTheMapChangesThatOne) {
    import(mapOf(""));
    edit([this](SceneEdit& edit) { std::get<Chain>(edit[id("Ground")].fixtures[0].shape).points[0].y = 1.25; });
    EXPECT_EQ(update(mapOf("", {".....#", "##..##"})), "");
    EXPECT_THAT(update(mapOf("", {"#....#", "##..##"})), HasSubstr("'shape'"));
    EXPECT_EQ(loop(0)[0].y, 1.25);
    EXPECT_EQ(body("Ground").fixtures.size(), 2U);
}

TEST_F(MapUpdating, ALoopKeepsItsChangesWhenRowsAreAddedBelowAndSaysWhenItLosesThem) {
    const auto tower = [](const Names& rows, const std::string& friction = "0.2") {
        std::string layer = tileLayerXml("Ground", rows);
        layer.insert(layer.find("<data"),
                     "<properties><property name='friction' value='" + friction + "'/></properties>");
        return mapXml(3, static_cast<int>(rows.size()), layer);
    };
    import(tower({"##.", "...", "##."}));
    edit([this](SceneEdit& edit) { edit[id("Ground")].fixtures[0].group = -3; });
    EXPECT_EQ(update(tower({"##.", "...", "##.", "...", "..."})), "");
    EXPECT_EQ(update(tower({"###", "...", "##.", "...", "..."}, "0.9")), "");
    const Fixture& upper = body("Ground").fixtures.at(0);
    EXPECT_EQ(std::tuple(boundsOf(upper.shape, {}).upper, upper.group, upper.friction),
              std::tuple(Vec2{3, 5}, GroupChoice(-3), 0.9));
    EXPECT_THAT(update(tower({"...", "...", "##.", "...", "..."}, "0.9")), HasSubstr("although it was changed here"));
}

TEST_F(MapUpdating, OneSpecialLoopIsNoModelForNewOnesAndAShiftOfAllIsTold) {
    import(mapOf("", {"......", "##..##"}));
    hangLampOn("Ground");
    edit([this](SceneEdit& edit) { edit[id("Ground")].fixtures[0].oneWay = true; });
    EXPECT_EQ(update(mapOf("", {"...#..", "##..##"})), "");
    scene.settings.map->origin = MapOrigin::TopLeft;
    EXPECT_THAT(update(mapOf("", {"...#..", "##..##"})), HasSubstr("moved as a whole"));
    for (const Fixture& loop : body("Ground").fixtures) EXPECT_EQ(loop.oneWay, boundsOf(loop.shape, {}).lower.x == 0);
}

TEST_F(MapUpdating, FollowingAMapAgainDoublesNothingAndANewLayerGoesOnGivingMovedObjects) {
    import(mapOf(post()));
    scene.apply(tiled::unlinkMap(scene));
    const tiled::Map map = read(mapOf(post()));
    tiled::MapChoices choices = tiled::guessChoices(map, "map.tmx");
    choices.layers[1].physics = MapPhysics::Solid;
    scene.apply(tiled::updateFromMap(scene, folder.path(), map, choices).change);
    EXPECT_EQ(std::tuple(scene.settings.layers.size(), scene.settings.images.size(), body("Ground").fixtures.size()),
              std::tuple(2, 1, 2));
    EXPECT_EQ(update(mapXml(6, 2,
                            tileLayerXml("Ground", {"......", "##..##"}) + objectLayerXml("Things", "") +
                                objectLayerXml("Props", post(), 3))),
              "");
    EXPECT_THAT(bodyNames(), ElementsAre("Ground", "post"));
    EXPECT_EQ(body("post").layer, "Props");
}

TEST_F(MapUpdating, AFloorOfPlainTilesStaysSolidWhenASlopeIsPaintedOnIt) {
    import(mapOf("", {"......", "oooooo"}));
    EXPECT_EQ(update(mapOf("", {"...../", "oooooo"})), "");
    EXPECT_EQ(signedArea(loop(0)), 6.5);
}

TEST_F(MapUpdating, APathOrALinkThatWasAddedHereIsNotLostInSilence) {
    import(mapOf(post() + post("name='door'", "", 2) + post("name='lift'", "", 3)));
    edit([this](SceneEdit& edit) {
        edit[id("post")].metadata.properties.push_back({"opens", BodyLink{"door"}});
        edit[id("lift")].type = BodyType::Kinematic;
        edit[id("lift")].path = BodyPath{{{0, 1}}};
    });
    EXPECT_THAT(update(mapOf(post())),
                testing::AllOf(HasSubstr("refers to them: 'door'"), HasSubstr("changed here: 'lift'")));
    EXPECT_EQ(property("post", "opens"), PropertyValue(BodyLink{"door"}));
}

TEST_F(MapUpdating, TheShapesOfATileKeepTheirChangesAsOthersComeAndGo) {
    const auto withShapes = [](const std::string& widths) {
        std::string shapes;
        for (const char width : widths) shapes += concat("<object width='", std::string(1, width), "' height='4'/>");
        return mapXml(1, 1,
                      "<tileset firstgid='9' tilewidth='16' tileheight='16'><tile id='0'><objectgroup>" + shapes +
                          "</objectgroup></tile></tileset>" +
                          objectLayerXml("Things", "<object id='1' name='a' gid='9'/>"));
    };
    import(withShapes("248"));
    edit([this](SceneEdit& edit) {
        edit[id("a")].fixtures[1].sensor = true;
        edit[id("a")].fixtures.push_back({.name = "shape4", .shape = Box{}});
    });
    EXPECT_EQ(update(withShapes("48")), "");
    EXPECT_EQ(update(withShapes("486")), "");
    EXPECT_EQ(update(withShapes("482")), "");
    std::vector<std::pair<double, bool>> widths;
    for (const Fixture& fixture : body("a").fixtures)
        widths.emplace_back(std::get<Box>(fixture.shape).size.x * 16, fixture.sensor);
    EXPECT_THAT(widths,
                ElementsAre(std::pair(4, true), std::pair(8, false), std::pair(16, false), std::pair(2, false)));
}

TEST_F(MapUpdating, AnObjectFollowsIntoANewLayerThatHasItsOldLayersName) {
    import(mapXml(1, 1, objectLayerXml("Things", post())));
    scene.settings.map->newLayerPhysics = MapPhysics::Solid;
    EXPECT_EQ(update(mapXml(1, 1, objectLayerXml("Old", "") + objectLayerXml("Things", post(), 3))), "");
    EXPECT_EQ(body("post").layer, "Things");
}

TEST_F(MapUpdating, LayersFollowTheirRenamesOnEitherSide) {
    import(mapOf(post()));
    hangLampOn("Ground");
    edit([this](SceneEdit& edit) {
        edit[id("lamp")].layer = "Ground";
        edit.settings().layers.push_back({"Mine"});
    });
    scene.apply(edit::rename(scene, LayerRef{1}, "Props"));
    EXPECT_EQ(update(mapOf(post() + post("name='rock'", "", 2), {"......", "###.##"}, "Floor")), "");
    EXPECT_EQ(scene[jointNamed(scene, "cord")].bodyA, "Floor");
    EXPECT_EQ(std::tuple(body("lamp").layer, body("Floor").layer, body("rock").layer),
              std::tuple("Floor", "Floor", "Props"));
    EXPECT_EQ(scene.settings.layers.back().name, "Mine");
    ASSERT_EQ(scene.settings.images.size(), 1U);
    EXPECT_EQ(scene.settings.images[0].mapLayer, "Floor");
    EXPECT_THROW(edit::remove(scene, {LayerRef{0}}), edit::Refusal);
}

TEST_F(MapUpdating, ARenamedCategoryAndAMovedSceneAreNoChanges) {
    const std::string text = mapOf("<object id='1' name='crate' gid='1'/>");
    import(text);
    scene.apply(edit::renameEntry(scene, {MatrixList::Categories, 0}, "Stone", edit::OldName::Forget));
    std::filesystem::create_directory(folder / "levels");
    scene.apply(rebasePaths(scene, folder.path(), folder / "levels"));
    const auto updateWith = [this](const std::string& newer) {
        const tiled::Map map = read(newer);
        return tiled::updateFromMap(scene, folder / "levels", map, tiled::choicesOf(scene, map));
    };
    EXPECT_TRUE(updateWith(text).change.empty());
    scene.apply(updateWith(mapOf("<object id='2' name='other' gid='1'/>")).change);
    EXPECT_EQ(body("other").fixtures.at(0).category, CategorySet(Names{"Stone"}));
    EXPECT_EQ(body("other").images.at(0).file, "../tiles.png");
}

TEST_F(MapUpdating, WithoutItsDigestsNothingIsDoubledAndADamagedLineIsNamed) {
    import(mapOf(post()));
    const Scene before = scene;
    scene.settings.converted.clear();
    EXPECT_EQ(update(mapOf(post())), "");
    EXPECT_EQ(writeScene(scene), writeScene(before));
    scene.settings.converted.clear();
    edit([this](SceneEdit& edit) { std::get<Chain>(edit[id("Ground")].fixtures[0].shape).points[0].y = 1.25; });
    EXPECT_THAT(update(mapOf(post())), HasSubstr("'shape'"));
    EXPECT_EQ(loop(0)[0].y, 1.25);
    scene.settings.converted += "<<<<<<< HEAD\n";
    EXPECT_THAT([this] { update(mapOf(post())); }, testing::ThrowsMessage<edit::Refusal>(HasSubstr("'<<<<<<<'")));
}

TEST_F(MapUpdating, AnUntouchedSceneEndsAsAFreshImportOfAnyLaterMapWould) {
    const auto anyMap = [] {
        Names rows(2, std::string(6, '.'));
        for (std::string& row : rows) std::ranges::generate(row, [] { return anyOf(std::string("..##=~/")); });
        std::string objects;
        for (int number = 1; number <= 4; ++number) {
            if (oneIn(3)) continue;
            objects +=
                post(concat("name='", anyOf({"", "a", "b"}), "' x='", anyInt(0, 2), oneIn(3) ? "' gid='2'" : "'"),
                     oneIn(3) ? concat("<property name='friction' value='", anyInt(0, 1), "'/>") : "", number);
        }
        return mapOf(objects, rows, anyOf({"Ground", "Floor", "Things"}));
    };
    // Names and the order in the file depend on the history.
    const auto contents = [this] {
        std::multiset<std::string> lines;
        for (const BodyId one : scene.bodies().ids()) {
            Scene alone;
            Body plain = scene[one];
            plain.name = "body";
            std::ranges::sort(plain.metadata.properties, {}, &Property::name);
            for (Fixture fixture : std::exchange(plain.fixtures, {})) {
                fixture.name.clear();
                alone.add(Body{.position = plain.position, .fixtures = {fixture}});
                lines.insert(writeScene(std::exchange(alone, {})));
            }
            alone.add(plain);
            lines.insert(writeScene(alone));
        }
        for (const Image& backdrop : scene.settings.images) lines.insert(backdrop.mapLayer + backdrop.layer);
        for (const Layer& layer : scene.settings.layers) lines.insert(layer.name);
        return lines;
    };
    forAll(60, [&] {
        import(anyMap());
        EXPECT_EQ(update(anyMap()), "");
        const std::string last = anyMap();
        EXPECT_EQ(update(last), "");
        const auto updated = contents();
        import(last);
        EXPECT_EQ(updated, contents());
    });
}

}  // namespace
}  // namespace b2scene::test
