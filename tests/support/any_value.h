#pragma once

#include "model/scene/field.h"
#include "tests/support/any_scene.h"

namespace b2scene::test {

/// References in a scene that is not awkward go to the first so many bodies, joints and categories.
constexpr int kNamesInUse = 4;

Value anyValue(const FieldInfo& field, Flavor flavor);

/// Made of what YAML treats specially.
std::string anyText();

/// None unless the flavor is awkward.
Comments anyComments(Flavor flavor);

/// A simple outline around the origin, in either winding, with points at these distances from it.
Points anyStar(int count, double nearest, double farthest);

}  // namespace b2scene::test
