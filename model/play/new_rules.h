#pragma once

#include <vector>

#include "model/compile/compiled_scene.h"

namespace b2scene {

struct RuleOffer {
    Rule rule;
    std::string Rule::*open = nullptr;  // the effect whose body the user has yet to pick, if there is one
};

/// Rules to start from, for when the hero, or else whatever can, touches this body.
std::vector<RuleOffer> newRulesFor(const Scene& scene, const CompiledScene& compiled, BodyId body);

/// Whether the rule names the body or the joint, or a category or preset that the body has.
bool concerns(const Scene& scene, const CompiledScene& compiled, const Rule& rule, const ItemRef& item);

}  // namespace b2scene
