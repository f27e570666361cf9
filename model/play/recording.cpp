#include "model/play/recording.h"

#include <algorithm>

#include "model/base/box2d_math.h"

namespace b2scene {
namespace {

RecordedBody presentState(const b2Body& body) {
    return {body.GetPosition(), body.GetAngle(), body.GetLinearVelocity(), body.GetAngularVelocity(), body.IsAwake()};
}

JointLoad presentLoad(const b2Joint& joint, float hertz) {
    const JointLoad load{joint.GetReactionForce(hertz), joint.GetReactionTorque(hertz)};
    // Until it is first solved, a joint multiplies its zero impulse by axes that Box2D has not set.
    return load.force.IsValid() && b2IsValid(load.torque) ? load : JointLoad{};
}

void takeBack(const ContactEvent& event, Recording::Touching& touching) {
    if (event.phase == ContactPhase::Begin) {
        touching.erase(event.pair);
    } else {
        touching.insert(event.pair);
    }
}

}  // namespace

Pose RecordedBody::pose() const {
    return fromBox2D(b2Transform(position, b2Rot(angle)));
}

std::size_t Recording::Snapshot::bytes() const {
    return sizeof(Snapshot) + bodies.capacity() * sizeof(RecordedBody) + joints.capacity() * sizeof(JointLoad);
}

Recording::Recording(const Sandbox& sandbox, std::size_t cap)
    : cap_(cap), jointPlaces_(sandbox.simulation().built().jointIndexes) {
    const std::vector<BuiltBody>& bodies = sandbox.simulation().built().bodies;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        if (bodies[index].body->GetType() == b2_staticBody) continue;
        bodyPlaces_[bodies[index].definition->id] = movers_.size();
        movers_.push_back(index);
    }
    bodyPlaces_[kBomb] = movers_.size();
    push(snapshotOf(sandbox), 0);
}

void Recording::record(const Sandbox& sandbox) {
    push(snapshotOf(sandbox), frames_.back().seconds + 1 / sandbox.simulation().settings().hertz);
    for (const ContactEvent& event : sandbox.events()) {
        events_.push_back(event);
        if (event.phase == ContactPhase::Begin) {
            touching_.insert(event.pair);
        } else {
            touching_.erase(event.pair);
        }
    }
    for (const Verdict& verdict : sandbox.verdicts()) {
        if (presenceOf(verdict.body, lastStep()) != verdict.presence)
            presences_[{verdict.body, lastStep()}] = verdict.presence;
    }
    while (bytes() > cap_ && frames_.size() > 1) forgetOldest();
}

void Recording::cut(int step) {
    for (; lastStep() > step; frames_.pop_back()) discount(frames_.back());
    for (; !events_.empty() && events_.back().step > step; events_.pop_back()) takeBack(events_.back(), touching_);
    std::erase_if(presences_, [step](const auto& entry) { return entry.first.second > step; });
}

int Recording::stepAt(double seconds) const {
    constexpr double kRounding = 1e-7;  // s, of the sum of the steps
    const auto found = std::ranges::lower_bound(frames_, seconds - kRounding, {}, &Frame::seconds);
    return std::min(firstStep_ + static_cast<int>(found - frames_.begin()), lastStep());
}

const RecordedBody* Recording::stateOf(BodyId body, int step) const {
    const std::vector<RecordedBody>& states = frame(step).snapshot->bodies;
    const auto place = bodyPlaces_.find(body);
    return place != bodyPlaces_.end() && place->second < states.size() ? &states[place->second] : nullptr;
}

const JointLoad* Recording::loadOf(JointId joint, int step) const {
    const auto place = jointPlaces_.find(joint);
    return place != jointPlaces_.end() ? &frame(step).snapshot->joints[place->second] : nullptr;
}

std::optional<Presence> Recording::presenceOf(BodyId body, int step) const {
    const auto later = presences_.upper_bound({body, step});
    if (later == presences_.begin() || std::prev(later)->first.first != body) return std::nullopt;
    return std::prev(later)->second;
}

Recording::Touching Recording::touchingAt(int step) const {
    Touching touching = touching_;
    for (auto event = events_.rbegin(); event != events_.rend() && event->step > step; ++event)
        takeBack(*event, touching);
    return touching;
}

Recording::Snapshot Recording::snapshotOf(const Sandbox& sandbox) const {
    const Simulation& simulation = sandbox.simulation();
    const BuiltScene& built = simulation.built();
    Snapshot snapshot;
    snapshot.bodies.reserve(movers_.size() + 1);
    for (const std::size_t index : movers_) snapshot.bodies.push_back(presentState(*built.bodies[index].body));
    if (sandbox.bomb()) snapshot.bodies.push_back(presentState(*sandbox.bomb()));
    snapshot.joints.reserve(built.joints.size());
    for (const BuiltJoint& joint : built.joints)
        snapshot.joints.push_back(joint.joint ? presentLoad(*joint.joint, toFloat(simulation.settings().hertz))
                                              : JointLoad());
    return snapshot;
}

void Recording::push(Snapshot snapshot, double seconds) {
    bytes_ += sizeof(Frame);
    if (!frames_.empty() && *frames_.back().snapshot == snapshot) {
        frames_.push_back({frames_.back().snapshot, seconds});
    } else {
        bytes_ += snapshot.bytes();
        frames_.push_back({std::make_shared<const Snapshot>(std::move(snapshot)), seconds});
    }
}

void Recording::discount(const Frame& frame) {
    bytes_ -= sizeof(Frame) + (frame.snapshot.use_count() == 1 ? frame.snapshot->bytes() : 0);
}

void Recording::forgetOldest() {
    discount(frames_.front());
    frames_.pop_front();
    ++firstStep_;
    for (; !events_.empty() && events_.front().step < firstStep_; events_.pop_front()) ++forgottenEvents_;
}

}  // namespace b2scene
