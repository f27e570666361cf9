#include "model/advice/explanation.h"

#include <stdexcept>

#include "model/advice/fixture_reasons.h"
#include "model/scene/names.h"
#include "model/scene/scene_edit.h"

namespace b2scene {
namespace {

BodyId bodyOfParty(const Party& party) {
    return std::holds_alternative<BodyId>(party) ? std::get<BodyId>(party) : std::get<FixtureRef>(party).body;
}

/// One fixture for all those of a body to which the same rules apply.
std::vector<FixtureRef> representativesOf(const Scene& scene, const CompiledScene& compiled, const Party& party) {
    if (const auto* fixture = std::get_if<FixtureRef>(&party)) return {*fixture};
    std::vector<FixtureRef> fixtures;
    std::set<std::tuple<Filter, bool, bool, bool, bool>> seen;
    for (FixtureRef ref{std::get<BodyId>(party), 0}; ref.index < scene[ref.body].fixtures.size(); ++ref.index) {
        const Fixture& fixture = scene[ref];
        const Filter& filter = compiled.body(ref.body)->fixtures[ref.index].filter;
        if (seen.emplace(filter, isLine(fixture.shape), isOneSidedChain(fixture), fixture.sensor, fixture.oneWay)
                .second)
            fixtures.push_back(ref);
    }
    return fixtures;
}

void addReasonsOfBody(const Scene& scene, BodyId id, std::vector<Reason>& reasons) {
    const std::string name = quote(scene[id].name);
    if (scene[id].fixtures.empty())
        reasons.push_back({PairRule::NoFixtures, Effect::Prevents, name + " has no fixtures."});
    if (!scene[id].enabled) {
        reasons.push_back({PairRule::Disabled,
                           Effect::Prevents,
                           name + " is disabled.",
                           {fixBy("Enable " + name, [id](SceneEdit& edit) { edit[id].enabled = true; })}});
    }
}

void addReasonsOfBodies(const Scene& scene, const CompiledScene& compiled, BodyId a, BodyId b,
                        std::vector<Reason>& reasons) {
    if (scene[a].type != BodyType::Dynamic && scene[b].type != BodyType::Dynamic) {
        const auto withType = [&scene](BodyId id) {
            return concat(quote(scene[id].name), " is ", kBodyTypeKeys.at(static_cast<std::size_t>(scene[id].type)));
        };
        const auto makeDynamic = [&scene](BodyId id) {
            return fixBy(concat("Make ", quote(scene[id].name), " dynamic"),
                         [id](SceneEdit& edit) { edit[id].type = BodyType::Dynamic; });
        };
        reasons.push_back(
            {PairRule::BodyTypes,
             Effect::Prevents,
             concat(withType(a), " and ", withType(b),
                    hasOverlapSensors(scene.collision.engine) ? ". One must be dynamic, or a sensor."
                                                              : ". One must be dynamic, even for a sensor."),
             {makeDynamic(a), makeDynamic(b)}});
    }
    for (const auto& joined : partingJoints(scene, compiled, a)) {
        if (joined.second != b) continue;
        const JointId id = joined.first;
        reasons.push_back(
            {PairRule::Joint,
             Effect::Prevents,
             concat(describe(scene, id), " connects them, and its collide_connected is false."),
             {fixBy("Turn on collide_connected", [id](SceneEdit& edit) { edit[id].collideConnected = true; })}});
    }
}

bool anyPrevents(const std::vector<Reason>& reasons) {
    return std::ranges::find(reasons, Effect::Prevents, &Reason::effect) != reasons.end();
}

}  // namespace

std::string_view nameOf(PairRule rule) {
    switch (rule) {
        case PairRule::SameBody: return "same_body";
        case PairRule::NoFixtures: return "no_fixtures";
        case PairRule::Disabled: return "disabled";
        case PairRule::BodyTypes: return "body_types";
        case PairRule::Joint: return "joint";
        case PairRule::Group: return "group";
        case PairRule::Mask: return "mask";
        case PairRule::ShapePair: return "shape_pair";
        case PairRule::Sensor: return "sensor";
        case PairRule::OneSided: return "one_sided";
    }
    return {};
}

std::vector<std::pair<JointId, BodyId>> partingJoints(const Scene& scene, const CompiledScene& compiled, BodyId body) {
    std::set<JointId> candidates;
    for (const JointId id : scene.jointsOn(scene[body].name)) {
        candidates.insert(id);
        for (const JointId gear : scene.gearsOn(scene[id].name)) candidates.insert(gear);
    }
    std::vector<std::pair<JointId, BodyId>> joints;
    for (const JointId id : candidates) {
        const JointDefinition* joint = compiled.joint(id).get();
        if (!joint || scene[id].collideConnected || (joint->bodyA != body && joint->bodyB != body)) continue;
        joints.emplace_back(id, joint->bodyA == body ? joint->bodyB : joint->bodyA);
    }
    return joints;
}

Explanation explain(const Scene& scene, const CompiledScene& compiled, const Party& a, const Party& b) {
    if (bodyOfParty(a) == bodyOfParty(b)) {
        return {false,
                {{PairRule::SameBody, Effect::Prevents,
                  concat("Both belong to ", quote(scene[bodyOfParty(a)].name), ", and a body never touches itself.")}}};
    }
    Explanation explanation;
    addReasonsOfBody(scene, bodyOfParty(a), explanation.reasons);
    addReasonsOfBody(scene, bodyOfParty(b), explanation.reasons);
    const bool bodiesMayTouch = !anyPrevents(explanation.reasons);
    std::vector<Reason> ofContacts;
    addReasonsOfBodies(scene, compiled, bodyOfParty(a), bodyOfParty(b), ofContacts);

    std::set<std::string> said;
    const std::vector<FixtureRef> seconds = representativesOf(scene, compiled, b);
    for (const FixtureRef first : representativesOf(scene, compiled, a)) {
        for (const FixtureRef second : seconds) {
            std::vector<Reason> reasons = reasonsOfFixtures(scene, compiled.matrix(), first, second);
            if (!overlapsDecide(scene.collision.engine, scene[first].sensor || scene[second].sensor))
                reasons.insert(reasons.begin(), ofContacts.begin(), ofContacts.end());
            if (bodiesMayTouch && !anyPrevents(reasons)) explanation.collides = true;
            for (Reason& reason : reasons) {
                if (said.insert(reason.message).second) explanation.reasons.push_back(std::move(reason));
            }
        }
    }
    std::stable_partition(explanation.reasons.begin(), explanation.reasons.end(), [&explanation](const Reason& reason) {
        return (reason.effect == Effect::Prevents) != explanation.collides;
    });
    return explanation;
}

Party findParty(const Scene& scene, const std::string& path) {
    if (const auto body = scene.bodies().find(path)) return *body;
    if (const auto fixture = findFixture(scene, path)) return *fixture;
    Names known;
    if (const auto body = scene.bodies().find(path.substr(0, path.rfind('/')))) {
        for (FixtureRef ref{*body}; scene.contains(ref); ++ref.index) known.push_back(pathOf(scene, ref));
        throw std::invalid_argument(concat("There is no fixture ", quote(path), ".", suggestion(path, known)));
    }
    if (const auto instance = scene.instances().find(path); instance && !scene.bodiesOf(*instance).empty()) {
        const std::span<const BodyId> bodies = scene.bodiesOf(*instance);
        if (bodies.size() == 1) return bodies.front();
        throw std::invalid_argument(concat(quote(path), " is an instance. Name one of its bodies, such as ",
                                           quote(scene[bodies.front()].name), "."));
    }
    const std::string bodyName = instanceOnPath(scene, path) ? path : path.substr(0, path.find('/'));
    for (const BodyId id : scene.bodies().ids()) known.push_back(scene[id].name);
    throw std::invalid_argument(concat("There is no body named ", quote(bodyName), ".", suggestion(bodyName, known)));
}

Reach::Reach(const Scene& scene, const CompiledScene& compiled, const std::set<FixtureRef>& chosen)
    : engine_(scene.collision.engine) {
    for (const FixtureRef ref : chosen) {
        Source& source = sources_.emplace_back(Source{compiled.body(ref.body), ref.index});
        for (const auto& [joint, other] : partingJoints(scene, compiled, ref.body)) source.joined.insert(other);
    }
}

bool Reach::includes(const BodyDefinition& body, std::size_t fixture) const {
    return body.enabled && std::ranges::any_of(sources_, [&](const Source& source) {
               const BodyDefinition& own = *source.body;
               const FixtureDefinition& one = own.fixtures[source.fixture];
               const FixtureDefinition& other = body.fixtures[fixture];
               if (own.id == body.id || !own.enabled || !shouldCollide(one.filter, other.filter)) return false;
               return overlapsDecide(engine_, one.sensor || other.sensor) ||
                      ((own.type == BodyType::Dynamic || body.type == BodyType::Dynamic) &&
                       !(isLine(one.shape->drawn) && isLine(other.shape->drawn)) && !source.joined.contains(body.id));
           });
}

}  // namespace b2scene
