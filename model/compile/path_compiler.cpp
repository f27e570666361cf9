#include "model/compile/path_compiler.h"

namespace b2scene {
namespace {

/// The offsets that it stops at in one round, the start first.
Points stopsOf(const BodyPath& path) {
    Points stops{Vec2{}};
    stops.insert(stops.end(), path.points.begin(), path.points.end());
    if (path.mode == PathMode::Once || path.points.empty()) return stops;
    if (path.mode == PathMode::PingPong) stops.insert(stops.end(), path.points.rbegin() + 1, path.points.rend());
    // A loop that is drawn closed must not wait at its start twice.
    if (path.mode == PathMode::PingPong || stops.back() != Vec2{}) stops.emplace_back();
    return stops;
}

}  // namespace

PathDefinition compilePath(const BodyPath& path) {
    PathDefinition definition{{PathDefinition::Keyframe{}}, path.mode != PathMode::Once};
    const Points stops = stopsOf(path);
    for (const Vec2 stop : std::span(stops).subspan(1)) {
        const PathDefinition::Keyframe last = definition.keyframes.back();
        const double arrival = last.time + distance(last.offset, stop) / path.speed;
        for (const double time : {arrival, arrival + path.wait}) {
            if (time > definition.keyframes.back().time) definition.keyframes.push_back({time, stop});
        }
    }
    return definition;
}

}  // namespace b2scene
