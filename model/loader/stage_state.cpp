#include "model/loader/stage_state.h"

#include <utility>

namespace b2scene::detail {
namespace {

/// Calls a function at the end of its scope, also when a game's listener throws.
template <class Function>
class Finally {
public:
    explicit Finally(Function function) : function_(std::move(function)) {}
    Finally(const Finally&) = delete;
    Finally& operator=(const Finally&) = delete;
    ~Finally() { function_(); }

private:
    Function function_;
};

/// Raises a flag until the end of the scope.
auto raiseFlag(bool& flag) {
    return Finally([&flag, before = std::exchange(flag, true)] { flag = before; });
}

/// A gear hangs on body B of each of its two joints.
b2Joint* findGearOf(b2Joint& joint) {
    for (const b2JointEdge* edge = joint.GetBodyB()->GetJointList(); edge; edge = edge->next) {
        if (edge->joint->GetType() != e_gearJoint) continue;
        auto* gear = static_cast<b2GearJoint*>(edge->joint);
        if (gear->GetJoint1() == &joint || gear->GetJoint2() == &joint) return gear;
    }
    return nullptr;
}

/// Without inertia where floats cannot tell it from the centre's share.
b2MassData massOfFixtures(const b2Body& body) {
    b2MassData total{0, {0, 0}, 0};
    for (const b2Fixture* piece = body.GetFixtureList(); piece; piece = piece->GetNext()) {
        if (piece->GetDensity() == 0) continue;
        b2MassData part;
        piece->GetMassData(&part);
        total = {total.mass + part.mass, total.center + part.mass * part.center, total.I + part.I};
    }
    if (total.mass > 0) total.center *= 1 / total.mass;
    if (total.I - total.mass * b2Dot(total.center, total.center) <= 2 * b2_epsilon * total.I) total.I = 0;
    return total;
}

}  // namespace

StageState::StageState(b2World& world) : world_(world) {
    world_.SetDestructionListener(this);
    surfaces_.setObserver(this);
}

StageState::~StageState() {
    world_.SetDestructionListener(gameDestructionListener_);
}

void StageState::add(const std::shared_ptr<InstanceState>& instance) {
    for (const BuiltBody& built : instance->bodies) {
        forget(built.body);  // a lost one may have had its address
        markAsLoaded(*built.body);
        for (const Pieces& fixture : built.fixtures) {
            for (b2Fixture* piece : fixture) watch(*piece);
        }
        surfaces_.track(built);
        paths_.start(built, instance->placement);
    }
    for (b2Joint* joint : instance->joints) watch(*joint);
    origins_.add(instance);
}

void StageState::step(float timeStep, int velocityIterations, int positionIterations) {
    spareLostBodies();
    destroyDoomed();
    if (!wantsTouches_) touches_.reset();
    if (wantsTouches_ && !touches_) touches_.emplace(origins_, lastTouchId_);
    if (touches_) touches_->beginStep();
    {
        // A world has one contact listener, so the step borrows its place.
        gameContactListener_ = world_.GetContactManager().m_contactListener;
        world_.SetContactListener(&surfaces_);
        const Finally giveBack([this] {
            if (world_.GetContactManager().m_contactListener == &surfaces_)
                world_.SetContactListener(gameContactListener_);
        });
        paths_.forgetWhere([this](const b2Body* body) { return origins_.isLost(body); });
        paths_.beforeStep(timeStep);
        surfaces_.step(world_, timeStep, velocityIterations, positionIterations);
        paths_.afterStep();
    }
    if (touches_) touches_->endStep(world_);
    destroyDoomed();
}

void StageState::destroy(const std::vector<Doomed>& things) {
    if (!isBusy()) spareLostBodies();
    for (const Doomed& thing : things) {
        if (const auto* body = std::get_if<b2Body*>(&thing); body && !isMarkedAsLoaded(**body)) {
            origins_.forget(*body);  // a lost one may have had its address
            paths_.forget(*body);
        }
        doom(thing);
    }
    if (!isBusy()) destroyDoomed();
}

void StageState::setTraits(b2Fixture& piece, const Surfaces::Traits& traits) {
    if (!origins_.find(&piece)) watch(piece);
    surfaces_.setTraits(origins_.piecesOf(&piece), traits);
    for (const b2ContactEdge* edge = piece.GetBody()->GetContactList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
    piece.GetBody()->SetAwake(true);
}

const std::vector<TouchEvent>& StageState::touchEvents() const {
    static const std::vector<TouchEvent> kNone;
    return touches_ ? touches_->events() : kNone;
}

void StageState::BeginContact(b2Contact* contact) {
    if (gameContactListener_) gameContactListener_->BeginContact(contact);
}

void StageState::EndContact(b2Contact* contact) {
    if (gameContactListener_) gameContactListener_->EndContact(contact);
}

void StageState::PreSolve(b2Contact* contact, const b2Manifold* oldManifold) {
    if (gameContactListener_) gameContactListener_->PreSolve(contact, oldManifold);
}

void StageState::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (touches_) touches_->noteSolved(*contact);
    if (gameContactListener_) gameContactListener_->PostSolve(contact, impulse);
}

void StageState::SayGoodbye(b2Joint* joint) {
    const auto busy = raiseFlag(destroying_);
    // A gear is newer than its joints, so Box2D's walk over the dying body's joints has left it behind.
    destroyGearsOf(*joint);
    if (gameDestructionListener_) gameDestructionListener_->SayGoodbye(joint);
    forget(joint);
}

void StageState::SayGoodbye(b2Fixture* piece) {
    const auto busy = raiseFlag(destroying_);
    if (gameDestructionListener_) gameDestructionListener_->SayGoodbye(piece);
    forget(piece);
    // Box2D has no word for a body, but it says this only when one goes.
    if (!piece->GetNext()) forget(piece->GetBody());
}

void StageState::noteDeath(b2Fixture* piece) {
    if (origins_.find(piece)) return forget(piece);
    surfaces_.forget(piece);
}

void StageState::noteDeath(b2Joint* joint) {
    // They wait for the next step, since the game may be about to destroy them itself.
    for (b2Joint* gear : origins_.gearsOf(joint)) doom(gear);
    forget(joint);
}

void StageState::doom(const Doomed& thing) {
    if (doomed_.insert(thing).second) queue_.push_back(thing);
}

/// Whatever has waited in the queue since the game last had its turn may have gone meanwhile.
void StageState::spareLostBodies() {
    for (const Doomed& thing : queue_) {
        if (const auto* body = std::get_if<b2Body*>(&thing); body && origins_.isLost(*body)) forget(*body);
    }
}

void StageState::destroyDoomed() {
    const auto busy = raiseFlag(destroying_);
    while (!queue_.empty()) {
        const Doomed thing = queue_.front();
        queue_.pop_front();
        if (doomed_.contains(thing)) std::visit([this](auto* object) { destroyNow(object); }, thing);
    }
}

void StageState::destroyNow(b2Body* body) {
    world_.DestroyBody(body);
    forget(body);
}

void StageState::destroyNow(b2Fixture* piece) {
    b2Body& body = *piece->GetBody();
    const Pieces pieces = origins_.piecesOf(piece);
    // Box2D sums the mass after each piece, and aborts if what is left is small and far from the origin.
    std::unordered_map<const b2Fixture*, float> densities;
    for (b2Fixture* part = body.GetFixtureList(); part; part = part->GetNext()) {
        densities[part] = part->GetDensity();
        part->SetDensity(0);
    }
    for (b2Fixture* part : pieces) {
        body.DestroyFixture(part);
        forget(part);
    }
    for (b2Fixture* part = body.GetFixtureList(); part; part = part->GetNext()) part->SetDensity(densities[part]);

    const Origin* origin = origins_.find(&body);
    const auto given = origin ? origin->instance->bodies[origin->item].definition->massOverride : std::nullopt;
    const b2MassData mass = given ? lowered(*given) : massOfFixtures(body);
    if (mass.mass > 0) body.SetMassData(&mass);
}

void StageState::destroyNow(b2Joint* joint) {
    destroyGearsOf(*joint);
    forget(joint);
    world_.DestroyJoint(joint);
}

void StageState::destroyGearsOf(b2Joint& joint) {
    while (b2Joint* gear = findGearOf(joint)) {
        SayGoodbye(gear);
        world_.DestroyJoint(gear);
    }
}

void StageState::forget(b2Body* body) {
    origins_.forget(body);
    surfaces_.forget(body);
    paths_.forget(body);
    doomed_.erase(body);
}

void StageState::forget(b2Fixture* piece) {
    origins_.forget(piece);
    surfaces_.forget(piece);
    if (touches_) touches_->forget(piece);
    doomed_.erase(piece);
}

void StageState::forget(b2Joint* joint) {
    origins_.forget(joint);
    doomed_.erase(joint);
}

}  // namespace b2scene::detail
