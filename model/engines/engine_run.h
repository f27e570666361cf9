#pragma once

#include <chrono>
#include <filesystem>

#include "model/compile/compiled_scene.h"
#include "model/play/contact_event.h"

namespace b2scene::engines {

/// Says that an engine is not installed, or that it crashed or hung.
class EngineError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct EngineBody {
    Vec2 position;
    double angle = 0;  // radians
    double mass = 0;
    bool awake = false;
    bool enabled = false;
};

struct FirstTouch {
    FixturePair pair;
    int step = 0;
};

struct TracedPose {
    Vec2f position;
    float angle = 0;  // radians
};

struct EngineRun {
    std::vector<EngineBody> bodies;  // after the last step, in file order
    std::vector<FirstTouch> touches;
    std::vector<BodyId> traced;                  // those that are not static
    std::vector<std::vector<TracedPose>> trace;  // by step from 0, then as in `traced`
};

struct RunRequest {
    int steps = 0;
    bool traces = false;
    std::filesystem::path sceneFolder;  // planck is looked for from the working folder, and then from here
    std::chrono::milliseconds patience = std::chrono::seconds(20);  // for one step
};

/// Bakes a scene without errors, and runs it through the runtime of its engine, which must have one, in another
/// process. Throws EngineError, FileError and Cancelled.
EngineRun runInEngine(const Scene& scene, const CompiledScene& compiled, const RunRequest& request,
                      const Progress& progress = {});

}  // namespace b2scene::engines
