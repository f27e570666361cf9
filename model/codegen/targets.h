#pragma once

#include "model/codegen/export.h"

// Each is defined in a file of its own.
namespace b2scene::codegen {

extern const Target kBox2D24;
extern const Target kBox2D3;
extern const Target kLibgdx;
extern const Target kLove;
extern const Target kPlanck;
extern const Target kJson;

/// In the order of ExportTarget.
constexpr std::array kTargets{&kBox2D24, &kBox2D3, &kLibgdx, &kLove, &kPlanck, &kJson};
static_assert(kTargets.size() == kExportTargetKeys.size());

}  // namespace b2scene::codegen
