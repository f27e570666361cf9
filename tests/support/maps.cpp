#include "tests/support/maps.h"

#include <map>

namespace b2scene::test {

std::string tilesetXml() {
    return R"(<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="4">
<image source="tiles.png" width="64" height="32"/>
<tile id="0"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile>
<tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
<tile id="2"><properties><property name="one_way" type="bool" value="true"/></properties>
 <objectgroup><object x="0" y="0" width="16" height="8"/></objectgroup></tile>
<tile id="3" type="water"><properties><property name="isSensor" type="bool" value="true"/></properties>
 <objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile>
<tile id="5"><objectgroup><object x="0.18" y="0.09" width="15.7" height="16.1"/></objectgroup></tile>
<tile id="6"><objectgroup><object x="-16" y="0" width="48" height="16"/></objectgroup></tile>
</tileset>
)";
}

std::string tileLayerXml(const std::string& name, const Names& rows, int id) {
    const std::map<char, std::string> gids{{'.', "0"},           {'#', "1"}, {'/', "2"},
                                           {'\\', "2147483650"}, {'=', "3"}, {'~', "4"},
                                           {'o', "5"},           {'s', "6"}, {'W', "7"}};
    Names cells;
    for (const std::string& row : rows) {
        for (const char cell : row) cells.push_back(gids.at(cell));
    }
    return concat("<layer id='", id, "' name='", name, "' width='", rows.front().size(), "' height='", rows.size(),
                  "'><data encoding='csv'>", join(cells, ","), "</data></layer>\n");
}

std::string objectLayerXml(const std::string& name, const std::string& objects, int id) {
    return concat("<objectgroup id='", id, "' name='", name, "'>\n", objects, "\n</objectgroup>\n");
}

std::string mapXml(int width, int height, const std::string& layers, const std::string& attributes) {
    return concat("<?xml version='1.0' encoding='UTF-8'?>\n<map version='1.8' orientation='orthogonal' width='", width,
                  "' height='", height, "' tilewidth='16' tileheight='16' ", attributes, ">\n", tilesetXml(), layers,
                  "</map>\n");
}

}  // namespace b2scene::test
