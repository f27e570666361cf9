#pragma once

#include "model/edit/selection.h"

namespace b2scene::test {

/// For properties: one of all the edits that there are, on any selection. It may throw edit::Refusal.
Edited anyEdit(const Scene& scene);

}  // namespace b2scene::test
