#include "model/play/sandbox.h"

#include "model/base/box2d_math.h"

namespace b2scene {
namespace {

// These feel as they do in Box2D's testbed.
constexpr float kGripHertz = 5;
constexpr float kGripDampingRatio = 0.7F;
constexpr float kGripAcceleration = 1000;  // m/s², at most
constexpr float kBombDensity = 20;         // kg/m²

}  // namespace

Sandbox::Sandbox(const Blueprint& blueprint, Script script, const Progress& progress)
    : watcher_([this](const b2Fixture& piece) { return ownerOf(piece); },
               [this](b2Contact& contact) { return simulation_.isPassage(contact); }),
      simulation_(blueprint, progress),
      matrix_(std::make_shared<Matrix>(blueprint.matrix())) {
    simulation_.setObserver(&watcher_);
    setScript(std::move(script));
}

void Sandbox::step(std::span<const TimedInput> inputs) {
    watcher_.startStep(simulation_.stepCount() + 1);
    for (const TimedInput& timed : inputs) std::visit([this](const auto& input) { take(input); }, timed.input);
    watcher_.finishStep();  // the contacts of a replaced bomb are not those of the next
    driver_.drive(simulation_.built());
    simulation_.step();
    watcher_.finishStep();
    referee_.judge(watcher_.events(), simulation_, driver_);
    watcher_.finishStep();
}

std::vector<ContactPoint> Sandbox::contactPoints() const {
    std::vector<ContactPoint> points;
    for (const b2Contact* contact = simulation_.world().GetContactList(); contact; contact = contact->GetNext()) {
        const b2Manifold& manifold = *contact->GetManifold();
        if (!contact->IsTouching() || !contact->IsEnabled() || manifold.pointCount == 0) continue;
        b2WorldManifold placed;
        contact->GetWorldManifold(&placed);
        for (int32 index = 0; index < manifold.pointCount; ++index) {
            points.push_back({fromBox2D(placed.points[index]), fromBox2D(placed.normal),
                              manifold.points[index].normalImpulse, manifold.points[index].tangentImpulse,
                              watcher_.hasJustBegun(*contact)});
        }
    }
    return points;
}

void Sandbox::take(const Grab& grab) {
    take(LetGo{});
    b2Body* body = grab.body == kBomb ? bomb_ : simulation_.built()[grab.body].body;
    if (!body || body->GetType() != b2_dynamicBody) return;
    if (!hand_) {
        const b2BodyDef def;
        hand_ = simulation_.world().CreateBody(&def);
    }
    b2MouseJointDef def;
    def.bodyA = hand_;
    def.bodyB = body;
    def.target = body->GetWorldPoint(toBox2D(grab.anchor));
    def.maxForce = kGripAcceleration * body->GetMass();
    b2LinearStiffness(def.stiffness, def.damping, kGripHertz, kGripDampingRatio, hand_, body);
    mouseJoint_ = static_cast<b2MouseJoint*>(simulation_.world().CreateJoint(&def));
    body->SetAwake(true);
}

void Sandbox::take(const Drag& drag) {
    if (mouseJoint_) mouseJoint_->SetTarget(toBox2D(drag.target));
}

void Sandbox::take(const LetGo& /*letGo*/) {
    if (mouseJoint_) simulation_.world().DestroyJoint(mouseJoint_);
    mouseJoint_ = nullptr;
}

void Sandbox::take(const Bomb& bomb) {
    if (mouseJoint_ && mouseJoint_->GetBodyB() == bomb_) take(LetGo{});
    if (bomb_) {
        simulation_.forget(*bomb_);
        simulation_.world().DestroyBody(bomb_);
    }
    launch_ = bomb;
    bombFilter_ = filterOf(bomb, *matrix_).value_or(Filter{});

    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = toBox2D(bomb.position);
    def.linearVelocity = toBox2D(bomb.velocity);
    def.bullet = true;
    bomb_ = simulation_.world().CreateBody(&def);

    b2CircleShape circle;
    circle.m_radius = kBombRadius;
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.density = kBombDensity;
    fixture.filter = simulation_.encode(bombFilter_);
    bomb_->CreateFixture(&fixture);
}

void Sandbox::take(const Retune& retune) {
    if (retune.world) simulation_.retune(*retune.world);
    for (const auto& body : retune.bodies) simulation_.retune(body);
    for (const auto& joint : retune.joints) simulation_.retune(joint);
    if (retune.script) setScript(*retune.script);
    if (retune.matrix) matrix_ = retune.matrix;
    if (retune.matrix && bomb_) {
        bombFilter_ = filterOf(launch_, *matrix_).value_or(bombFilter_);
        bomb_->GetFixtureList()->SetFilterData(simulation_.encode(bombFilter_));
        bomb_->SetAwake(true);
    }
}

void Sandbox::setScript(Script script) {
    driver_.bind(std::move(script.bindings));
    referee_.setRules(std::move(script.reactions));
}

ContactWatcher::Owner Sandbox::ownerOf(const b2Fixture& piece) const {
    if (piece.GetBody() == bomb_) return {{kBomb, 0}, bombFilter_.category};
    const FixtureRef origin = simulation_.built().origins.at(&piece);
    const bool hasPresets = matrix_->filters().size() > matrix_->categories().size();
    return {
        origin, simulation_.filterOf(piece).category,
        hasPresets ? simulation_.built()[origin.body].definition->fixtures[origin.index].preset : PresetNumber::None};
}

}  // namespace b2scene
