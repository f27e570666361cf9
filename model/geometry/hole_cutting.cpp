#include "model/geometry/hole_cutting.h"

#include <algorithm>
#include <numeric>

#include "model/geometry/bounds_tree.h"
#include "model/geometry/outline.h"

namespace b2scene {
namespace {

/// A solid's outline, and then those of its holes.
using HoledShape = std::vector<Points>;

/// A hole belongs to the smallest outline around it. It is dropped if that is no solid.
std::vector<HoledShape> groupHoles(const std::vector<Points>& outlines) {
    std::vector<double> areas;
    std::vector<HoledShape> shapes(outlines.size());
    BoundsTree tree;
    for (std::size_t index = 0; index < outlines.size(); ++index) {
        areas.push_back(signedArea(outlines[index]));
        if (areas.back() > 0) shapes[index] = {outlines[index]};
        tree.place(index, Bounds::of(outlines[index]));
    }
    for (std::size_t hole = 0; hole < outlines.size(); ++hole) {
        if (areas[hole] > 0) continue;
        const Vec2 point = outlines[hole].front();
        std::optional<std::size_t> around;
        tree.query(Bounds::around(point), [&](std::size_t other) {
            const bool smaller = !around || std::abs(areas[other]) < std::abs(areas[*around]);
            if (other != hole && smaller && encloses(outlines[other], point)) around = other;
            return true;
        });
        if (around && areas[*around] > 0) shapes[*around].push_back(outlines[hole]);
    }
    std::erase_if(shapes, [](const HoledShape& shape) { return shape.empty(); });
    return shapes;
}

/// The x of an upright line through the middle one of the holes, and through no point.
double placeToCut(const HoledShape& shape) {
    std::vector<Bounds> holes;
    for (const Points& hole : std::span(shape).subspan(1)) holes.push_back(Bounds::of(hole));
    std::ranges::sort(holes, {}, [](const Bounds& hole) { return hole.center().x; });
    const Bounds& hole = holes[holes.size() / 2];
    // Far from the corners of pixels if it can be, so that it cuts off no slivers.
    const double roomy = std::floor(hole.center().x) + 0.375;
    return hole.lower.x < roomy && roomy < hole.upper.x ? roomy : hole.lower.x + 0.125;
}

/// A part of an outline on one side of the cut, from one crossing of it to the next.
struct CutStretch {
    Points points;
    std::size_t next = 0;  // the stretch that starts where this one ends
};

/// False if the outline lies on one side.
bool addCutStretches(const Points& outline, double x, std::vector<CutStretch>& stretches) {
    const std::size_t first = stretches.size();
    Points beforeFirst;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 from = outline[index];
        const Vec2 to = outline[(index + 1) % outline.size()];
        Points& current = stretches.size() == first ? beforeFirst : stretches.back().points;
        current.push_back(from);
        if ((from.x < x) == (to.x < x)) continue;
        const Vec2 crossing{x, from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)};
        current.push_back(crossing);
        stretches.push_back({{crossing}, stretches.size() + 1});
    }
    if (stretches.size() == first) return false;
    std::ranges::copy(beforeFirst, std::back_inserter(stretches.back().points));
    stretches.back().next = first;
    return true;
}

std::vector<Points> cutUpright(const HoledShape& shape, double x) {
    std::vector<Points> outlines;
    std::vector<CutStretch> stretches;
    for (const Points& outline : shape) {
        if (!addCutStretches(outline, x, stretches)) outlines.push_back(outline);
    }
    // Along the cut, the solid lies between the first two crossings, between the next two, and so on.
    std::vector<std::size_t> along(stretches.size());
    std::iota(along.begin(), along.end(), 0);
    std::ranges::sort(along, {}, [&stretches](std::size_t index) { return stretches[index].points.front().y; });
    std::vector<std::size_t> across(stretches.size());
    for (std::size_t place = 0; place < along.size(); ++place) across[along[place]] = along[place ^ 1U];

    for (std::size_t start = 0; start < stretches.size(); ++start) {
        Points piece;
        for (std::size_t at = start; !stretches[at].points.empty(); at = across[stretches[at].next]) {
            std::ranges::copy(stretches[at].points, std::back_inserter(piece));
            stretches[at].points.clear();
        }
        if (!piece.empty()) outlines.push_back(std::move(piece));
    }
    return outlines;
}

}  // namespace

std::vector<Points> cutThroughHoles(const std::vector<Points>& outlines, const Progress& progress) {
    std::vector<Points> pieces;
    std::vector<HoledShape> shapes = groupHoles(outlines);
    for (std::size_t done = 0; done < shapes.size(); ++done) {
        progress.report(done, shapes.size());
        HoledShape shape = std::move(shapes[done]);
        if (shape.size() == 1) {
            pieces.push_back(std::move(shape.front()));
        } else {
            std::ranges::move(groupHoles(cutUpright(shape, placeToCut(shape))), std::back_inserter(shapes));
        }
    }
    return pieces;
}

}  // namespace b2scene
