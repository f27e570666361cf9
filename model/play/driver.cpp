#include "model/play/driver.h"

#include <utility>

#include "model/base/box2d_math.h"
#include "model/physics/retuning.h"

namespace b2scene {
namespace {

void pushBody(b2Body& body, const Control& control) {
    if (control.force) body.ApplyForceToCenter(toBox2D(*control.force), true);
    if (control.impulse) body.ApplyLinearImpulseToCenter(toBox2D(*control.impulse), true);
    if (control.torque) body.ApplyTorque(toFloat(*control.torque), true);
    if (control.velocityX) body.SetLinearVelocity({toFloat(*control.velocityX), body.GetLinearVelocity().y});
    if (control.velocityY) body.SetLinearVelocity({body.GetLinearVelocity().x, toFloat(*control.velocityY)});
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

    std::map<JointId, double> speeds;
    for (const Binding& binding : bindings_) {
        if (!isActive(binding)) continue;
        if (const auto* body = std::get_if<BodyId>(&binding.target)) {
            pushBody(*built[*body].body, binding.control);
        } else if (const JointId joint = std::get<JointId>(binding.target); binding.control.when == Trigger::Held) {
            speeds[joint] = *binding.control.motorSpeed;
        } else {
            latches_[joint] = {*binding.control.motorSpeed, motor(joint)};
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

bool Driver::isActive(const Binding& binding) const {
    // A tap that falls between two steps still counts for one.
    return pressed_.contains(binding.key) || (binding.control.when == Trigger::Held && held_.contains(binding.key));
}

}  // namespace b2scene
