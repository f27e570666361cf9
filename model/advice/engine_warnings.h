#pragma once

#include "model/compile/definitions.h"
#include "model/compile/report.h"

// What the project's engine builds, but not as Play shows it.
namespace b2scene {

void warnOfEngine(const Scene& scene, const Report& report);
void warnOfEngine(const Scene& scene, const BodyDefinition& body, const Report& report);
void warnOfEngine(const Scene& scene, const JointDefinition& joint, const Report& report);

}  // namespace b2scene
