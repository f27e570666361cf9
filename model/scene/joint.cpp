#include "model/scene/joint.h"

#include <utility>

namespace b2scene {
namespace {

/// `select` compiles only for the kinds that have the part.
template <class Part, class Kind, class Select>
Part* partOf(Kind& kind, Select select) {
    return std::visit(
        [select]<class Alternative>(Alternative& alternative) -> Part* {
            if constexpr (std::is_invocable_v<Select, Alternative&>) return select(alternative);
            return nullptr;
        },
        kind);
}

constexpr auto kSelectAnchors = [](auto& kind) -> decltype(&kind.anchors) { return &kind.anchors; };

}  // namespace

JointKind defaultJointKind(JointType type) {
    static const auto defaults = []<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array{JointKind(std::in_place_index<Index>)...};
    }
    (std::make_index_sequence<std::variant_size_v<JointKind>>());
    return defaults.at(static_cast<std::size_t>(type));
}

const Anchors* anchorsOf(const Joint& joint) {
    return partOf<const Anchors>(joint.kind, kSelectAnchors);
}

Anchors* anchorsOf(Joint& joint) {
    return partOf<Anchors>(joint.kind, kSelectAnchors);
}

const Motor* motorOf(const Joint& joint) {
    return partOf<const Motor>(joint.kind, [](auto& kind) -> decltype(&kind.motor) { return &kind.motor; });
}

const Spring* springOf(const Joint& joint) {
    return partOf<const Spring>(joint.kind, [](auto& kind) -> decltype(&kind.spring) { return &kind.spring; });
}

}  // namespace b2scene
