#include "model/play/readings.h"

#include <algorithm>

namespace b2scene {
namespace {

std::vector<Reading> bodyReadings(const Recording& recording, BodyId id) {
    if (!recording.stateOf(id, recording.firstStep())) return {};
    const auto body = [&recording, id](int step) { return *recording.stateOf(id, step); };
    return {
        {"Speed", "m/s", [body](int step) { return body(step).velocity.Length(); }},
        {"Spin", "°/s", [body](int step) { return toDegrees(body(step).spin); }},
        {"Velocity x", "m/s", [body](int step) { return body(step).velocity.x; }},
        {"Velocity y", "m/s", [body](int step) { return body(step).velocity.y; }},
        {"Position x", "m", [body](int step) { return body(step).position.x; }},
        {"Position y", "m", [body](int step) { return body(step).position.y; }},
    };
}

std::vector<Reading> jointReadings(const Recording& recording, JointId id) {
    if (!recording.loadOf(id, recording.firstStep())) return {};
    const auto load = [&recording, id](int step) { return *recording.loadOf(id, step); };
    return {
        {"Force", "N", [load](int step) { return load(step).force.Length(); }},
        {"Torque", "N·m", [load](int step) { return load(step).torque; }},
        {"Force x", "N", [load](int step) { return load(step).force.x; }},
        {"Force y", "N", [load](int step) { return load(step).force.y; }},
    };
}

}  // namespace

std::vector<Reading> readingsOf(const Recording& recording, const ItemRef& item) {
    if (const auto body = bodyOf(item)) return bodyReadings(recording, *body);
    if (const auto* joint = std::get_if<JointId>(&item)) return jointReadings(recording, *joint);
    return {};
}

std::vector<Extent> traceOf(const Reading& reading, int firstStep, int lastStep, int columns) {
    constexpr std::int64_t kMostSamples = 40'000;  // eleven minutes at 60 Hz; a longer run is sampled
    const std::int64_t steps = lastStep - firstStep + 1;
    const std::int64_t samples = std::min(steps, kMostSamples);
    const std::int64_t width = std::min<std::int64_t>(samples, columns);
    std::vector<Extent> trace;
    for (std::int64_t sample = 0; sample < samples; ++sample) {
        const double read = reading.at(firstStep + static_cast<int>(sample * steps / samples));
        const double value = std::isfinite(read) ? read : 0;
        if (sample * width / samples >= std::ssize(trace)) trace.push_back({value, value});
        trace.back() = {std::min(trace.back().least, value), std::max(trace.back().most, value)};
    }
    return trace;
}

}  // namespace b2scene
