#include "tests/bench/generated_maps.h"

#include <QImage>
#include <cmath>

#include "model/base/files.h"
#include "model/base/text.h"

namespace b2scene::bench {
namespace {

bool isRock(int x, int y) {
    if (x == kColumnsInView || y == kRowsInView) return true;  // so the caves in view are the same in every map
    return std::sin(x * 0.31 + 2 * std::sin(y * 0.11)) + std::sin(y * 0.47 + 2 * std::sin(x * 0.07)) > -0.2;
}

int groundTileAt(int x, int y) {
    if (isRock(x, y)) return 1;
    return isRock(x, y + 1) && isRock(x + 1, y) ? 2 : 0;
}

}  // namespace

std::filesystem::path writeMap(const std::filesystem::path& folder, int width, int height) {
    QImage sheet(48, 16, QImage::Format_ARGB32);
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x)
            sheet.setPixelColor(x, y, QColor::fromHsv(x / 16 * 100, 120, 120 + (x ^ y) % 4 * 30));
    }
    sheet.save(QString::fromStdString((folder / "tiles.png").string()));

    std::string text = concat("<map orientation='orthogonal' tilewidth='16' tileheight='16' width='", width,
                              "' height='", height, R"('>
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>
<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>
<tile id="1"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile></tileset>)");
    for (const bool isSky : {true, false}) {
        text += concat("<layer name='", isSky ? "Sky" : "Ground", "' width='", width, "' height='", height,
                       "'><data encoding='csv'>");
        for (int cell = 0; cell < width * height; ++cell)
            text += concat(cell > 0 ? "," : "", isSky ? 3 : groundTileAt(cell % width, cell / width));
        text += "</data></layer>";
    }
    std::filesystem::path file = folder / concat("map-", width, "x", height, ".tmx");
    writeFile(file, text + "</map>");
    return file;
}

}  // namespace b2scene::bench
