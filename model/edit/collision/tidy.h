#pragma once

#include "model/collision/matrix.h"
#include "model/scene/scene.h"
#include "model/scene/scene_edit.h"

namespace b2scene::edit {

/// The matrix's filters, then each other filter that fixtures have, under a name made up for it.
std::vector<NamedFilter> filterKindsOf(const Scope& scope);

/// Makes each kind of filter a plain category, so that every pair keeps its verdict. A kind keeps its bit if it had one
/// to itself. Throws Refusal if there are more than 64 kinds, or if a fixture has an unknown name.
Change tidy(const Scope& scope);

/// Whether that would change nothing in any scene.
bool isTidy(const Scope& scope);

/// What a game would have to follow, in sentences: new names, moved bits, and a first bit above 15. Throws as tidy
/// does.
Names consequencesOfTidy(const Scope& scope);

}  // namespace b2scene::edit
