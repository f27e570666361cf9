// Splitting a long outline, against one of the same kind with a tenth of the points.
#include <random>

#include "model/geometry/convex_pieces.h"
#include "tests/bench/bench.h"

namespace b2scene::bench {
namespace {

/// `radiusAt` gives shares of a radius at which neighbours are about 6 cm apart.
Points aroundTheOrigin(int count, const std::function<double(int)>& radiusAt) {
    Points points;
    for (int i = 0; i < count; ++i) points.push_back(direction(360.0 * i / count) * (radiusAt(i) * count / 100));
    return points;
}

/// As a traced picture is: rough by about the gap between its points.
Points roughCircle(int count) {
    std::minstd_rand random;
    return aroundTheOrigin(count, [&](int /*i*/) { return 1 + static_cast<double>(random() % 1000) / 100 / count; });
}

/// Its long, slanting edges all have bounds that overlap.
Points star(int count) {
    return aroundTheOrigin(count, [](int i) { return i % 2 == 0 ? 1 : 0.4; });
}

/// A star with spikes of every length.
Points burst(int count) {
    std::minstd_rand random;
    return aroundTheOrigin(count, [&](int /*i*/) { return 0.2 + static_cast<double>(random() % 1000) / 1250; });
}

/// A band of 50 points to the turn.
Points spiral(int count) {
    Points points(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < points.size() / 2; ++i) {
        const double turns = static_cast<double>(i) / 50;
        points[i] = direction(360 * turns) * (2.5 + turns);
        points[points.size() - 1 - i] = direction(360 * turns) * (2 + turns);
    }
    return points;
}

/// Long teeth on a back that is a single edge.
Points comb(int count) {
    Points points;
    for (int tooth = 0; tooth < count / 4; ++tooth) {
        const double x = tooth * 0.2;
        points.insert(points.end(), {{x, 0}, {x, 5}, {x + 0.1, 5}, {x + 0.1, 0}});
    }
    points.front().y = points.back().y = -1;
    return points;
}

/// A star that crosses itself only among its last points.
Points tangledStar(int count) {
    Points points = star(count);
    std::swap(points[points.size() - 2], points[points.size() - 4]);
    return points;
}

enum class Verdict { Splits, Crosses };

Trial splitting(const Points& outline, Verdict expected) {
    const ConvexPieces split = splitOutline(outline);
    if (expected == Verdict::Crosses) {
        require(split.crossing.has_value(), "the outline crosses itself");
    } else {
        double share = 0;
        for (const Points& piece : split.pieces) share += std::abs(signedArea(piece) / signedArea(outline));
        require(std::abs(share - 1) < 1e-3, "the pieces cover the outline");
    }
    return [outline] { return timeOf([&outline] { splitOutline(outline); }); };
}

Benchmark outlineOfKind(const std::string& kind, Points (*outlineOf)(int), Verdict expected = Verdict::Splits) {
    const auto run = [=](Bench& bench) {
        const Comparison costs = bench.compare(15, splitting(outlineOf(bench.count(5000)), expected),
                                               splitting(outlineOf(bench.count(500)), expected));
        bench.reportTime(concat("split an outline of 5,000 points, against 500: ", kind), costs, 20);
    };
    return {"split/" + kind, run};
}

}  // namespace

Benchmarks outlineBenchmarks() {
    return {outlineOfKind("rough", roughCircle), outlineOfKind("star", star),
            outlineOfKind("burst", burst),       outlineOfKind("spiral", spiral),
            outlineOfKind("comb", comb),         outlineOfKind("tangled", tangledStar, Verdict::Crosses)};
}

}  // namespace b2scene::bench
