#include "model/compile/definitions.h"

namespace b2scene {

const MotorDefinition* motorOf(const JointDefinition& joint) {
    return std::visit(
        [](const auto& kind) -> const MotorDefinition* {
            if constexpr (requires { kind.motor; }) return &kind.motor;
            return nullptr;
        },
        joint.kind);
}

const SpringDefinition* springOf(const JointDefinition& joint) {
    return std::visit(
        [](const auto& kind) -> const SpringDefinition* {
            if constexpr (requires { kind.spring; }) return &kind.spring;
            return nullptr;
        },
        joint.kind);
}

}  // namespace b2scene
