#include "render/map_painter.h"

#include <unordered_map>

#include "model/assets/tiled/limits.h"
#include "model/assets/tiled/tiles.h"

namespace b2scene::render {
namespace {

using tiled::Cell;
using tiled::CellGrid;

constexpr double kSmallestTile = 4;  // device pixels; below that, a tile is drawn as its mean colour

/// How far a tile can reach beyond its cell, in pixels.
double reachOfTiles(const tiled::Map& map) {
    double reach = 0;
    for (const auto& [first, tileset] : map.tilesets) {
        const Vec2 size = tileset->tileSize;  // of a collection, that of its largest
        reach = std::max(reach,
                         std::max(size.x, size.y) - std::min(map.cellSize.x, map.cellSize.y) + length(tileset->offset));
    }
    return reach;
}

class LayerPainter {
public:
    /// `place` leads from the layer's pixels to the world.
    LayerPainter(const Brush& brush, MapArt& art, const tiled::MapLayer& layer, const Affine& place, Pictures& pictures)
        : brush_{brush.canvas, brush.atlas, brush.tint * layer.tint, brush.smooth},
          art_(art),
          map_(art.map),
          layer_(layer),
          place_(place),
          pictures_(pictures) {}

    void paint() {
        switch (layer_.kind) {
            case tiled::LayerKind::Tiles: return paintTiles();
            case tiled::LayerKind::Objects: return paintObjects();
            case tiled::LayerKind::Image: return paintPicture();
            case tiled::LayerKind::Background: return paintBackground();
        }
    }

private:
    Brush::Stamp stampOf(const Brush& brush, const tiled::TileUse& tile, const Affine& place) const {
        const auto art = tiled::artOf(tile);
        if (!art) return {};
        const QImage& picture = pictures_.pictureOf(art->picture);
        if (picture.isNull()) return {};
        // The file may be of another size than its tileset says.
        const Vec2 pixels = art->part ? art->part->size() : Vec2{1.0 * picture.width(), 1.0 * picture.height()};
        const Affine fitted = Affine::stretch(pixels).inverse().then(Affine::stretch(tiled::pixelsOf(tile)));
        return brush.stampOf(picture, art->part, fitted.then(place));
    }

    tiled::CellRange cellsInView() const {
        const Bounds cells = view_.grown(reachOfTiles(map_)).mapped(Affine::stretch(map_.cellSize).inverse());
        const auto cellAt = [](Vec2 point) {
            const auto floor = [](double value) {
                return static_cast<int>(
                    std::clamp(std::floor(value), -2.0 * tiled::kFarthestCell, 2.0 * tiled::kFarthestCell));
            };
            return Cell{floor(point.y), floor(point.x)};
        };
        return {cellAt(cells.lower), cellAt(cells.upper)};
    }

    Vec2 cornerOf(Cell cell) const { return {cell.x * map_.cellSize.x, cell.y * map_.cellSize.y}; }

    void paintTiles() {
        if (!std::isfinite(length(view_.size()))) return;
        const tiled::CellRange range = cellsInView();
        const double shown =
            std::sqrt(place_.areaFactor() * map_.cellSize.x * map_.cellSize.y) * brush_.canvas.deviceScale();
        if (shown < kSmallestTile) return paintFromAfar(range);

        std::vector<std::pair<Cell, std::uint32_t>> cells;
        layer_.cells.forEachBlockIn(range, [&](Cell place, const CellGrid::Block& block) {
            CellGrid::forEachInBlock(place, block, [&](Cell cell, std::uint32_t gid) {
                if (range.contains(cell)) cells.emplace_back(cell, gid);
            });
        });
        std::ranges::sort(cells, {}, [this](const auto& entry) {
            return Cell{map_.drawsUpward ? -entry.first.y : entry.first.y,
                        map_.drawsLeftward ? -entry.first.x : entry.first.x};
        });
        std::unordered_map<std::uint32_t, Brush::Stamp> stamps;
        for (const auto& [cell, gid] : cells) {
            const auto [known, isNew] = stamps.try_emplace(gid);
            if (isNew) {
                const tiled::TileUse tile = tiled::tileOf(map_.tilesets, gid);
                known->second = stampOf(brush_, tile, tiled::placeInCell(tile, map_.cellSize).then(place_));
            }
            brush_.press(known->second, place_.ofVector(cornerOf(cell)));
        }
    }

    QColor meanColorOf(std::uint32_t gid) {
        const auto [known, isNew] = art_.meanColors.try_emplace(gid & tiled::kGidNumberBits, Qt::transparent);
        const auto art = isNew ? tiled::artOf(tiled::tileOf(map_.tilesets, gid)) : std::nullopt;
        if (!art) return known->second;
        const QImage& whole = pictures_.pictureOf(art->picture);
        const QRect part = art->part
                               ? QRect(art->part->x, art->part->y, art->part->width, art->part->height) & whole.rect()
                               : whole.rect();
        if (!part.isEmpty())
            known->second =
                whole.copy(part).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
        return known->second;
    }

    void paintFromAfar(tiled::CellRange range) {
        layer_.cells.forEachBlockIn(range, [&](Cell place, const CellGrid::Block& block) {
            const Cell first{place.y * CellGrid::kBlockSide, place.x * CellGrid::kBlockSide};
            QImage& overview = art_.overviews[&block];
            if (overview.isNull()) {
                overview = QImage(CellGrid::kBlockSide, CellGrid::kBlockSide, QImage::Format_RGBA8888_Premultiplied);
                overview.fill(Qt::transparent);
                CellGrid::forEachInBlock(place, block, [&](Cell cell, std::uint32_t gid) {
                    overview.setPixelColor(cell.x - first.x, cell.y - first.y, meanColorOf(gid));
                });
            }
            brush_.press(
                brush_.stampOf(overview, std::nullopt,
                               Affine::stretch(map_.cellSize).then(Affine::shift(cornerOf(first))).then(place_)));
        });
    }

    void paintObjects() {
        for (const tiled::Object& object : layer_.objects) {
            if (object.form != tiled::Form::Tile || !object.visible) continue;
            if (!view_.overlaps(
                    Bounds::around(object.position, 2 * length(object.size) + length(object.tile.tileset->offset))))
                continue;
            const Brush brush{brush_.canvas, brush_.atlas, brush_.tint.withOpacity(object.opacity), brush_.smooth};
            brush.press(
                stampOf(brush, object.tile, tiled::placeInObject(object).then(tiled::frameOf(object)).then(place_)));
        }
    }

    void paintPicture() {
        if (!layer_.picture) return;
        const QImage& picture = pictures_.pictureOf(*layer_.picture);
        if (picture.isNull()) return;
        const Bounds extent = map_.extent.mapped(Affine::shift(-layer_.offset));
        Bounds area{{}, {1.0 * picture.width(), 1.0 * picture.height()}};
        if (layer_.repeatsX) std::tie(area.lower.x, area.upper.x) = std::pair(extent.lower.x, extent.upper.x);
        if (layer_.repeatsY) std::tie(area.lower.y, area.upper.y) = std::pair(extent.lower.y, extent.upper.y);
        brush_.repeat(picture, std::nullopt, place_, area);
    }

    void paintBackground() {
        if (art_.background.isNull()) {
            art_.background = QImage(1, 1, QImage::Format_RGBA8888_Premultiplied);
            art_.background.fill(toQColor(layer_.color));
        }
        brush_.press(
            brush_.stampOf(art_.background, std::nullopt,
                           Affine::stretch(map_.extent.size()).then(Affine::shift(map_.extent.lower)).then(place_)));
    }

    Brush brush_;
    MapArt& art_;
    const tiled::Map& map_;
    const tiled::MapLayer& layer_;
    Affine place_;
    Pictures& pictures_;
    Bounds view_ = brush_.canvas.camera().visible().mapped(place_.inverse());
};

}  // namespace

void paintMap(const Brush& brush, MapArt& art, const std::string& layer, const Affine& place, Pictures& pictures) {
    for (const tiled::MapLayer& one : art.map.layers) {
        if (!one.visible || (!layer.empty() && one.name != layer)) continue;
        LayerPainter(brush, art, one, Affine::shift(one.offset - art.map.extent.lower).then(place), pictures).paint();
    }
}

}  // namespace b2scene::render
