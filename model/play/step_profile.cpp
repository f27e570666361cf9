#include "model/play/step_profile.h"

#include <algorithm>
#include <utility>

namespace b2scene {
namespace {

constexpr std::array<std::pair<std::string_view, float b2Profile::*>, std::tuple_size_v<StepProfile::Rows>> kPhases{{
    {"Step", &b2Profile::step},
    {"Collide", &b2Profile::collide},
    {"Solve", &b2Profile::solve},
    {"Solve init", &b2Profile::solveInit},
    {"Solve velocity", &b2Profile::solveVelocity},
    {"Solve position", &b2Profile::solvePosition},
    {"Solve TOI", &b2Profile::solveTOI},
    {"Broad-phase", &b2Profile::broadphase},
}};

}  // namespace

StepProfile::StepProfile() {
    for (std::size_t index = 0; index < rows_.size(); ++index) rows_[index].phase = kPhases[index].first;
}

void StepProfile::add(const b2Profile& profile) {
    ++steps_;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        Row& row = rows_[index];
        row.now = profile.*kPhases[index].second;
        row.average += (row.now - row.average) / steps_;
        row.maximum = std::max(row.maximum, row.now);
    }
}

}  // namespace b2scene
