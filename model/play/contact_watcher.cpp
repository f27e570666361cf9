#include "model/play/contact_watcher.h"

#include <numeric>

namespace b2scene {

void ContactWatcher::startStep(int step) {
    step_ = step;
    events_.clear();
    begun_.clear();
}

void ContactWatcher::finishStep() {
    // A ball that rolls from one segment of a chain to the next never left the chain.
    for (const ContactEvent& parting : partings_) {
        const auto touch = touches_.find(parting.pair);
        if (touch == touches_.end() || touch->second.pieces > 0) continue;
        touches_.erase(touch);
        events_.push_back(parting);
    }
    partings_.clear();
}

void ContactWatcher::BeginContact(b2Contact* contact) {
    ContactEvent event = eventOf(*contact, ContactPhase::Begin);
    event.passage = isPassage_(*contact);
    const auto [at, isNew] = touches_.try_emplace(event.pair, Touch{0, step_, events_.size()});
    if (isNew) events_.push_back(event);
    Touch& touch = at->second;
    ++touch.pieces;
    begun_[contact] = touch.firstStep == step_ ? touch.event : kNoEvent;
}

void ContactWatcher::EndContact(b2Contact* contact) {
    const ContactEvent event = eventOf(*contact, ContactPhase::End);
    if (--touches_.at(event.pair).pieces == 0) partings_.push_back(event);
}

void ContactWatcher::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    // The manifold would do without a lookup, but it leaves out the impulse of a continuous impact.
    const auto begun = begun_.find(contact);
    if (begun == begun_.end() || begun->second == kNoEvent) return;
    events_[begun->second].impulse +=
        std::accumulate(impulse->normalImpulses, impulse->normalImpulses + impulse->count, 0.0F);
}

ContactEvent ContactWatcher::eventOf(const b2Contact& contact, ContactPhase phase) const {
    Owner a = ownerOf_(*contact.GetFixtureA());
    Owner b = ownerOf_(*contact.GetFixtureB());
    if (b.fixture < a.fixture) std::swap(a, b);
    return {.pair = {a.fixture, b.fixture},
            .categoryA = a.category,
            .categoryB = b.category,
            .step = step_,
            .phase = phase,
            .sensor = contact.GetFixtureA()->IsSensor() || contact.GetFixtureB()->IsSensor(),
            .presetA = a.preset,
            .presetB = b.preset};
}

}  // namespace b2scene
