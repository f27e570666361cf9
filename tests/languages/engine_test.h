#pragma once

#include <gmock/gmock.h>

#include "model/engines/engine_run.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {

/// A test of each engine that has a runtime. Box2D 3's say that they are left out unless the build was given one.
class EngineTest : public testing::TestWithParam<Engine> {
protected:
    void SetUp() override;

    /// The scene has no errors in this engine.
    static engines::EngineRun run(Scene scene, int steps);

    /// Runs b2scene-cli in the folder, and throws if it fails.
    void cli(Names arguments) const;
    void take(const std::string& source, const std::string& name) const;

    /// Each builds a program beside the engine's runtime, strictly, and runs it. A failed build is the outcome.
    Outcome runTypeScript(const std::string& file) const;
    Outcome runC(const std::string& file, Names command) const;

    const ScratchFolder folder;
};

std::string nameOfEngineTest(const testing::TestParamInfo<Engine>& info);

}  // namespace b2scene::test
