#include "model/testing/witness.h"

#include <algorithm>

#include <box2d/b2_distance.h>
#include <fmt/format.h>

#include "model/advice/explanation.h"
#include "model/base/box2d_math.h"
#include "model/geometry/shape_geometry.h"
#include "model/play/footing.h"

namespace b2scene {
namespace {

// Each costs a search in every step.
constexpr std::size_t kMostSubjects = 4;
constexpr std::size_t kMostCases = 16;

/// Calls `visit(own, other)` for each piece or segment of the body, with those of other bodies within `reach` metres.
template <class Visit>
void forEachNeighbour(const b2Body& body, float reach, Visit visit) {
    struct Search {
        const b2BroadPhase& tree;
        const b2Body& body;
        Visit& visit;
        std::pair<const b2Fixture*, int32> own;

        bool QueryCallback(int32 id) {
            const auto& proxy = *static_cast<const b2FixtureProxy*>(tree.GetUserData(id));
            if (proxy.fixture->GetBody() != &body)
                visit(own, std::pair<const b2Fixture*, int32>(proxy.fixture, proxy.childIndex));
            return true;
        }
    } search{body.GetWorld()->GetContactManager().m_broadPhase, body, visit, {}};
    const b2Vec2 margin(reach, reach);
    for (const b2Fixture* piece = body.IsEnabled() ? body.GetFixtureList() : nullptr; piece; piece = piece->GetNext()) {
        for (int32 child = 0; child < piece->GetShape()->GetChildCount(); ++child) {
            search.own = {piece, child};
            search.tree.Query(&search,
                              {piece->GetAABB(child).lowerBound - margin, piece->GetAABB(child).upperBound + margin});
        }
    }
}

float gapBetween(std::pair<const b2Fixture*, int32> a, std::pair<const b2Fixture*, int32> b) {
    b2DistanceInput input{};
    input.proxyA.Set(a.first->GetShape(), a.second);
    input.proxyB.Set(b.first->GetShape(), b.second);
    input.transformA = a.first->GetBody()->GetTransform();
    input.transformB = b.first->GetBody()->GetTransform();
    input.useRadii = true;
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance;
}

}  // namespace

Witness::Witness(const TestedScene& tested, std::span<const TestFailure> failures) : tested_(tested) {
    const Scene& scene = tested.scene;
    if (const auto followed = scene.bodies().find(scene.settings.follow)) driven_.push_back(*followed);
    for (const Binding& binding : tested.script.bindings) {
        const auto* body = std::get_if<BodyId>(&binding.target);
        if (body && driven_.size() < kMostSubjects && std::ranges::count(driven_, *body) == 0) driven_.push_back(*body);
    }
    for (const BodyId id : scene.bodies().ids()) {
        if (scene[id].type == BodyType::Dynamic) continue;
        for (const Fixture& fixture : scene[id].fixtures) level_.include(boundsOf(fixture.shape, poseOf(scene[id])));
    }
    for (const TestFailure& failure : failures.first(std::min(failures.size(), kMostCases))) {
        const Expectation& expected = scene[std::get<ExpectationRef>(failure.item)];
        Case& added = cases_[failure.item];
        if (!expected.touch.empty()) added.missed = tested.sidesOf(expected.touch);
        added.subjects = expected.inside ? std::vector{scene.bodies().find(expected.body).value()}
                                         : moversOn(added.missed ? *added.missed : tested.sidesOf(expected.neverTouch));
        for (const BodyId body : added.subjects) stories_.try_emplace(body);
    }
    for (const BodyId body : driven_) stories_.try_emplace(body);
}

/// Those that keys drive, or else the first few that are dynamic.
std::vector<BodyId> Witness::moversOn(const std::array<Side, 2>& sides) const {
    const auto isOn = [&](BodyId id, const Side& side) {
        for (FixtureRef ref{id}; tested_.scene.contains(ref); ++ref.index) {
            if (toucherOf(ref).isOn(side)) return true;
        }
        return false;
    };
    std::vector<BodyId> movers;
    std::ranges::copy_if(driven_, std::back_inserter(movers),
                         [&](BodyId id) { return isOn(id, sides[0]) || isOn(id, sides[1]); });
    for (const Side& side : sides) {
        if (!movers.empty()) break;
        for (const BodyId id : tested_.scene.bodies().ids()) {
            if (movers.size() < kMostSubjects && tested_.scene[id].type != BodyType::Static && isOn(id, side))
                movers.push_back(id);
        }
    }
    return movers;
}

void Witness::observe(const Sandbox& sandbox) {
    for (auto& [body, story] : stories_) {
        if (story.mishap) continue;
        story.mishap = findMishap(sandbox, body);
        if (story.mishap) continue;
        findPasses(sandbox.simulation(), body, story);
        findObstacle(sandbox.simulation(), body, story);
    }
    for (auto& [item, one] : cases_) {
        for (const BodyId body : one.missed&& one.gap > 0 ? std::span(one.subjects) : std::span<BodyId>())
            approach(sandbox.simulation(), body, one);
    }
}

void Witness::findPasses(const Simulation& simulation, BodyId body, Story& story) {
    forEachNeighbour(*simulation.built()[body].body, 0, [&](auto own, auto other) {
        const Filter mine = simulation.filterOf(*own.first);
        const Filter theirs = simulation.filterOf(*other.first);
        const bool isMeant = mine.group < 0 && mine.group == theirs.group;
        if (own.first->IsSensor() || other.first->IsSensor() || isMeant || shouldCollide(mine, theirs)) return;
        const Meeting pass{simulation.stepCount(), simulation.built().origins.at(own.first),
                           simulation.built().origins.at(other.first)};
        if ((story.lastPass && story.lastPass->other.body == pass.other.body) || gapBetween(own, other) > 0) return;
        story.lastPass = pass;
        if (!story.firstPass) story.firstPass = pass;
    });
}

void Witness::findObstacle(const Simulation& simulation, BodyId body, Story& story) {
    constexpr float kStandstill = 0.2F;  // m/s
    const b2Body& built = *simulation.built()[body].body;
    const b2Vec2 up = upFor(built).value_or(b2Vec2_zero);
    const auto before = std::exchange(story.pressing, std::nullopt);
    for (const b2ContactEdge* edge = built.GetContactList(); edge && !story.pressing; edge = edge->next) {
        const b2Contact& contact = *edge->contact;
        const b2Manifold& manifold = *contact.GetManifold();
        if (!built.IsAwake() || !contact.IsEnabled() || manifold.pointCount == 0 ||
            manifold.points[0].normalImpulse + (manifold.pointCount > 1 ? manifold.points[1].normalImpulse : 0) <= 0)
            continue;
        b2WorldManifold seen;
        contact.GetWorldManifold(&seen);
        if (std::abs(b2Dot(seen.normal, up)) > 0.5F ||
            std::abs(b2Dot(seen.normal, built.GetLinearVelocity())) > kStandstill)
            continue;
        const BodyId other = simulation.built().origins.at(edge->other->GetFixtureList()).body;
        story.pressing = before && before->body == other ? *before : Obstacle{other, simulation.stepCount()};
        if (++story.pressing->steps > (story.longest ? story.longest->steps : 0)) story.longest = story.pressing;
    }
}

std::optional<Witness::Mishap> Witness::findMishap(const Sandbox& sandbox, BodyId body) const {
    const int step = sandbox.simulation().stepCount();
    for (const Verdict& verdict : sandbox.verdicts()) {
        if (verdict.body != body || verdict.fate == Fate::Enable) continue;
        const char* fate = verdict.fate == Fate::Respawn ? "sent back to its start" : "disabled";
        return Mishap{step, concat("was ", verdict.fate == Fate::Remove ? "removed" : fate, " by a rule in step ", step,
                                   ", when ", quote(tested_.scene[verdict.cause.a.body].name), " and ",
                                   quote(tested_.scene[verdict.cause.b.body].name), " touched")};
    }
    constexpr double kFarthestBelow = 3;  // m
    const b2Body& built = *sandbox.simulation().built()[body].body;
    const auto up = upFor(built);
    const auto isFarAbove = [&](Vec2 corner) {
        return dot(corner - fromBox2D(built.GetWorldCenter()), fromBox2D(*up)) > kFarthestBelow;
    };
    const bool falls = up && b2Dot(built.GetLinearVelocity(), *up) < 0 && !built.GetJointList();
    if (falls && !level_.empty() && std::ranges::all_of(level_.corners(), isFarAbove))
        return Mishap{step, concat("fell out of the level in step ", step)};
    return std::nullopt;
}

void Witness::approach(const Simulation& simulation, BodyId body, Case& missed) const {
    constexpr float kFarthestSearch = 1000;  // m
    forEachNeighbour(*simulation.built()[body].body, std::min(missed.gap, kFarthestSearch), [&](auto own, auto other) {
        const Meeting meeting{simulation.stepCount(), simulation.built().origins.at(own.first),
                              simulation.built().origins.at(other.first)};
        const Toucher mine = toucherOf(meeting.own);
        const Toucher theirs = toucherOf(meeting.other);
        const std::array<Side, 2>& sides = *missed.missed;
        if (!(mine.isOn(sides[0]) && theirs.isOn(sides[1])) && !(mine.isOn(sides[1]) && theirs.isOn(sides[0]))) return;
        // Not for the last millimetres, in which a body that has arrived settles.
        if (const float gap = gapBetween(own, other);
            gap < missed.gap - b2_linearSlop || (gap == 0 && missed.gap > 0)) {
            missed.gap = gap;
            missed.nearest = meeting;
        }
    });
}

Toucher Witness::toucherOf(FixtureRef fixture) const {
    const FixtureDefinition& definition = tested_.compiled.body(fixture.body)->fixtures[fixture.index];
    return {fixture.body, definition.preset, definition.filter.category};
}

/// It ends a sentence.
std::string Witness::whyNoTouch(const Meeting& meeting) const {
    const Matrix& matrix = tested_.compiled.matrix();
    const auto categoryOf = [&](FixtureRef ref) {
        const Fixture& fixture = tested_.scene[ref];
        const bool followsMatrix = !fixture.mask && !matrix.findPreset(fixture.preset);
        return followsMatrix ? join(matrix.namesOf(toucherOf(ref).category), " and ") : "";
    };
    const std::vector<Reason> reasons = explain(tested_.scene, tested_.compiled, meeting.own, meeting.other).reasons;
    const auto cause = std::ranges::find_if(reasons, [](const Reason& reason) {
        return reason.effect == Effect::Prevents || reason.rule == PairRule::OneSided;
    });
    if (cause == reasons.end()) return ".";
    if (cause->rule != PairRule::Mask || categoryOf(meeting.own).empty() || categoryOf(meeting.other).empty())
        return ". " + cause->message;
    return concat(", because ", categoryOf(meeting.own), " and ", categoryOf(meeting.other),
                  " are not ticked in the collision matrix.");
}

/// False if it has none from before the failure.
bool Witness::tellStory(BodyId body, TestFailure& failure) const {
    constexpr double kLeastBlock = 0.3;  // s
    constexpr double kLongestFall = 4;   // s
    const Story& story = stories_.at(body);
    const bool isBefore = story.mishap && story.mishap->step < failure.step;
    const std::optional<Meeting>& pass = story.mishap ? story.lastPass : story.firstPass;
    const std::string name = quote(tested_.scene[body].name);
    const double hertz = tested_.scene.settings.world.hertz;
    if (!isBefore && story.longest && story.longest->steps >= kLeastBlock * hertz &&
        story.longest->from < failure.step) {
        failure.step = story.longest->from;
        failure.message +=
            concat(" From step ", failure.step, ", ", name, " was stopped by ",
                   quote(tested_.scene[story.longest->body].name), " for ", story.longest->steps, " steps.");
        return true;
    }
    // Scenery that it passed long before a mishap has no part in that.
    const bool hasPass =
        pass && pass->step <= failure.step && (!isBefore || story.mishap->step - pass->step <= kLongestFall * hertz);
    if (hasPass)
        failure.message += concat(" In step ", pass->step, ", ", name, " passed through ",
                                  quote(tested_.scene[pass->other.body].name), whyNoTouch(*pass));
    if (isBefore) failure.message += concat(" ", hasPass ? "It" : name, " ", story.mishap->words, ".");
    if (hasPass || isBefore) failure.step = hasPass ? pass->step : story.mishap->step;
    return hasPass || isBefore;
}

void Witness::testify(TestFailure& failure) const {
    const auto found = cases_.find(failure.item);
    if (found == cases_.end()) return;
    const Case& one = found->second;
    const auto nameOf = [this](FixtureRef ref) { return quote(tested_.scene[ref.body].name); };
    if (one.nearest && one.gap == 0) {
        failure.step = one.nearest->step;
        failure.message += concat(" In step ", failure.step, ", ", nameOf(one.nearest->own), " reached ",
                                  nameOf(one.nearest->other), " without a touch", whyNoTouch(*one.nearest));
        return;
    }
    const auto tell = [&](BodyId body) { return tellStory(body, failure); };
    if (std::ranges::any_of(one.subjects, tell) || std::ranges::any_of(driven_, tell)) return;
    if (one.nearest) {
        failure.step = one.nearest->step;
        failure.message += fmt::format(" {} came nearest to {} in step {}, at {:.2f} m.", nameOf(one.nearest->own),
                                       nameOf(one.nearest->other), failure.step, one.gap);
    } else if (one.missed) {
        failure.message += " The scene has no two such bodies that are enabled and of which one moves.";
    }
}

}  // namespace b2scene
