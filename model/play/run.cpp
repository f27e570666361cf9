#include "model/play/run.h"

#include <algorithm>

namespace b2scene {

Run::Run(const Scene& scene, const CompiledScene& compiled, std::size_t recordingCap, const Progress& progress)
    : played_(scene, compiled),
      blueprint_(compiled.blueprint(scene).value()),
      firstScript_(played_.script()),
      sandbox_(std::make_unique<Sandbox>(blueprint_, firstScript_, progress)),
      recording_(*sandbox_, recordingCap) {}

void Run::seek(int step) {
    cursor_ = std::clamp(step, recording_.firstStep(), recording_.lastStep());
}

void Run::replayStep() {
    if (isWorldAhead()) {
        sandbox_.reset();  // first, so that there are never two in memory
        sandbox_ = std::make_unique<Sandbox>(blueprint_, firstScript_);
    } else if (!sandbox()) {
        stepWorld();
    }
}

void Run::step() {
    if (runaway()) return;
    while (!sandbox()) replayStep();
    stepWorld();
    if (!isInPast()) {
        recording_.record(*sandbox_);
        profile_.add(sandbox_->simulation().world().GetProfile());
        runaway_ = sandbox_->simulation().findRunaway();
    }
    ++cursor_;
}

void Run::input(Input input) {
    if (isInPast() && startsSomething(input)) {
        recording_.cut(cursor_);
        inputs_.cut(cursor_);
        runaway_.reset();
        ++branchCount_;
    }
    inputs_.append(recording_.lastStep(), std::move(input));
}

void Run::follow(const Scene& edited, const Change& change) {
    if (Retune retune = played_.follow(edited, change); !retune.empty()) input(std::move(retune));
}

Pose Run::poseOf(BodyId body) const {
    if (body == kBomb) {
        const TimedInput& launch = *inputs_.latest<Bomb>(cursor_);
        if (launch.step == cursor_) return {std::get<Bomb>(launch.input).position};
    }
    const RecordedBody* state = recording_.stateOf(body, cursor_);
    return state ? state->pose() : b2scene::poseOf(played_.scene()[body]);
}

Presence Run::presenceOf(BodyId body) const {
    return recording_.presenceOf(body, cursor_)
        .value_or(played_.scene()[body].enabled ? Presence::Enabled : Presence::Disabled);
}

const Bomb* Run::bomb() const {
    const TimedInput* launch = inputs_.latest<Bomb>(cursor_);
    return launch ? &std::get<Bomb>(launch->input) : nullptr;
}

void Run::stepWorld() {
    sandbox_->step(inputs_.at(sandbox_->simulation().stepCount()));
}

}  // namespace b2scene
