#include "model/play/jump_preview.h"

#include <algorithm>

#include "model/base/box2d_math.h"
#include "model/play/footing.h"

namespace b2scene {
namespace {

constexpr Seconds kLongestDrop{3};
constexpr Seconds kLongestRunUp{1.5};
constexpr Seconds kLongestFlight{3};

/// The way in which it moves its body, or none.
Vec2 headingOf(const Control& control) {
    return control.force.value_or(
        control.impulse.value_or(Vec2{control.velocityX.value_or(0), control.velocityY.value_or(0)}));
}

double depthBelowCenter(const b2Body& body, b2Vec2 up) {
    const b2Transform upright =
        b2MulT(b2Transform(body.GetWorldCenter(), b2Rot(std::atan2(-up.x, up.y))), body.GetTransform());
    float lowest = 0;
    for (const b2Fixture* piece = body.GetFixtureList(); piece; piece = piece->GetNext()) {
        b2AABB bounds;
        piece->GetShape()->ComputeAABB(&bounds, upright, 0);
        if (!piece->IsSensor()) lowest = std::min(lowest, bounds.lowerBound.y);
    }
    return -lowest;
}

}  // namespace

std::optional<Gait> findGait(const Scene& scene, const Bindings& bindings, const std::set<BodyId>& bodies) {
    constexpr double kLeastShare = 0.5;  // of a heading, along the way that it counts for
    for (const BodyId id : bodies) {
        const Vec2 gravity = scene.settings.world.gravity * scene[id].gravityScale;
        if (scene[id].type != BodyType::Dynamic || gravity == Vec2{}) continue;
        const auto keyToward = [&](Vec2 way, auto suits) {
            const auto found = std::ranges::find_if(bindings, [&](const Binding& binding) {
                const Vec2 heading = headingOf(binding.control);
                return binding.target == decltype(binding.target)(id) &&
                       dot(heading, way) > kLeastShare * length(heading) && suits(binding.control);
            });
            return found == bindings.end() ? std::string() : found->key;
        };
        const Vec2 up = -normalized(gravity);
        // A key that lifts for as long as it is held makes it fly, not jump.
        Gait gait{id, keyToward(up, [](const Control& control) {
                      return control.when == Trigger::Pressed || control.grounded;
                  })};
        if (gait.jump.empty()) continue;
        for (const Vec2 way : {leftOf(up), -leftOf(up)}) {
            const std::string key =
                keyToward(way, [](const Control& control) { return control.when == Trigger::Held; });
            if (!key.empty()) gait.runs.push_back(key);
        }
        return gait;
    }
    return std::nullopt;
}

JumpPreview::JumpPreview(std::shared_ptr<const Blueprint> blueprint, Script script, Gait gait, std::optional<Vec2> from)
    : blueprint_(std::move(blueprint)), script_(std::move(script)), gait_(std::move(gait)), from_(from) {
    for (const std::string& run : gait_.runs)
        trials_.insert(trials_.end(), {{Start::Standing, run}, {Start::Running, run}});
    trials_.emplace_back();
}

void JumpPreview::advance(const Clock& clock, Seconds slice) {
    const Seconds deadline = clock() + slice;
    while (!isFinished()) {
        if (!sandbox_) begin();
        step();
        if (clock() >= deadline) return;
    }
}

void JumpPreview::begin() {
    sandbox_ = std::make_unique<Sandbox>(*blueprint_, script_);
    body_ = &sandbox_->body(gait_.body);
    const b2Vec2 up = upFor(*body_).value_or(b2Vec2(0, 1));
    up_ = fromBox2D(up);
    feetDepth_ = depthBelowCenter(*body_, up);
    if (from_) shiftTo(body_->GetPosition() + toBox2D(*from_ - feet()));
    body_->SetLinearVelocity(b2Vec2_zero);
    body_->SetAwake(true);
    keys_.clear();
    arc_ = {trials_.back().start};
    hasLeftGround_ = false;
    enter(Phase::Dropping);
}

void JumpPreview::step() {
    const Vec2 before = feet();
    sandbox_->step(std::exchange(keys_, {}));
    const bool isOut = std::ranges::count(sandbox_->verdicts(), gait_.body, &Verdict::body) > 0;
    if (isOut || sandbox_->simulation().findRunaway()) {
        if (phase_ == Phase::Flying) arc_.points.push_back(before);
        return finishTrial();
    }
    if (phase_ == Phase::Dropping) return drop();
    phase_ == Phase::RunningUp ? runUp() : fly();
}

void JumpPreview::drop() {
    constexpr float kRestingSpeed = 0.5F;  // m/s, away from the ground
    const auto footing = footingOf(*body_);
    if (!footing ||
        b2Dot(body_->GetLinearVelocity() - footing->ground->GetLinearVelocity(), toBox2D(up_)) > kRestingSpeed) {
        if (!hasLasted(kLongestDrop)) return;
        trials_.clear();
        return sandbox_.reset();
    }
    if (!trials_.back().run.empty()) keys_.push_back({0, KeyDown{trials_.back().run}});
    if (trials_.back().start == Start::Standing) return takeOff();
    stand_ = body_->GetPosition();
    lastVelocity_ = body_->GetLinearVelocity();
    enter(Phase::RunningUp);
}

/// On the spot, as on a treadmill, so that it leaves from there at the speed that its key and this ground give it.
void JumpPreview::runUp() {
    constexpr float kSteadyChange = 0.002F;  // m/s in a step
    shiftTo(stand_);
    const b2Vec2 along = toBox2D(leftOf(up_));
    const b2Vec2 velocity = b2Dot(body_->GetLinearVelocity(), along) * along;
    body_->SetLinearVelocity(velocity);
    if (b2Distance(velocity, std::exchange(lastVelocity_, velocity)) < kSteadyChange || hasLasted(kLongestRunUp))
        takeOff();
}

void JumpPreview::takeOff() {
    keys_.push_back({0, KeyDown{gait_.jump}});
    arc_.points.push_back(feet());
    enter(Phase::Flying);
}

void JumpPreview::fly() {
    arc_.points.push_back(feet());
    arc_.end = fromBox2D(body_->GetTransform());
    const Vec2 way = feet() - arc_.points.front();
    arc_.height = std::max(arc_.height, dot(way, up_));
    arc_.width = std::abs(cross(way, up_));
    const bool stands = footingOf(*body_).has_value();
    arc_.lands = stands && hasLeftGround_;
    hasLeftGround_ = hasLeftGround_ || !stands;
    if (arc_.lands || hasLasted(kLongestFlight)) finishTrial();
}

void JumpPreview::finishTrial() {
    constexpr double kSameEnd = 0.2;  // m
    const bool repeats = !arcs_.empty() && !trials_.back().run.empty() && arc_.start == Start::Standing &&
                         distance(arcs_.back().end.origin, arc_.end.origin) < kSameEnd;
    if (hasLeftGround_ && !repeats) arcs_.push_back(std::move(arc_));
    trials_.pop_back();
    sandbox_.reset();
}

void JumpPreview::enter(Phase phase) {
    phase_ = phase;
    phaseStart_ = sandbox_->simulation().stepCount();
}

bool JumpPreview::hasLasted(Seconds span) const {
    return sandbox_->simulation().stepCount() - phaseStart_ >= span.count() * sandbox_->simulation().settings().hertz;
}

void JumpPreview::shiftTo(b2Vec2 position) {
    const b2Vec2 shift = position - body_->GetPosition();
    for (b2Body* body : jointedTo(*body_)) body->SetTransform(body->GetPosition() + shift, body->GetAngle());
}

Vec2 JumpPreview::feet() const {
    return fromBox2D(body_->GetWorldCenter()) - up_ * feetDepth_;
}

}  // namespace b2scene
