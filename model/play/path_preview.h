#pragma once

#include <memory>
#include <set>
#include <vector>

#include "model/play/clock.h"
#include "model/play/sandbox.h"

namespace b2scene {

constexpr Seconds kPreviewSpan{3};

/// Where some bodies will go, from a simulation of the whole scene. It works in slices on the caller's thread, because
/// two worlds on two threads race on Box2D's globals.
class PathPreview {
public:
    struct Path {
        BodyId body{};
        Points points;  // of the centre of mass: at the start and after each step
        Pose end;
        bool isCutShort = false;  // by a rule
    };

    /// Static bodies get no path.
    PathPreview(const Blueprint& blueprint, Script script, const std::set<BodyId>& bodies);

    /// Takes at least one step, and more until the slice is used up.
    void advance(const Clock& clock, Seconds slice);
    bool isFinished() const { return !sandbox_; }

    /// As far as they are known.
    const std::vector<Path>& paths() const { return paths_; }

private:
    void extendPaths();

    std::unique_ptr<Sandbox> sandbox_;
    int lastStep_;
    std::vector<Path> paths_;
};

}  // namespace b2scene
