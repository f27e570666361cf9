#pragma once

#include "model/exchange/dump/statements.h"
#include "model/scene/body.h"
#include "model/scene/joint.h"

// What the definitions of a dump mean, in Box2D 2.3 and 2.4. Each throws SourceError.
namespace b2scene::exchange::dump {

bool isBodyOfBox2D23(const Record& body);

Body bodyOf(const Record& body);
Fixture fixtureOf(const Record& fixture, const Record& shape, Points vertices);

/// Nothing for a type that Box2D does not have.
std::optional<JointKind> kindOf(const Record& joint);

}  // namespace b2scene::exchange::dump
