#pragma once

#include "model/compile/compiled_scene.h"
#include "model/edit/selection.h"

// These apply to the selected bodies that are dynamic.
namespace b2scene::edit {

struct MassSummary {
    MassData total;           // of one body in its own frame; of several as one rigid whole, in the world's
    bool overridden = false;  // on all of them
};

std::optional<MassSummary> summarizeMass(const Scene& scene, const CompiledScene& compiled, const Selection& selection);

/// Starts from the values that the fixtures give.
Change overrideMass(const Scene& scene, const CompiledScene& compiled, const Selection& selection);
Change clearMassOverride(const Scene& scene, const Selection& selection);

}  // namespace b2scene::edit
