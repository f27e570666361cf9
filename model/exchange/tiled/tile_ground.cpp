#include "model/exchange/tiled/tile_ground.h"

#include <polyclipping/clipper.hpp>

#include "model/exchange/tiled/loop_tracing.h"
#include "model/geometry/outline.h"

namespace b2scene::tiled {
namespace {

namespace clipper = ClipperLib;

/// In pixels. A shape that is drawn by hand misses the border of its tile by up to this, which would leave a seam.
constexpr double kSlipOfHand = 0.3;

clipper::IntPoint inUnits(Vec2 pixels) {
    return {std::llround(pixels.x * GridPoint::kUnitsPerPixel), std::llround(pixels.y * GridPoint::kUnitsPerPixel)};
}

GridPoint onGrid(clipper::IntPoint point) {
    return {point.Y, point.X};
}

clipper::Path pathOf(std::span<const Vec2> pixels) {
    clipper::Path path(pixels.size());
    std::ranges::transform(pixels, path.begin(), inUnits);
    return path;
}

Points pointsOf(const clipper::Path& path) {
    Points points(path.size());
    std::ranges::transform(path, points.begin(), [](clipper::IntPoint point) { return onGrid(point).inPixels(); });
    return points;
}

/// A point near a cell's border goes onto it, and there to a whole pixel if that is near too.
Vec2 snappedToBorder(Vec2 point, Vec2 cellSize) {
    const auto isNear = [](double value, double step) { return std::abs(std::remainder(value, step)) <= kSlipOfHand; };
    const auto snapped = [&isNear](double value) { return isNear(value, 1) ? std::round(value) : value; };
    return isNear(point.x, cellSize.x) || isNear(point.y, cellSize.y) ? Vec2{snapped(point.x), snapped(point.y)}
                                                                      : point;
}

clipper::Paths cutOut(const clipper::Paths& paths, const Bounds& window) {
    clipper::Clipper cutter;
    cutter.AddPaths(paths, clipper::ptSubject, true);
    cutter.AddPath(pathOf(window.corners()), clipper::ptClip, true);
    clipper::Paths inside;
    cutter.Execute(clipper::ctIntersection, inside, clipper::pftPositive, clipper::pftNonZero);
    return inside;
}

/// Also closes the gaps between shapes that nearly touch.
clipper::Paths fused(clipper::Paths paths) {
    constexpr double kMiterLimit = 100;
    if (paths.size() < 2) return paths;
    for (const double pixels : {kSlipOfHand / 2, -kSlipOfHand / 2}) {
        clipper::ClipperOffset offset(kMiterLimit);
        offset.AddPaths(paths, clipper::jtMiter, clipper::etClosedPolygon);
        offset.Execute(paths, std::round(pixels * GridPoint::kUnitsPerPixel));
    }
    return paths;
}

/// Stretches of a border, each from its lower end, in order.
using Spans = std::vector<std::pair<std::int64_t, std::int64_t>>;

Spans spansWithout(const Spans& spans, const Spans& covered) {
    Spans left;
    for (auto [from, to] : spans) {
        for (const auto& [start, end] : covered) {
            if (end <= from || to <= start) continue;
            if (from < start) left.emplace_back(from, start);
            from = end;
        }
        if (from < to) left.emplace_back(from, to);
    }
    return left;
}

struct CellBorder {
    Cell step;  // to the cell beyond it
    bool runsAlongX;
    bool isFar;   // it lies at the cell's size, not at 0
    bool runsUp;  // an edge on it with the solid on its left
};

/// Each is opposite to the one two further on.
constexpr std::array<CellBorder, 4> kCellBorders{{{{-1, 0}, true, false, true},
                                                  {{0, 1}, false, true, true},
                                                  {{1, 0}, true, true, false},
                                                  {{0, -1}, false, false, false}}};

GridPoint pointOn(const CellBorder& border, GridPoint cellSize, std::int64_t along) {
    const GridPoint corner = border.isFar ? cellSize : GridPoint{};
    return border.runsAlongX ? GridPoint{corner.y, along} : GridPoint{along, corner.x};
}

void splitIntoPolygons(const clipper::Paths& paths, std::vector<Points>& polygons) {
    clipper::Clipper nester;
    nester.StrictlySimple(true);
    nester.AddPaths(paths, clipper::ptSubject, true);
    clipper::PolyTree tree;
    nester.Execute(clipper::ctUnion, tree, clipper::pftPositive);
    for (const clipper::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (node->IsHole()) continue;
        Points outline = pointsOf(node->Contour);
        const Bounds bounds = Bounds::of(outline);
        if ((node->Childs.empty() && outline.size() <= kMostPolygonPoints) || bounds.size().x < 1) {
            polygons.push_back(std::move(outline));
            continue;
        }
        clipper::Paths whole{node->Contour};
        std::vector<double> cuts;  // through the middle one of its holes
        for (const clipper::PolyNode* hole : node->Childs) {
            whole.push_back(hole->Contour);
            if (const Bounds gap = Bounds::of(pointsOf(hole->Contour)); gap.size().x > kSlipOfHand)
                cuts.push_back(gap.center().x);
        }
        std::ranges::sort(cuts);
        const double cut = cuts.empty() ? bounds.center().x : cuts[cuts.size() / 2];
        splitIntoPolygons(cutOut(whole, {bounds.lower, {cut, bounds.upper.y}}), polygons);
        splitIntoPolygons(cutOut(whole, {{cut, bounds.lower.y}, bounds.upper}), polygons);
    }
}

/// The closed ones, as seen from `corner`.
clipper::Paths solidsFrom(Vec2 corner, const std::vector<Contour>& shapes) {
    clipper::Paths paths;
    for (Contour shape : shapes) {
        for (Vec2& point : shape.points) point = point - corner;
        if (shape.closed) paths.push_back(pathOf(shape.points));
    }
    return paths;
}

}  // namespace

struct TileGround::State {
    /// What is solid of one cell.
    struct Patch {
        clipper::Paths paths;
        std::vector<GridEdge> inner;
        std::array<Spans, 4> borders;

        void add(GridEdge edge, GridPoint gridSize) {
            for (std::size_t side = 0; side < borders.size(); ++side) {
                const CellBorder& border = kCellBorders[side];
                const std::int64_t from = border.runsAlongX ? edge.from.x : edge.from.y;
                const std::int64_t to = border.runsAlongX ? edge.to.x : edge.to.y;
                const bool liesOnIt = GridEdge{pointOn(border, gridSize, from), pointOn(border, gridSize, to)} == edge;
                if (!liesOnIt || (from < to) != border.runsUp) continue;
                const Spans::value_type span = std::minmax(from, to);
                borders[side].insert(std::ranges::upper_bound(borders[side], span), span);
                return;
            }
            inner.push_back(edge);
        }
    };

    struct TileStamp {
        std::vector<std::pair<Cell, std::uint32_t>> patches;  // by the way from the tile's own cell
        std::vector<GridEdge> lines;
    };

    State(Vec2 size, GroundQuotas& shared) : cellSize(size), quotas(shared) {}

    Vec2 cellSize;
    GroundQuotas& quotas;
    GridPoint unitsOfCell = onGrid(inUnits(cellSize));
    std::vector<Patch> patches{Patch()};
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> unions;
    std::vector<TileStamp> stamps;
    CellGrid cells;  // each an index of a patch
    CellGrid::Cursor cursor{cells};
    std::vector<GridEdge> lines;

    GridPoint cornerOf(Cell cell) const { return {cell.y * unitsOfCell.y, cell.x * unitsOfCell.x}; }

    std::uint32_t addPatch(const clipper::Paths& paths) {
        for (const clipper::Path& path : paths) quotas.points.add(path.size(), 0);
        Patch patch{cutOut(fused(paths), {{}, cellSize})};
        if (patch.paths.empty()) return 0;
        for (const clipper::Path& path : patch.paths) {
            for (std::size_t index = 0; index < path.size(); ++index)
                patch.add({onGrid(path[index]), onGrid(path[(index + 1) % path.size()])}, unitsOfCell);
        }
        patches.push_back(std::move(patch));
        return static_cast<std::uint32_t>(patches.size() - 1);
    }

    std::uint32_t unionOf(std::uint32_t first, std::uint32_t second) {
        if (first == 0 || first == second) return second;
        const auto [known, isNew] = unions.try_emplace(std::minmax(first, second));
        if (!isNew) return known->second;
        clipper::Paths both = patches[first].paths;
        both.insert(both.end(), patches[second].paths.begin(), patches[second].paths.end());
        return known->second = addPatch(both);
    }

    /// `beyond` gives the patch of a neighbouring cell.
    template <class Beyond>
    void addEdgesOf(Cell cell, const Patch& patch, Beyond beyond, std::vector<GridEdge>& edges) const {
        const GridPoint corner = cornerOf(cell);
        const std::size_t before = edges.size();
        for (const GridEdge& edge : patch.inner) edges.push_back({corner + edge.from, corner + edge.to});
        for (std::size_t side = 0; side < kCellBorders.size(); ++side) {
            if (patch.borders[side].empty()) continue;
            const CellBorder& border = kCellBorders[side];
            const Patch& neighbour = patches[beyond(Cell{cell.y + border.step.y, cell.x + border.step.x})];
            for (auto [from, to] : spansWithout(patch.borders[side], neighbour.borders[(side + 2) % 4])) {
                if (!border.runsUp) std::swap(from, to);
                edges.push_back(
                    {corner + pointOn(border, unitsOfCell, from), corner + pointOn(border, unitsOfCell, to)});
            }
        }
        quotas.edges.add(edges.size() - before, 0);
    }
};

TileGround::TileGround(Vec2 cellSize, GroundQuotas& quotas) : state_(std::make_unique<State>(cellSize, quotas)) {}
TileGround::TileGround(TileGround&& other) noexcept = default;
TileGround::~TileGround() = default;

TileGround::Stamp TileGround::define(std::vector<Contour> shapes) {
    const Vec2 size = state_->cellSize;
    State::TileStamp stamp;
    Bounds reach;  // in cells
    for (Contour& shape : shapes) {
        const Bounds bounds = Bounds::of(shape.points);
        if (std::max(length(bounds.lower), length(bounds.upper)) > kFarthestPixel)
            throw SourceError(ProblemCode::OverLimit, 0, "The shape of a tile lies too far from it.");
        for (Vec2& point : shape.points) point = snappedToBorder(point, size);
        if (shape.closed && signedArea(shape.points) < 0) std::ranges::reverse(shape.points);
        if (shape.closed) reach.include(Bounds::of(shape.points).mapped(Affine::stretch(size).inverse()));
        for (std::size_t index = 1; !shape.closed && index < shape.points.size(); ++index)
            stamp.lines.push_back({onGrid(inUnits(shape.points[index - 1])), onGrid(inUnits(shape.points[index]))});
    }
    if (reach.empty()) reach = {{}, {}};
    const Cell first{static_cast<int>(std::floor(reach.lower.y)), static_cast<int>(std::floor(reach.lower.x))};
    const Cell end{static_cast<int>(std::ceil(reach.upper.y)), static_cast<int>(std::ceil(reach.upper.x))};
    Quota(kMostCellsOfTile, "cells that the shapes of one tile reach into")
        .add(static_cast<std::size_t>(end.y - first.y) * static_cast<std::size_t>(end.x - first.x), 0);
    for (Cell cell = first; cell.y < end.y; ++cell.y) {
        for (cell.x = first.x; cell.x < end.x; ++cell.x) {
            const std::uint32_t patch = state_->addPatch(solidsFrom(state_->cornerOf(cell).inPixels(), shapes));
            if (patch != 0) stamp.patches.emplace_back(cell, patch);
        }
    }
    state_->stamps.push_back(std::move(stamp));
    return Stamp{state_->stamps.size() - 1};
}

void TileGround::place(Stamp stamp, Cell cell) {
    const auto& [patches, lines] = state_->stamps[static_cast<std::size_t>(stamp)];
    const std::size_t blocks = state_->cells.blocks().size();
    for (const auto& [way, patch] : patches) {
        std::uint32_t& held = state_->cursor[{cell.y + way.y, cell.x + way.x}];
        held = state_->unionOf(held, patch);
    }
    state_->quotas.cells.add(
        std::max(patches.size(), (state_->cells.blocks().size() - blocks) * CellGrid::kBlockSide * 4), 0);
    state_->quotas.edges.add(lines.size(), 0);
    for (const GridEdge& line : lines)
        state_->lines.push_back({state_->cornerOf(cell) + line.from, state_->cornerOf(cell) + line.to});
}

std::vector<Points> TileGround::loops() const {
    std::vector<GridEdge> edges;
    for (const auto& entry : state_->cells.blocks()) {
        const auto beyond = [&](Cell cell) {
            return CellGrid::blockOf(cell) == entry.first ? entry.second[CellGrid::placeInBlock(cell)]
                                                          : state_->cells.at(cell);
        };
        CellGrid::forEachInBlock(entry.first, entry.second, [&](Cell cell, std::uint32_t patch) {
            state_->addEdgesOf(cell, state_->patches[patch], beyond, edges);
        });
    }
    return traceLoops(std::move(edges));
}

std::vector<Points> TileGround::polygons(const Progress& progress) const {
    constexpr std::size_t kMostPointsAtOnce = 4'000;  // Clipper's time grows faster than they do
    const std::vector<Points> whole = loops();
    std::size_t points = 0;
    for (const Points& loop : whole) points += loop.size();
    if (points <= kMostPointsAtOnce) return polygonsOf(whole);

    std::vector<Points> polygons;
    progress.forEach(state_->cells.blocks(), [&](const auto& entry) {
        const auto beyond = [&entry](Cell cell) {
            return CellGrid::blockOf(cell) == entry.first ? entry.second[CellGrid::placeInBlock(cell)] : 0;
        };
        std::vector<GridEdge> edges;
        CellGrid::forEachInBlock(entry.first, entry.second, [&](Cell cell, std::uint32_t patch) {
            state_->addEdgesOf(cell, state_->patches[patch], beyond, edges);
        });
        std::ranges::move(polygonsOf(traceLoops(std::move(edges))), std::back_inserter(polygons));
    });
    return polygons;
}

std::vector<Points> TileGround::lines() const {
    return traceLines(state_->lines);
}

std::vector<Points> polygonsOf(const std::vector<Points>& loops) {
    clipper::Paths paths;
    for (const Points& loop : loops) paths.push_back(pathOf(loop));
    std::vector<Points> polygons;
    splitIntoPolygons(paths, polygons);
    return polygons;
}

}  // namespace b2scene::tiled
