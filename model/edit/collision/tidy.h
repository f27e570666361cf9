#pragma once

#include "model/collision/matrix.h"
#include "model/scene/scene.h"

namespace b2scene::edit {

/// The matrix's filters, then each other filter that fixtures have, under a name made up for it.
std::vector<NamedFilter> filterKindsOf(const Scene& scene);

/// Makes each kind of filter a plain category, so that every pair keeps its verdict. A kind keeps its bit if it had one
/// to itself. The scene must have no errors in its filters. Throws Refusal if there are more than 64 kinds.
Change tidy(const Scene& scene);

/// What a game would have to follow, in sentences: new names, moved bits, and a first bit above 15. Throws as tidy
/// does.
Names consequencesOfTidy(const Scene& scene);

}  // namespace b2scene::edit
