#include "model/play/playback.h"

namespace b2scene {

Playback::Playback(const Scene& scene, const CompiledScene& compiled, const Clock& clock, const Progress& progress)
    : clock_(clock), run_(scene, compiled, kRecordingCap, progress), pacer_(clock) {}

void Playback::play() {
    if (isPlaying() || run_.runaway()) return;
    goal_ = Goal::Play;
    pacer_.restart();
}

void Playback::stepForward() {
    goal_ = Goal::None;
    if (run_.sandbox()) {
        run_.step();
    } else if (run_.isInPast()) {
        run_.seek(run_.cursor() + 1);
    } else {
        goal_ = Goal::OneStep;
    }
}

void Playback::seek(int step) {
    goal_ = Goal::None;
    run_.seek(step);
}

void Playback::catchUp() {
    if (goal_ == Goal::None && !run_.sandbox()) goal_ = Goal::CatchUp;
}

std::optional<double> Playback::replayProgress() const {
    if (!isBusy() || run_.sandbox()) return std::nullopt;
    return static_cast<double>(run_.replayedSteps()) / std::max(run_.cursor(), 1);
}

void Playback::tick() {
    if (!isBusy()) return;
    if (!run_.sandbox()) replaySlice();
    if (!run_.sandbox()) return;

    if (goal_ == Goal::OneStep) run_.step();
    if (isPlaying()) pacer_.advance([this] { return Seconds(run_.stepSeconds()); }, [this] { run_.step(); });
    if (!isPlaying() || run_.runaway()) goal_ = Goal::None;
}

void Playback::replaySlice() {
    const Seconds deadline = clock_() + kSteppingSlice;
    while (!run_.sandbox() && clock_() < deadline) run_.replayStep();
    pacer_.restart();
}

}  // namespace b2scene
