#include "model/physics/simulation.h"

#include <unordered_set>

#include "model/base/box2d_math.h"
#include "model/compile/box2d_pieces.h"
#include "model/compile/crowding.h"
#include "model/physics/retuning.h"
#include "model/scene/names.h"

namespace b2scene {

Simulation::Simulation(const Blueprint& blueprint, const Progress& progress)
    : settings_(blueprint.settings().world), wide_(blueprint.isWide()), world_(std::make_unique<b2World>(b2Vec2_zero)) {
    refuseCrowding(blueprint);
    applyWorldSettings(*world_, settings_);
    world_->SetContactListener(&surfaces_);
    if (wide_) world_->SetContactFilter(&wideFilters_);
    built_ = buildScene(
        *world_, blueprint, [this](const Filter& filter) { return encode(filter); }, {}, progress);
    for (const BuiltBody& body : built_.bodies) {
        surfaces_.track(body);
        paths_.start(body);
    }
    for (std::size_t index = 0; index < built_.joints.size(); ++index) {
        if (built_.joints[index].definition->geared) gears_.push_back(index);
    }
}

void Simulation::step() {
    ++stepCount_;
    // Box2D finishes a sub-stepped step only while it is continuous, and moves nothing until it has.
    world_->SetContinuousPhysics(settings_.continuous || subStepped_);
    subStepped_ = settings_.continuous && settings_.subStepping;
    world_->SetSubStepping(subStepped_);
    paths_.beforeStep(timeStepOf(settings_));
    surfaces_.step(*world_, timeStepOf(settings_), settings_.velocityIterations, settings_.positionIterations);
    paths_.afterStep();
}

void Simulation::debugDraw(b2Draw& draw) const {
    world_->SetDebugDraw(&draw);
    world_->DebugDraw();
    world_->SetDebugDraw(nullptr);
}

std::optional<BodyId> Simulation::findRunaway() const {
    for (const BuiltBody& built : built_.bodies) {
        const b2Body& body = *built.body;
        // The solver spreads a NaN to static bodies too, but it never starts there.
        if (body.GetType() == b2_staticBody) continue;
        const bool finite = body.GetPosition().IsValid() && b2IsValid(body.GetAngle()) &&
                            body.GetLinearVelocity().IsValid() && b2IsValid(body.GetAngularVelocity());
        if (!finite) return built.definition->id;
    }
    return std::nullopt;
}

void Simulation::retune(const World& settings) {
    const bool gravityChanged = settings.gravity != settings_.gravity;
    settings_ = settings;
    applyWorldSettings(*world_, settings_);
    if (!gravityChanged) return;
    for (b2Body* body = world_->GetBodyList(); body; body = body->GetNext()) body->SetAwake(true);
}

void Simulation::retune(const std::shared_ptr<const BodyDefinition>& definition) {
    BuiltBody& body = built_.bodies[built_.bodyIndexes.at(definition->id)];
    retuneBody(body, definition, [this](const Filter& filter) { return encode(filter); });
    surfaces_.track(body);
}

void Simulation::retune(const std::shared_ptr<const JointDefinition>& definition) {
    BuiltJoint& joint = built_.joints[built_.jointIndexes.at(definition->id)];
    joint.definition = definition;
    if (joint.joint) retuneJoint(*joint.joint, completeJointDef(*definition, built_));
}

void Simulation::setEnabled(BodyId id, bool enabled) {
    b2Body& body = *built_[id].body;
    if (body.IsEnabled() == enabled) return;
    body.SetEnabled(enabled);
    body.SetAwake(true);
    for (b2Fixture* piece = body.GetFixtureList(); piece; piece = piece->GetNext()) wakeOverlapping(*piece);
    for (const b2JointEdge* edge = body.GetJointList(); edge; edge = edge->next) edge->other->SetAwake(true);
    keepGearsSafe();
}

void Simulation::respawn(BodyId id) {
    const std::vector<b2Body*> jointed = jointedTo(*built_[id].body);
    const std::unordered_set<const b2Body*> returning(jointed.begin(), jointed.end());
    const auto putBack = [this](const BuiltBody& built) {
        b2Body& body = *built.body;
        const bool enabled = body.IsEnabled();
        body.SetEnabled(false);  // this ends its contacts, and wakes what lay on it
        body.SetTransform(lowered(built.definition->position), built.definition->angle);
        body.SetLinearVelocity(b2Vec2_zero);
        body.SetAngularVelocity(0);
        body.SetEnabled(enabled);
        body.SetAwake(true);
        for (b2Fixture* piece = body.GetFixtureList(); piece; piece = piece->GetNext()) wakeOverlapping(*piece);
        surfaces_.forget(&body);
        paths_.start(built);
    };
    if (jointed.size() == 1) return putBack(built_[id]);
    for (const BuiltBody& built : built_.bodies) {
        if (returning.contains(built.body)) putBack(built);
    }
}

/// A gear reads the solver's state for the base of each of its joints, even if that is disabled and so has none.
void Simulation::keepGearsSafe() {
    for (const std::size_t index : gears_) {
        BuiltJoint& gear = built_.joints[index];
        const bool isSafe = std::ranges::all_of(*gear.definition->geared, [this](JointId id) {
            b2Joint& joint = *built_[id].joint;
            return joint.GetBodyA()->IsEnabled() || !joint.GetBodyB()->IsEnabled();
        });
        if (!isSafe && gear.joint) world_->DestroyJoint(std::exchange(gear.joint, nullptr));
        if (!isSafe || gear.joint) continue;
        const auto def = std::get<b2GearJointDef>(completeJointDef(*gear.definition, built_));
        gear.joint = world_->CreateJoint(&def);
    }
}

b2Filter Simulation::encode(const Filter& filter) {
    if (!wide_ && filter.usesWideBits()) {
        wide_ = true;
        world_->SetContactFilter(&wideFilters_);
        // A mask of exactly the first 16 categories was stored as 0xFFFF, which from now on means all 64.
        for (const BuiltBody& body : built_.bodies) {
            for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
                const Filter& earlier = body.definition->fixtures[index].filter;
                if (earlier.mask != kPlainBits) continue;
                for (b2Fixture* piece : body.fixtures[index]) piece->SetFilterData(wideFilters_.encode(earlier));
            }
        }
    }
    return wide_ ? wideFilters_.encode(filter) : WideFilters::plain(filter);
}

std::string runawayMessage(const Scene& scene, BodyId body, int step) {
    return concat(describe(scene, body), ": its motion became NaN or infinite in step ", step, ".");
}

std::vector<b2Body*> jointedTo(b2Body& body) {
    std::vector<b2Body*> found{&body};
    std::unordered_set<const b2Body*> seen{&body};
    for (std::size_t done = 0; done < found.size(); ++done) {
        for (const b2JointEdge* edge = found[done]->GetJointList(); edge; edge = edge->next) {
            if (edge->other->GetType() == b2_dynamicBody && seen.insert(edge->other).second)
                found.push_back(edge->other);
        }
    }
    return found;
}

}  // namespace b2scene
