#include "model/play/reactions.h"

#include <algorithm>
#include <set>

#include "model/compile/play_check.h"

namespace b2scene {
namespace {

struct BodyEffect {
    Fate fate;
    std::string_view verb;
    std::string Rule::*target;
};

constexpr std::array<BodyEffect, 4> kBodyEffects{{{Fate::Remove, "remove", &Rule::remove},
                                                  {Fate::Respawn, "respawn", &Rule::respawn},
                                                  {Fate::Enable, "enable", &Rule::enable},
                                                  {Fate::Disable, "disable", &Rule::disable}}};

Reaction reactionOf(const Scene& scene, const Matrix& matrix, const Rule& rule) {
    const auto side = [&](const std::string& name) { return findSide(scene, matrix, name, rule.bodyPrefix).value(); };
    Reaction reaction{{side(rule.touch[0]), side(rule.touch[1])}, Reaction::OnBody{}};
    if (rule.motorSpeed) reaction.effect = Reaction::OnMotor{scene.joints().find(rule.joint).value(), *rule.motorSpeed};
    for (const BodyEffect& effect : kBodyEffects) {
        const std::string& name = rule.*effect.target;
        if (name.empty()) continue;
        const bool isSide = std::ranges::count(rule.touch, name) > 0;
        reaction.effect =
            Reaction::OnBody{effect.fate, isSide ? side(name) : scene.bodies().find(rule.bodyPrefix + name).value()};
    }
    return reaction;
}

}  // namespace

Reactions reactionsOf(const Scene& scene, const Matrix& matrix) {
    Reactions reactions;
    std::set<Reaction> seen;
    for (RuleRef ref; scene.contains(ref); ++ref.index) {
        Problems problems;
        checkRule(scene, matrix, ref, problems);
        if (!problems.empty()) continue;
        if (const Reaction reaction = reactionOf(scene, matrix, scene[ref]); seen.insert(reaction).second)
            reactions.push_back(reaction);
    }
    return reactions;
}

std::string describeRule(const Rule& rule) {
    Names effects;
    for (const BodyEffect& effect : kBodyEffects) {
        if (!(rule.*effect.target).empty()) effects.push_back(concat(effect.verb, " ", rule.*effect.target));
    }
    if (!rule.joint.empty()) effects.push_back(concat("run ", rule.joint, " at ", rule.motorSpeed.value_or(0)));
    return concat(join(rule.touch, " touches "), ": ", join(effects, ", "));
}

}  // namespace b2scene
