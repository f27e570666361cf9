#pragma once

#include <memory>

#include "model/play/input_log.h"
#include "model/play/sandbox.h"
#include "model/testing/witness.h"

namespace b2scene {

/// Plays one test, a step at a time. One that fails is played again under closer watch, to say what happened instead,
/// so one that passes costs little more than its steps.
class TestRunner {
public:
    /// Throws std::length_error if the world would be too crowded.
    TestRunner(const TestedScene& tested, TestRef test);

    bool isFinished() const { return !sandbox_; }
    /// Until then.
    void step();
    const Simulation& simulation() const { return sandbox_->simulation(); }

    /// In the order of the expectations, once it is finished.
    const std::vector<TestFailure>& failures() const { return failures_; }

private:
    /// An expectation about a touch, and the first of those.
    struct Watch {
        ExpectationRef ref;
        std::array<Side, 2> sides;
        std::optional<ContactEvent> first;
    };

    void noteTouches();
    void judge();
    void judgeTouch(const Watch& watch);
    void judgePlace(ExpectationRef ref);

    const TestedScene& tested_;
    TestRef test_;
    InputLog inputs_;
    std::vector<Watch> watches_;
    std::unique_ptr<Sandbox> sandbox_;
    std::optional<Witness> witness_;  // in the second playing
    std::vector<TestFailure> failures_;
};

/// All at once.
std::vector<TestFailure> runTest(const TestedScene& tested, TestRef test, const Progress& progress = {});

/// "hero touches exit". The expectation may be unfinished.
std::string describeExpectation(const Expectation& expected);

}  // namespace b2scene
