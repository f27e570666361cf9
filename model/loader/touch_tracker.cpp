#include "model/loader/touch_tracker.h"

namespace b2scene::detail {
namespace {

std::pair<b2Fixture*, b2Fixture*> byAddress(const std::pair<b2Fixture*, b2Fixture*>& touch) {
    return std::minmax(touch.first, touch.second, std::less<>());
}

void strikeFixtures(std::vector<TouchEvent>& events, const std::unordered_set<const b2Fixture*>& gone) {
    for (TouchEvent& event : events) {
        if (gone.contains(event.a)) event.a = nullptr;
        if (gone.contains(event.b)) event.b = nullptr;
    }
}

}  // namespace

template <class Predicate>
void TouchTracker::endWhere(Predicate isOver) {
    std::erase_if(touches_, [&](const TouchEvent& begin) {
        const Touch touch{begin.a, begin.b};
        if (!isOver(touch)) return false;
        known_.erase(byAddress(touch));
        events_.emplace_back(begin).began = false;
        return true;
    });
}

void TouchTracker::beginStep() {
    events_.clear();
    if (destroyed_.empty()) return;
    endWhere(
        [this](const Touch& touch) { return destroyed_.contains(touch.first) || destroyed_.contains(touch.second); });
    strikeFixtures(events_, destroyed_);
    destroyed_.clear();
}

void TouchTracker::noteSolved(b2Contact& contact) {
    begin(touchOf(contact));
}

void TouchTracker::endStep(b2World& world) {
    std::set<Touch> present;
    for (b2Contact* contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        if (!contact->IsTouching() || !contact->IsEnabled()) continue;
        const Touch touch = touchOf(*contact);
        begin(touch);
        present.insert(byAddress(touch));
    }
    endWhere([&present](const Touch& touch) { return !present.contains(byAddress(touch)); });
    strikeMissingFixtures(world);
}

void TouchTracker::forget(const b2Fixture* piece) {
    destroyed_.insert(piece);
    for (TouchEvent& event : events_) {
        if (event.a == piece) event.a = nullptr;
        if (event.b == piece) event.b = nullptr;
    }
}

TouchTracker::Touch TouchTracker::touchOf(b2Contact& contact) const {
    return {origins_.firstPieceOf(contact.GetFixtureA()), origins_.firstPieceOf(contact.GetFixtureB())};
}

TouchSide TouchTracker::sideOf(b2Fixture& piece) const {
    b2Body* body = piece.GetBody();
    return {origins_.infoOf(&piece), origins_.infoOf(body), piece.GetUserData(), body->GetUserData()};
}

void TouchTracker::begin(const Touch& touch) {
    if (!known_.insert(byAddress(touch)).second) return;
    touches_.push_back({touch.first, touch.second, true, ++lastId_, sideOf(*touch.first), sideOf(*touch.second)});
    events_.push_back(touches_.back());
}

/// b2Body::DestroyFixture, which a game may call on a fixture of its own, tells no listener.
void TouchTracker::strikeMissingFixtures(b2World& world) {
    std::unordered_set<const b2Fixture*> missing;
    for (const TouchEvent& event : events_) {
        for (const b2Fixture* piece : {event.a, event.b}) {
            if (!event.began && piece && !origins_.find(piece)) missing.insert(piece);
        }
    }
    for (const b2Body* body = world.GetBodyList(); body && !missing.empty(); body = body->GetNext()) {
        for (const b2Fixture* piece = body->GetFixtureList(); piece; piece = piece->GetNext()) missing.erase(piece);
    }
    strikeFixtures(events_, missing);
}

}  // namespace b2scene::detail
