#include "model/play/pacer.h"

#include <algorithm>

namespace b2scene {
namespace {

constexpr Seconds kLongestGap{1};     // beyond it the machine was asleep, and the scene should not leap
constexpr Seconds kMostArrears{0.1};  // enough to ride out one slow frame
constexpr Seconds kLagWindow{0.5};

}  // namespace

void Pacer::setSpeed(double speed) {
    speed_ = std::clamp(speed, kSlowestSpeed, kFastestSpeed);
}

void Pacer::restart() {
    last_ = clock_();
    owed_ = {};
    window_ = {last_};
    laggingSpeed_.reset();
}

void Pacer::advance(const std::function<Seconds()>& stepLength, const std::function<void()>& step) {
    const Seconds now = clock_();
    if (now - window_.start >= kLagWindow) {
        laggingSpeed_.reset();
        if (window_.dropped > Seconds{}) laggingSpeed_ = window_.simulated / (now - window_.start);
        window_ = {now};
    }
    owed_ += std::min(now - last_, kLongestGap) * speed_;
    last_ = now;

    for (Seconds length = stepLength(); owed_ >= length; length = stepLength()) {
        if (clock_() - now >= kSteppingSlice) {
            const Seconds kept = std::min(owed_, std::max(kMostArrears * speed_, length));
            window_.dropped += owed_ - kept;
            owed_ = kept;
            return;
        }
        step();
        owed_ -= length;
        window_.simulated += length;
    }
}

}  // namespace b2scene
