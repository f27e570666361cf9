#pragma once

#include "model/advice/filter_census.h"
#include "model/collision/matrix.h"
#include "model/compile/report.h"

// The checks behind Warnings, for items without errors.
namespace b2scene {

void warnOfBody(const Scene& scene, const BodyDefinition& definition, const Report& report);
void warnOfFilters(const Scene& scene, const Matrix& matrix, const FilterCensus& census,
                   const BodyDefinition& definition, const Report& report);
void warnOfJoint(const Scene& scene, const JointDefinition& definition, const Report& report);

/// Whether an open, one-sided chain is mostly solid on the side that gravity points to.
bool facesDown(const Chain& chain, const Pose& pose, Vec2 gravity);

}  // namespace b2scene
