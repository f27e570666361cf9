#include "model/physics/retuning.h"

#include <utility>

namespace b2scene {
namespace {

/// Sets a value on a body, fixture or joint if it differs, and remembers whether any did.
template <class Object>
class Tuner {
public:
    explicit Tuner(Object& object) : object_(object) {}

    template <class Get, class Set, class Wanted>
    void set(Get get, Set put, const Wanted& wanted) {
        if ((object_.*get)() == wanted) return;
        (object_.*put)(wanted);
        changed_ = true;
    }

    void setLimit(bool enabled, float lower, float upper) {
        set(&Object::IsLimitEnabled, &Object::EnableLimit, enabled);
        object_.SetLimits(lower, upper);  // this one compares for itself
    }

    template <class Def>
    void setMotor(const Def& def) {
        set(&Object::IsMotorEnabled, &Object::EnableMotor, def.enableMotor);
        set(&Object::GetMotorSpeed, &Object::SetMotorSpeed, def.motorSpeed);
        if constexpr (requires { def.maxMotorForce; }) {
            set(&Object::GetMaxMotorForce, &Object::SetMaxMotorForce, def.maxMotorForce);
        } else {
            set(&Object::GetMaxMotorTorque, &Object::SetMaxMotorTorque, def.maxMotorTorque);
        }
    }

    template <class Def>
    void setSpring(const Def& def) {
        set(&Object::GetStiffness, &Object::SetStiffness, def.stiffness);
        set(&Object::GetDamping, &Object::SetDamping, def.damping);
    }

    template <class Def>
    void setStrength(const Def& def) {
        set(&Object::GetMaxForce, &Object::SetMaxForce, def.maxForce);
        set(&Object::GetMaxTorque, &Object::SetMaxTorque, def.maxTorque);
    }

    bool changed() const { return changed_; }

private:
    Object& object_;
    bool changed_ = false;
};

/// Each returns whether something changed.
struct JointRetuner {
    b2Joint& joint;

    bool operator()(const b2RevoluteJointDef& def) const {
        Tuner tuner(static_cast<b2RevoluteJoint&>(joint));
        tuner.setLimit(def.enableLimit, def.lowerAngle, def.upperAngle);
        tuner.setMotor(def);
        return tuner.changed();
    }

    bool operator()(const b2PrismaticJointDef& def) const {
        Tuner tuner(static_cast<b2PrismaticJoint&>(joint));
        tuner.setLimit(def.enableLimit, def.lowerTranslation, def.upperTranslation);
        tuner.setMotor(def);
        return tuner.changed();
    }

    bool operator()(const b2DistanceJointDef& def) const {
        using Live = b2DistanceJoint;
        Tuner tuner(static_cast<Live&>(joint));
        const float shortest = std::max(def.minLength, b2_linearSlop);
        const float longest = std::max(def.maxLength, shortest);
        tuner.set(&Live::GetLength, &Live::SetLength, std::max(def.length, b2_linearSlop));
        // Each bound is clamped to the other, so the maximum goes both before and after the minimum.
        tuner.set(&Live::GetMaxLength, &Live::SetMaxLength, longest);
        tuner.set(&Live::GetMinLength, &Live::SetMinLength, shortest);
        tuner.set(&Live::GetMaxLength, &Live::SetMaxLength, longest);
        tuner.setSpring(def);
        return tuner.changed();
    }

    bool operator()(const b2WheelJointDef& def) const {
        Tuner tuner(static_cast<b2WheelJoint&>(joint));
        tuner.setLimit(def.enableLimit, def.lowerTranslation, def.upperTranslation);
        tuner.setMotor(def);
        tuner.setSpring(def);
        return tuner.changed();
    }

    bool operator()(const b2WeldJointDef& def) const {
        Tuner tuner(static_cast<b2WeldJoint&>(joint));
        tuner.setSpring(def);
        return tuner.changed();
    }

    bool operator()(const b2FrictionJointDef& def) const {
        Tuner tuner(static_cast<b2FrictionJoint&>(joint));
        tuner.setStrength(def);
        return tuner.changed();
    }

    bool operator()(const b2MotorJointDef& def) const {
        using Live = b2MotorJoint;
        Tuner tuner(static_cast<Live&>(joint));
        tuner.set(&Live::GetLinearOffset, &Live::SetLinearOffset, def.linearOffset);
        tuner.set(&Live::GetAngularOffset, &Live::SetAngularOffset, def.angularOffset);
        tuner.set(&Live::GetCorrectionFactor, &Live::SetCorrectionFactor, def.correctionFactor);
        tuner.setStrength(def);
        return tuner.changed();
    }

    /// Box2D has no setters for a pulley, and a gear's ratio would jolt it.
    bool operator()(const b2JointDef& /*def*/) const { return false; }
};

/// A contact holds the mix of its fixtures' materials from when it was made.
void refreshContacts(b2Body& body) {
    body.SetAwake(true);
    for (b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) {
        edge->contact->ResetFriction();
        edge->contact->ResetRestitution();
        edge->contact->ResetRestitutionThreshold();
        edge->other->SetAwake(true);
    }
}

}  // namespace

void wakeOverlapping(b2Fixture& piece) {
    struct Waker : b2QueryCallback {
        bool ReportFixture(b2Fixture* fixture) override {
            fixture->GetBody()->SetAwake(true);
            return true;
        }
    } waker;
    if (!piece.GetBody()->IsEnabled()) return;
    for (int32 child = 0; child < piece.GetShape()->GetChildCount(); ++child)
        piece.GetBody()->GetWorld()->QueryAABB(&waker, piece.GetAABB(child));
}

void retuneBody(BuiltBody& built, const std::shared_ptr<const BodyDefinition>& definition,
                const FilterEncoder& encode) {
    const std::shared_ptr<const BodyDefinition> old = std::exchange(built.definition, definition);
    b2Body& body = *built.body;
    Tuner tuner(body);
    tuner.set(&b2Body::GetLinearDamping, &b2Body::SetLinearDamping, definition->linearDamping);
    tuner.set(&b2Body::GetAngularDamping, &b2Body::SetAngularDamping, definition->angularDamping);
    tuner.set(&b2Body::GetGravityScale, &b2Body::SetGravityScale, definition->gravityScale);
    tuner.set(&b2Body::IsBullet, &b2Body::SetBullet, definition->bullet);
    tuner.set(&b2Body::IsSleepingAllowed, &b2Body::SetSleepingAllowed, definition->allowSleep);

    bool changed = tuner.changed();
    bool massChanged = old->massOverride != definition->massOverride;
    for (std::size_t index = 0; index < built.fixtures.size(); ++index) {
        const FixtureDefinition& fixture = definition->fixtures[index];
        massChanged = massChanged || fixture.density != old->fixtures[index].density;
        changed = changed || fixture.surfaceSpeed != old->fixtures[index].surfaceSpeed;
        for (std::size_t part = 0; part < built.fixtures[index].size(); ++part) {
            b2Fixture& piece = *built.fixtures[index][part];
            Tuner pieceTuner(piece);
            pieceTuner.set(&b2Fixture::GetDensity, &b2Fixture::SetDensity,
                           fixture.density * fixture.shape->pieces[part].densityShare);
            pieceTuner.set(&b2Fixture::GetFriction, &b2Fixture::SetFriction, fixture.friction);
            pieceTuner.set(&b2Fixture::GetRestitution, &b2Fixture::SetRestitution, fixture.restitution);
            pieceTuner.set(&b2Fixture::GetRestitutionThreshold, &b2Fixture::SetRestitutionThreshold,
                           fixture.restitutionThreshold);
            changed = changed || pieceTuner.changed();
            if (fixture.filter != old->fixtures[index].filter) {
                piece.SetFilterData(encode(fixture.filter));
                wakeOverlapping(piece);
            }
        }
    }
    if (massChanged) body.ResetMassData();
    if (massChanged) overrideMass(body, *definition);
    if (changed || massChanged) refreshContacts(body);
}

void retuneJoint(b2Joint& joint, const Box2DJointDef& def) {
    if (!std::visit(JointRetuner{joint}, def)) return;
    joint.GetBodyA()->SetAwake(true);
    joint.GetBodyB()->SetAwake(true);
}

}  // namespace b2scene
