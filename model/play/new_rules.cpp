#include "model/play/new_rules.h"

#include <algorithm>

#include "model/compile/sides.h"

namespace b2scene {
namespace {

constexpr std::size_t kMostOffered = 3;  // of each kind of choice

bool isOn(const BodyDefinition& body, const Side& side) {
    return side == Side(body.id) || std::ranges::any_of(body.fixtures, [&](const FixtureDefinition& fixture) {
               return Toucher{body.id, fixture.preset, fixture.filter.category}.isOn(side);
           });
}

Names touchersOf(const Scene& scene, const CompiledScene& compiled, BodyId body) {
    Names names;
    const auto offer = [&](const std::string& name) {
        const auto side = findSide(scene, compiled.matrix(), name);
        if (side && !isOn(*compiled.body(body), *side) && names.size() < kMostOffered &&
            std::ranges::count(names, name) == 0)
            names.push_back(name);
    };
    for (const Control& control : scene.settings.controls) offer(control.body);
    if (!names.empty()) return names;
    for (const NamedFilter& named : compiled.matrix().filters()) {
        if (shouldCollide(named.filter, compiled.body(body)->fixtures.front().filter)) offer(named.name);
    }
    for (const BodyId other : scene.bodies().ids()) {
        if (!names.empty()) break;
        if (scene[other].type == BodyType::Dynamic || scene[body].type == BodyType::Dynamic) offer(scene[other].name);
    }
    return names;
}

/// Its own, and that of its kind unless that is everything's.
Names sideNamesOf(const Scene& scene, const CompiledScene& compiled, BodyId body) {
    const Fixture& fixture = scene[body].fixtures.front();
    Names names = fixture.preset.empty()
                      ? compiled.matrix().namesOf(compiled.body(body)->fixtures.front().filter.category & ~Bits{1})
                      : Names{fixture.preset};
    names.resize(std::min<std::size_t>(names.size(), 1));
    if (!compiled.matrix().findFilter(scene[body].name)) names.push_back(scene[body].name);
    return names;
}

}  // namespace

std::vector<RuleOffer> newRulesFor(const Scene& scene, const CompiledScene& compiled, BodyId body) {
    std::vector<RuleOffer> offers;
    const Names own = scene[body].fixtures.empty() ? Names() : sideNamesOf(scene, compiled, body);
    for (const std::string& toucher : own.empty() ? Names() : touchersOf(scene, compiled, body)) {
        for (const std::string& name : own) offers.push_back({{.touch = {toucher, name}, .remove = name}});
        for (const std::string& name : own) offers.push_back({{.touch = {toucher, name}, .respawn = toucher}});
        const Rule blank{.touch = {toucher, own.back()}};
        offers.insert(offers.end(), {{blank, &Rule::disable}, {blank, &Rule::enable}});
        const std::size_t before = offers.size();
        for (const JointId joint : scene.joints().ids()) {
            if (offers.size() == before + kMostOffered) break;
            if (motorOf(scene[joint]))
                offers.push_back({{.touch = blank.touch,
                                   .joint = scene[joint].name,
                                   .motorSpeed = typeOf(scene[joint]) == JointType::Prismatic ? 2 : 90}});
        }
    }
    return offers;
}

bool concerns(const Scene& scene, const CompiledScene& compiled, const Rule& rule, const ItemRef& item) {
    if (const auto* joint = std::get_if<JointId>(&item)) return rule.joint == scene[*joint].name;
    const BodyId body = std::get<BodyId>(item);
    const auto isSide = [&](const std::string& name) {
        const auto side = findSide(scene, compiled.matrix(), name, rule.bodyPrefix);
        return side && isOn(*compiled.body(body), *side);
    };
    const auto isTarget = [&](const std::string* name) { return rule.bodyPrefix + *name == scene[body].name; };
    return std::ranges::any_of(rule.touch, isSide) ||
           std::ranges::any_of(std::array{&rule.remove, &rule.respawn, &rule.enable, &rule.disable}, isTarget);
}

}  // namespace b2scene
