#include "model/pointing/ground.h"

#include "model/geometry/outline.h"
#include "model/geometry/shape_geometry.h"

namespace b2scene {
namespace {

const Points& loopOf(const Body& body, std::size_t fixture) {
    return std::get<Chain>(body.fixtures[fixture].shape).points;
}

}  // namespace

std::vector<std::size_t> groundLoopsAmong(const Body& body, std::span<const std::size_t> fixtures) {
    if (body.type == BodyType::Dynamic) return {};
    std::vector<std::size_t> loops;
    std::vector<std::size_t> inward;
    for (const std::size_t index : fixtures) {
        const auto* chain = std::get_if<Chain>(&body.fixtures[index].shape);
        if (!chain || !chain->loop || chain->twoSided || chain->points.size() < 3 || body.fixtures[index].sensor)
            continue;
        (signedArea(chain->points) > 0 ? loops : inward).push_back(index);
    }
    if (inward.empty()) return loops;
    // One that faces inward and lies in no other is an arena, such as a pinball's table.
    Bounds solid;
    for (const std::size_t index : loops) solid.include(Bounds::of(loopOf(body, index)));
    std::ranges::copy_if(inward, std::back_inserter(loops),
                         [&](std::size_t index) { return solid.contains(Bounds::of(loopOf(body, index))); });
    return loops;
}

std::vector<std::size_t> fixturesNear(const Body& body, const Bounds& area) {
    std::vector<std::size_t> near;
    for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
        if (area.overlaps(boundsOf(body.fixtures[index].shape, {}))) near.push_back(index);
    }
    return near;
}

std::optional<std::size_t> groundAt(const Body& body, std::span<const std::size_t> near, Vec2 point) {
    int winding = 0;
    std::optional<std::size_t> innermost;
    double least = Bounds::kInfinity;
    for (const std::size_t index : groundLoopsAmong(body, near)) {
        if (!encloses(loopOf(body, index), point)) continue;
        const double area = signedArea(loopOf(body, index));
        winding += area > 0 ? 1 : -1;
        if (area > 0 && area < least) std::tie(innermost, least) = std::pair(index, area);
    }
    return winding > 0 ? innermost : std::nullopt;
}

}  // namespace b2scene
