#include "model/play/driver.h"

#include <utility>

#include "model/base/box2d_math.h"
#include "model/physics/retuning.h"
#include "model/play/footing.h"

namespace b2scene {
namespace {

void pushBody(b2Body& body, const Control& control) {
    if (control.force) body.ApplyForceToCenter(toBox2D(*control.force), true);
    if (control.impulse) body.ApplyLinearImpulseToCenter(toBox2D(*control.impulse), true);
    if (control.torque) body.ApplyTorque(toFloat(*control.torque), true);
    if (control.velocityX) body.SetLinearVelocity({toFloat(*control.velocityX), body.GetLinearVelocity().y});
    if (control.velocityY) body.SetLinearVelocity({body.GetLinearVelocity().x, toFloat(*control.velocityY)});
}

/// Takes back a velocity that a key has held. A body that stands stops with its ground, so that it neither hops off a
/// slope nor slides off a lift.
void stopBody(b2Body& body, const Control& control) {
    constexpr float kLeastJump = 1;  // m/s
    const b2Vec2 way{toFloat(control.velocityX.value_or(0)), toFloat(control.velocityY.value_or(0))};
    const b2Vec2 velocity = body.GetLinearVelocity();
    if (b2Dot(velocity, way) <= 0) return;  // something has stopped it, or thrown it back
    const auto footing = footingOf(body);
    const b2Vec2 ground = footing ? footing->ground->GetLinearVelocityFromWorldPoint(footing->point) : b2Vec2_zero;
    // At a high step rate a jump has its footing for some steps yet.
    const bool stands = footing && b2Dot(velocity - ground, footing->normal) < kLeastJump;
    const b2Vec2 halted = control.velocityX ? b2Vec2(0, velocity.y) : b2Vec2(velocity.x, 0);
    body.SetLinearVelocity(stands ? ground : halted);
}

/// A jump is not taken back when its key is let go.
bool stopsWithItsKey(const b2Body& body, const Control& control) {
    b2Vec2 way{toFloat(control.velocityX.value_or(0)), toFloat(control.velocityY.value_or(0))};
    if (control.when != Trigger::Held || control.coast || way.Normalize() == 0) return false;
    return !control.grounded || b2Dot(way, upFor(body).value_or(b2Vec2_zero)) < 0.5F;
}

/// Also for the contacts that do not touch yet, so that hitting a wall takes nothing from a jump.
void dropFrictionOfWalls(b2Body& body) {
    for (b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) {
        if (!footingAt(body, *edge)) edge->contact->SetFriction(0);
    }
}

void restoreFriction(b2Body& body) {
    for (b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) edge->contact->ResetFriction();
}

/// With no speed, the motor goes back to what the scene says.
void runMotor(const BuiltScene& built, JointId id, std::optional<double> speed) {
    Box2DJointDef wanted = completeJointDef(*built[id].definition, built);
    std::visit(
        [speed]<class Def>(Def& def) {
            if constexpr (requires { def.motorSpeed; }) {
                if (!speed) return;
                def.enableMotor = true;
                def.motorSpeed = std::is_same_v<Def, b2PrismaticJointDef> ? toFloat(*speed) : toFloatRadians(*speed);
            }
        },
        wanted);
    retuneJoint(*built[id].joint, wanted);
}

}  // namespace

void Driver::press(const std::string& key) {
    if (held_.insert(key).second) pressed_.insert(key);
}

void Driver::drive(const BuiltScene& built) {
    const auto motor = [&built](JointId id) { return *motorOf(*built[id].definition); };
    std::erase_if(latches_, [&motor](const auto& latch) { return latch.second.motor != motor(latch.first); });

    pushBodies(built);
    std::map<JointId, double> speeds;
    for (const Binding& binding : bindings_) {
        const auto* joint = std::get_if<JointId>(&binding.target);
        if (!joint || !isActive(binding)) continue;
        if (binding.control.when == Trigger::Held) {
            speeds[*joint] = *binding.control.motorSpeed;
        } else {
            latch(built, *joint, *binding.control.motorSpeed);
        }
    }
    pressed_.clear();
    for (const auto& [joint, latch] : latches_) speeds.emplace(joint, latch.speed);

    for (const JointId joint : std::exchange(driven_, {})) {
        if (!speeds.contains(joint)) runMotor(built, joint, std::nullopt);
    }
    for (const auto& [joint, speed] : speeds) {
        runMotor(built, joint, speed);
        driven_.insert(joint);
    }
}

void Driver::latch(const BuiltScene& built, JointId joint, double speed) {
    latches_[joint] = {speed, *motorOf(*built[joint].definition)};
}

void Driver::pushBodies(const BuiltScene& built) {
    for (const BodyId id : std::exchange(sliding_, {})) restoreFriction(*built[id].body);
    for (const Binding& binding : std::exchange(running_, {})) {
        b2Body& body = *built[std::get<BodyId>(binding.target)].body;
        if (binding.control.grounded && !footingOf(body)) {
            running_.push_back(binding);  // until it lands
        } else if (!isActive(binding)) {
            stopBody(body, binding.control);
        }
    }
    for (const Binding& binding : bindings_) {
        const auto* id = std::get_if<BodyId>(&binding.target);
        if (!id || !isActive(binding)) continue;
        b2Body& body = *built[*id].body;
        const Control& control = binding.control;
        if (!body.IsEnabled() || (control.grounded && !footingOf(body))) continue;
        pushBody(body, control);
        if (stopsWithItsKey(body, control)) running_.push_back(binding);
        if (control.slide && sliding_.insert(*id).second) dropFrictionOfWalls(body);
    }
}

bool Driver::isActive(const Binding& binding) const {
    // A tap that falls between two steps still counts for one.
    return pressed_.contains(binding.key) || (binding.control.when == Trigger::Held && held_.contains(binding.key));
}

}  // namespace b2scene
