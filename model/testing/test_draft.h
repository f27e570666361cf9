#pragma once

#include "model/play/run.h"

namespace b2scene {

/// A run on its way to being a test.
struct TestDraft {
    struct Proposal {
        Expectation expectation;
        bool isLikely = false;  // to be what the run was played for
    };

    LevelTest test;  // without a name or expectations
    std::vector<Proposal> proposals;
};

/// Of the run up to its cursor, under the names that `scene` has now. Each proposal holds. Throws edit::Refusal for a
/// run that keys alone cannot repeat.
TestDraft draftTest(const Scene& scene, const Run& run);

}  // namespace b2scene
