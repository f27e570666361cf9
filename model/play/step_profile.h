#pragma once

#include <array>
#include <string_view>

#include <box2d/b2_time_step.h>

namespace b2scene {

/// Box2D's timings of a run's steps.
class StepProfile {
public:
    struct Row {
        std::string_view phase;
        double now = 0;  // ms
        double average = 0;
        double maximum = 0;
    };
    using Rows = std::array<Row, 8>;

    StepProfile();

    void add(const b2Profile& profile);
    const Rows& rows() const { return rows_; }

private:
    Rows rows_;
    int steps_ = 0;
};

}  // namespace b2scene
