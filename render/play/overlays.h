#pragma once

#include "model/engines/comparison.h"
#include "model/play/jump_preview.h"
#include "model/play/path_preview.h"
#include "model/play/run.h"
#include "render/canvas.h"

// What is drawn over a run, in the world's coordinates.
namespace b2scene::render {

struct Overlays {
    bool shapes = true;
    bool joints = true;
    bool debugDraw = false;
    bool aabbs = false;
    bool centers = false;
    bool contactPoints = false;
    bool contactNormals = false;
    bool contactImpulses = false;
    bool frictionImpulses = false;
    bool statistics = false;
    bool profile = false;
    bool keys = true;

    bool showContacts() const { return contactPoints || contactNormals || contactImpulses || frictionImpulses; }
    /// Whether any of them shows what the recording does not hold.
    bool needWorld() const { return debugDraw || aabbs || centers || showContacts() || statistics; }
};

constexpr double kNormalLength = 0.3;      // m
constexpr double kMetresPerImpulse = 0.1;  // as in Box2D's testbed

/// Box2D's own picture, the broad-phase boxes, the centres of mass and the contacts, as far as they are switched on.
void paintWorldOverlays(Canvas& canvas, const Sandbox& sandbox, const Overlays& overlays);

/// The bomb, and the mouse joint from its anchor to its target.
void paintInputs(Canvas& canvas, const Run& run);

/// Each path, and its body's outline where it ends.
void paintPaths(Canvas& canvas, const Scene& scene, const PathPreview& preview);

/// Each arc with how far and how high it goes, and the body's outline where it lands.
void paintJumps(Canvas& canvas, const Scene& scene, const JumpPreview& jumps);

/// The outlines of the bodies where another engine has them at the run's cursor. Those that part first stand out.
void paintGhosts(Canvas& canvas, const Run& run, const engines::Comparison& comparison);

}  // namespace b2scene::render
