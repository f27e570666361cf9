#pragma once

#include "model/play/pacer.h"
#include "model/play/run.h"

namespace b2scene {

/// A run with transport controls. Nothing here takes long: the work is done in slices, by tick().
class Playback {
public:
    /// Starts paused. The scene has no errors.
    Playback(const Scene& scene, const CompiledScene& compiled, const Clock& clock, const Progress& progress = {});

    Run& run() { return run_; }
    const Run& run() const { return run_; }
    Pacer& pacer() { return pacer_; }
    const Pacer& pacer() const { return pacer_; }

    bool isPlaying() const { return goal_ == Goal::Play; }
    void play();
    /// Also cancels a replay.
    void pause() { goal_ = Goal::None; }
    /// These pause.
    void stepForward();
    void seek(int step);
    /// While paused, brings the world to the cursor, for what the recording does not hold.
    void catchUp();

    /// Whether tick() has anything to do.
    bool isBusy() const { return goal_ != Goal::None; }
    /// From 0 to 1 while the world is on its way to the cursor.
    std::optional<double> replayProgress() const;

    void tick();

private:
    enum class Goal { None, CatchUp, OneStep, Play };

    void replaySlice();

    Clock clock_;
    Run run_;
    Pacer pacer_;
    Goal goal_ = Goal::None;
};

}  // namespace b2scene
