#pragma once

#include <optional>

#include "model/play/clock.h"

namespace b2scene {

constexpr double kSlowestSpeed = 0.1;
constexpr double kFastestSpeed = 4;

/// The longest that stepping keeps the window waiting, unless a single step takes longer.
constexpr Seconds kSteppingSlice{0.030};

/// Decides how many steps are due, so that simulated time follows the clock however often it is asked.
class Pacer {
public:
    explicit Pacer(Clock clock) : clock_(std::move(clock)) { restart(); }

    double speed() const { return speed_; }
    void setSpeed(double speed);

    /// Forgets the time that has passed, as after a pause.
    void restart();

    /// Calls `step` for each step that is due and fits in the slice. `stepLength` is asked before each.
    void advance(const std::function<Seconds()>& stepLength, const std::function<void()>& step);

    /// The speed that was reached lately, if the steps were too slow for the one that was asked for.
    std::optional<double> laggingSpeed() const { return laggingSpeed_; }

private:
    struct Window {
        Seconds start{};
        Seconds simulated{};
        Seconds dropped{};
    };

    Clock clock_;
    double speed_ = 1;
    Seconds last_{};
    Seconds owed_{};  // simulated time
    Window window_;
    std::optional<double> laggingSpeed_;
};

}  // namespace b2scene
