#pragma once

#include "model/compile/definitions.h"

namespace b2scene {

/// Fills in the mass of a dynamic body whose fixtures are compiled. Returns why Box2D would abort on it, if it would.
std::optional<std::string> compileMass(BodyDefinition& body, const std::optional<MassData>& given);

}  // namespace b2scene
