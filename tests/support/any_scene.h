#pragma once

#include "model/scene/scene.h"

// Random scenes for properties (see property.h). They are drawn from the field tables, so a new field is covered too.
namespace b2scene::test {

enum class Flavor {
    Everyday,  // plain names that mostly refer to something, and small numbers in range
    Extreme,   // the same names, with numbers out to the ends of their ranges
    Awkward,   // any text and any finite number, and comments: all that a file can hold
};

/// Each may have errors. Bodies are named b0, b1, ..., joints j0, j1, ... and categories C0, C1, ..., unless awkward.
Scene anyScene(Flavor flavor);
Body anyBody(Flavor flavor);
Joint anyJoint(Flavor flavor);
/// Without overrides.
SceneInstance anyInstance(Flavor flavor);
Override anyOverride(Flavor flavor, OverrideKind kind, const std::string& path);
Collision anyCollision(Flavor flavor);
Settings anySettings(Flavor flavor);

/// Adds, removes, replaces, renames or reorders a few everyday items.
Change anyRawChange(const Scene& scene);

/// What is left of a scene without the items that have errors.
Scene soundPart(Scene scene);

}  // namespace b2scene::test
