#pragma once

#include <memory>
#include <optional>

#include "model/play/input_log.h"
#include "model/play/played_scene.h"
#include "model/play/recording.h"
#include "model/play/step_profile.h"

namespace b2scene {

/// One playing of a scene, with a cursor that can move back through it.
///
/// What the cursor shows comes from the recording. A world cannot be put back to an earlier step, so before the run
/// can go on from the past a new one is built and replays the inputs from step 0.
class Run {
public:
    /// The scene has no errors.
    Run(const Scene& scene, const CompiledScene& compiled, std::size_t recordingCap = kRecordingCap,
        const Progress& progress = {});

    const PlayedScene& played() const { return played_; }
    const Recording& recording() const { return recording_; }
    const InputLog& inputs() const { return inputs_; }
    const StepProfile& profile() const { return profile_; }

    int cursor() const { return cursor_; }
    bool isInPast() const { return cursor_ < recording_.lastStep(); }
    /// To the nearest recorded step. It takes no time.
    void seek(int step);

    /// Null unless the world stands at the cursor.
    const Sandbox* sandbox() const { return replayedSteps() == cursor_ && !isWorldAhead() ? sandbox_.get() : nullptr; }
    /// How far the world has come on its way to the cursor.
    int replayedSteps() const { return isWorldAhead() ? 0 : sandbox_->simulation().stepCount(); }
    /// Brings the world one step nearer to the cursor, if it is not there.
    void replayStep();

    /// Moves the cursor on by simulating, after whatever replay that needs. It does nothing at a runaway.
    void step();
    /// The simulated time that the next step takes.
    double stepSeconds() const { return 1 / sandbox_->simulation().settings().hertz; }
    /// The body whose motion is NaN or infinite at the cursor.
    std::optional<BodyId> runaway() const { return isInPast() ? std::nullopt : runaway_; }

    /// Acts on the next step. In the past it starts a new future in place of the recorded one, unless it only ends
    /// what the user was doing at the end of that.
    void input(Input input);
    /// Releases the keys and the body that are held at the end of the recording.
    void letGoOfAll() { inputs_.release(recording_.lastStep()); }

    /// Follows an edit of the scene, which `edited` has applied already.
    void follow(const Scene& edited, const Change& change);
    /// Grows whenever a recorded future is dropped.
    int branchCount() const { return branchCount_; }

    /// At the cursor. The body is in the played scene, or is the bomb after its launch.
    Pose poseOf(BodyId body) const;
    Presence presenceOf(BodyId body) const;
    /// The launch of the bomb that there is at the cursor, or null.
    const Bomb* bomb() const;

private:
    bool isWorldAhead() const { return sandbox_->simulation().stepCount() > cursor_; }
    void stepWorld();

    PlayedScene played_;
    // What the run began with. A replay builds the same again.
    Blueprint blueprint_;
    Script firstScript_;
    std::unique_ptr<Sandbox> sandbox_;
    Recording recording_;
    InputLog inputs_;
    StepProfile profile_;
    int cursor_ = 0;
    int branchCount_ = 0;
    std::optional<BodyId> runaway_;  // in the last recorded step
};

}  // namespace b2scene
