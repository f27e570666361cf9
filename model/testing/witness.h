#pragma once

#include <limits>
#include <map>
#include <span>

#include "model/geometry/bounds.h"
#include "model/play/sandbox.h"
#include "model/testing/tested_scene.h"

namespace b2scene {

/// Follows the bodies that a test's failures are about through a run, and tells what became of them.
class Witness {
public:
    Witness(const TestedScene& tested, std::span<const TestFailure> failures);

    /// After each step.
    void observe(const Sandbox& sandbox);

    /// Adds what happened instead to the message, and moves the failure to the step in which that began.
    void testify(TestFailure& failure) const;

private:
    struct Meeting {
        int step = 0;
        FixtureRef own;
        FixtureRef other;
    };

    struct Mishap {
        int step = 0;
        std::string words;  // go on from the body's name
    };

    /// What a body has pressed against sideways.
    struct Obstacle {
        BodyId body{};
        int from = 0;  // step
        int steps = 0;
    };

    /// Of one body, up to its first mishap.
    struct Story {
        std::optional<Meeting> firstPass;  // through something solid that its filter lets by
        std::optional<Meeting> lastPass;   // the first with the last such body
        std::optional<Mishap> mishap;
        std::optional<Obstacle> pressing;  // at present
        std::optional<Obstacle> longest;
    };

    /// One failed expectation.
    struct Case {
        std::vector<BodyId> subjects;
        std::optional<std::array<Side, 2>> missed;  // the sides that never touched
        std::optional<Meeting> nearest;
        float gap = std::numeric_limits<float>::max();  // m, then
    };

    std::vector<BodyId> moversOn(const std::array<Side, 2>& sides) const;
    static void findPasses(const Simulation& simulation, BodyId body, Story& story);
    static void findObstacle(const Simulation& simulation, BodyId body, Story& story);
    std::optional<Mishap> findMishap(const Sandbox& sandbox, BodyId body) const;
    void approach(const Simulation& simulation, BodyId body, Case& missed) const;
    Toucher toucherOf(FixtureRef fixture) const;
    std::string whyNoTouch(const Meeting& meeting) const;
    bool tellStory(BodyId body, TestFailure& failure) const;

    const TestedScene& tested_;
    std::vector<BodyId> driven_;
    Bounds level_;  // around what does not fall
    std::map<ItemRef, Case> cases_;
    std::map<BodyId, Story> stories_;
};

}  // namespace b2scene
