#include "model/assets/tiled/map_picture.h"
#include "model/assets/tiled/tiles.h"
#include "model/exchange/import.h"
#include "tests/model/exchange/tiled/tiled_test.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

class MapReading : public TiledTest {
protected:
    std::string refusalOf(const std::string& text) const {
        try {
            read(text);
            return "It reads.";
        } catch (const tiled::MapError& error) {
            return error.what();
        }
    }

    static std::string withData(const std::string& data, const std::string& size = "width='2' height='2'") {
        return mapXml(2, 2, concat("<layer name='a' ", size, ">", data, "</layer>"));
    }

    static std::string jsonWith(const std::string& layer) {
        return concat(R"({"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16}], "layers": [{)",
                      layer, "}]}");
    }
};

TEST_F(MapReading, EveryEncodingGivesTheSameCells) {
    const auto packed = [](const char* compression, const char* text) {
        return withData(concat("<data encoding='base64' compression='", compression, "'>\n  ", text, "\n </data>"));
    };
    const std::string tiles = R"("type": "tilelayer", "width": 2, "height": 2, )";
    for (const std::string& text : {
             withData("<data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='3'/></data>"),
             withData("<data encoding='csv'>\r\n1,0,\r\n2147483650,3\r\n</data>"),
             packed("", "AQAAAAAAAAACAACAAwAAAA=="),
             packed("zlib", "eJxjZIAAJgaGBmYgDQACvACH"),
             packed("gzip", "H4sIAAAAAAACA2NkgAAmBoYGZiANAMXCpaMQAAAA"),
             packed("zstd", "KLUv/SAQgQAAAQAAAAAAAAACAACAAwAAAA=="),
             jsonWith(tiles + R"("data": [1, 0, 2147483650, 3])"),
             jsonWith(tiles + R"("encoding": "base64", "compression": "zlib", "data": "eJxjZIAAJgaGBmYgDQACvACH")"),
             "\xEF\xBB\xBF" +
                 jsonWith(tiles +
                          R"("chunks": [{"x": 0, "y": 0, "width": 2, "height": 2, "data": [1, 0, 2147483650, 3]}])"),
         }) {
        const tiled::Map map = read(text);
        const tiled::CellGrid& cells = map.layers.at(0).cells;
        EXPECT_EQ(std::tuple(cells.at({0, 0}), cells.at({0, 1}), cells.at({1, 0}), cells.at({1, 1})),
                  std::tuple(1U, 0U, 2147483650U, 3U))
            << text;
        EXPECT_EQ(exchange::foreignFormatOf(text), exchange::Format::Tiled);
    }
}

TEST_F(MapReading, AnInfiniteMapHasChunksAtNegativePlacesAndItsOriginAtTheTopLeft) {
    import(mapXml(5, 5,
                  "<layer name='Ground'><data encoding='csv'><chunk x='-18' y='-1' width='3' "
                  "height='1'>1,1,1</chunk></data></layer>",
                  "infinite='1'"));
    EXPECT_THAT(loop(0), testing::UnorderedElementsAre(Vec2{-18, 1}, Vec2{-18, 0}, Vec2{-15, 0}, Vec2{-15, 1}));
    EXPECT_EQ(scene.settings.images.at(0).center, (Vec2{-16.5, 0.5}));
}

TEST_F(MapReading, OtherOrientationsAreRefusedByName) {
    for (const char* name : {"isometric", "staggered", "hexagonal", "oblique"}) {
        std::string text = mapXml(1, 1, "");
        EXPECT_THAT(refusalOf(text.replace(text.find("orthogonal"), 10, name)), HasSubstr(name));
    }
}

TEST_F(MapReading, DamageIsRefusedWithItsCauseAndItsLine) {
    std::string groups;
    for (int depth = 0; depth < 18; ++depth) groups = concat("<group>", groups, "</group>");
    folder.write("loop.tx", "<template><tileset firstgid='1' source='loop.tsx'/><object/></template>");
    folder.write(
        "loop.tsx",
        "<tileset><tile id='0'><objectgroup><object width='x' template='loop.tx'/></objectgroup></tile></tileset>");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {withData("<data encoding='csv'>1,1,1</data>"), "map.tmx:14:"},
             {withData("<data encoding='csv'>1,1,1</data>"), "3 cells, but it is 2 by 2"},
             {withData("<data encoding='csv'>1,1,-1,1</data>"), "'-1', which is no tile's number"},
             {withData("<data encoding='base64' compression='zlib'>eJxjZIAAJgaGBmYgDQACvACH</data>",
                       "width='1' height='1'"),
              "more cells than the layer"},
             {withData("<data encoding='base64' compression='zstd'>eJxjZIAAJgaGBmYgDQACvACH</data>"),
              "zstd data is damaged"},
             {withData("<data encoding='base64' compression='lzma'>AAAA</data>"), "'lzma'"},
             {withData("<data encoding='base64' compression='zlib'>eJxjZIAAJgaGBmYgDQACvACH</data>",
                       "width='100000' height='100000'"),
              "more than 32000000 cells"},
             {withData("<data encoding='csv'>1,1,\n<<<<<<< HEAD\n1,1</data>"), "merge conflict"},
             {mapXml(1, 1, groups), "more than 16 levels of groups"},
             {mapXml(1, 1, "<layer"), "not valid XML"},
             {mapXml(1, 1, objectLayerXml("a", "<object x='1,5'/>")), "'x' must be a number, not '1,5'"},
             {mapXml(1, 1, objectLayerXml("a", "<object template='gone.tx'/>")), "gone.tx"},
             {mapXml(1, 1, objectLayerXml("a", "<object template='loop.tx'/>")), "loop.tsx:1:"},
             {mapXml(1, 1, "<tileset firstgid='9' source='gone.tsx'/>" + objectLayerXml("a", "<object gid='9'/>")),
              "gone.tsx"},
             {mapXml(1, 1, "<tileset firstgid='9' source='unused.tsx'/>"), "It reads."},
         }) {
        EXPECT_THAT(refusalOf(text), HasSubstr(cause));
    }
}

TEST_F(MapReading, APropertyComesFromTheObjectElseItsTemplateItsTileAndItsClass) {
    const auto saying = [](const char* who, const std::string& names) {
        std::string text;
        for (const char name : names) text += concat("<property name='", std::string(1, name), "' value='", who, "'/>");
        return "<properties>" + text + "</properties>";
    };
    folder.write("game.tiled-project", R"({"folders": ["."], "propertyTypes": [
        {"type": "class", "name": "Foe", "members": [{"name": "c", "value": "class"}, {"name": "d", "value": "class"},
            {"name": "stats", "type": "class", "propertyType": "Stats", "value": {"lives": 2}}]},
        {"type": "class", "name": "Stats", "members": [{"name": "lives", "type": "int", "value": 1}, {"name": "speed", "type": "float", "value": 4}]}]})");
    folder.write("parts/foes.tsx",
                 "<tileset tilewidth='8' tileheight='8'><tile id='3' class='Foe'><image source='foe.png' width='32' "
                 "height='48'/>" +
                     saying("tile", "abc") + "</tile></tileset>");
    folder.write("parts/foe.tx", "<template><tileset firstgid='5' source='foes.tsx'/><object name='foe' gid='8'>" +
                                     saying("template", "ab") + "</object></template>");
    import(mapXml(9, 9,
                  objectLayerXml("a", "<object id='1' template='parts\\foe.tx' x='16' y='144'>" +
                                          saying("object", "a") + "</object>")));

    for (const auto& [name, from] : {std::pair("a", "object"), {"b", "template"}, {"c", "tile"}, {"d", "class"}})
        EXPECT_EQ(property("foe", name), PropertyValue(std::string(from)));
    EXPECT_EQ(property("foe", "stats.lives"), PropertyValue(std::int64_t{2}));
    EXPECT_EQ(property("foe", "stats.speed"), PropertyValue(4.0));
    EXPECT_THAT(body("foe").metadata.tags, testing::ElementsAre("Foe"));
    EXPECT_EQ(body("foe").position, (Vec2{2, 1.5}));
    EXPECT_EQ(body("foe").images.at(0).file, "parts/foe.png");
}

TEST_F(MapReading, PropertiesKeepTheirTypesInOldAndNewFiles) {
    import(mapXml(9, 9, objectLayerXml("a", R"(<object id="1" name="switch"><properties>
        <property name="opens" type="object" value="2"/><property name="lost" type="object" value="77"/>
        <property name="glow" type="color" value="#80ff0000"/><property name="old" value="true"/>
        <property name="lines">a
b</property><property name="loot" type="list"><item type="int" value="3"/><item value="key"/></property>
        </properties></object><object id="2" name="door"/>)")));
    EXPECT_EQ(property("switch", "opens"), PropertyValue(BodyLink{"door"}));
    EXPECT_EQ(property("switch", "lost"), PropertyValue(std::int64_t{77}));
    EXPECT_EQ(property("switch", "glow"), PropertyValue(Color{255, 0, 0, 128}));
    EXPECT_EQ(property("switch", "old"), PropertyValue(std::string("true")));
    EXPECT_EQ(property("switch", "lines"), PropertyValue(std::string("a\nb")));
    EXPECT_EQ(property("switch", "loot"), PropertyValue(PropertyList{std::int64_t{3}, std::string("key")}));

    import(jsonWith(R"("type": "objectgroup", "objects": [{"name": "box", "width": 16, "height": 16,
        "properties": {"friction": 1, "bodyType": "dynamic"}, "propertytypes": {"friction": "float"}}])"));
    EXPECT_EQ(property("box", "friction"), PropertyValue(1.0));
    EXPECT_EQ(body("box").type, BodyType::Dynamic);
}

TEST_F(MapReading, ATileStandsOnItsCellAndItsOffsetIsNeverFlipped) {
    const tiled::Map map =
        read(mapXml(1, 1, "<tileset firstgid='9' tilewidth='16' tileheight='48'><tileoffset x='2' y='1'/></tileset>"));
    const auto topLeftOf = [&map](std::uint32_t flips) {
        return tiled::placeInCell(tiled::tileOf(map.tilesets, 9 | flips << 28U), {16, 16})({});
    };
    EXPECT_EQ(topLeftOf(0b0000), (Vec2{2, -31}));
    EXPECT_EQ(topLeftOf(0b0001), (Vec2{2, -31}));
    EXPECT_EQ(topLeftOf(0b1000), (Vec2{18, -31}));
    EXPECT_EQ(topLeftOf(0b0100), (Vec2{2, 17}));
    EXPECT_EQ(topLeftOf(0b0010), (Vec2{2, 1}));
    EXPECT_EQ(topLeftOf(0b1010), (Vec2{50, 1}));
}

TEST_F(MapReading, AsAPictureItTellsItsSizeAndWhatItLacks) {
    const auto file = folder.write("map.tmx", mapXml(3, 2, tileLayerXml("a", {"#..", "..."})));
    EXPECT_EQ(factsOfPicture(file).pixels, (Vec2{48, 32}));
    EXPECT_THAT(factsOfPicture(file).fault.value_or(""), HasSubstr("'tiles.png'"));

    const auto faultWithTile = [this](int gid) {
        const auto sheet = [](const tiled::Picture& /*picture*/) { return PictureFacts{{64, 32}}; };
        const std::string layer =
            concat("<layer name='a' width='1' height='1'><data encoding='csv'>", gid, "</data></layer>");
        return tiled::factsOf(read(mapXml(1, 1, layer)), sheet).fault.value_or("");
    };
    EXPECT_EQ(faultWithTile(8), "");
    EXPECT_THAT(faultWithTile(9), HasSubstr("the cell 0, 0 in the layer 'a' is not in its tileset"));
}

TEST(OtherTools, TheirFilesAreRefusedByNameWithWhatToDo) {
    for (const auto& [text, name] : std::vector<std::pair<std::string, std::string>>{
             {R"({"__header__": {"fileType": "LDtk Project JSON"}, "levels": []})", "LDtk"},
             {R"({"jsonVersion": "0.6", "defs": {}, "levels": []})", "LDtk"},
             {"<?xml version='1.0'?>\n<!-- created with http://www.physicseditor.de -->\n<bodydef/>", "PhysicsEditor"},
             {"<data><struct><key>fileFormatVersion</key><key>bodies</key></struct></data>", "PhysicsEditor"},
             {R"({"rigidBodies": [{"name": "a", "imagePath": "a.png"}], "dynamicObjects": []})", "Physics Body Editor"},
             {"const g: b2Vec2 = new b2Vec2(0, -10);\nthis.m_world.SetGravity(g);\n", "JavaScript"},
             {tilesetXml(), "tileset of Tiled"},
         }) {
        EXPECT_THAT([&bytes = text] { exchange::importScene(bytes); },
                    testing::ThrowsMessage<exchange::ImportError>(HasSubstr(name)));
    }
}

}  // namespace
}  // namespace b2scene::test
