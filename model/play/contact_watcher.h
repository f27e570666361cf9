#pragma once

#include <functional>
#include <limits>
#include <span>
#include <unordered_map>
#include <vector>

#include <box2d/box2d.h>

#include "model/play/contact_event.h"

namespace b2scene {

/// Turns the contacts of pieces into the events of one step.
class ContactWatcher : public b2ContactListener {
public:
    struct Owner {
        FixtureRef fixture;
        Bits category = 0;
        PresetNumber preset = PresetNumber::None;
    };

    ContactWatcher(std::function<Owner(const b2Fixture&)> ownerOf, std::function<bool(b2Contact&)> isPassage)
        : ownerOf_(std::move(ownerOf)), isPassage_(std::move(isPassage)) {}

    /// Forgets the events so far. Those that follow belong to this step.
    void startStep(int step);

    /// A pair whose last pieces parted in the step, and which no others have joined since, ends here.
    void finishStep();

    std::span<const ContactEvent> events() const { return events_; }
    bool hasJustBegun(const b2Contact& contact) const { return begun_.contains(&contact); }

private:
    static constexpr std::size_t kNoEvent = std::numeric_limits<std::size_t>::max();

    struct Touch {
        int pieces = 0;
        int firstStep = 0;
        std::size_t event = 0;  // among those of that step
    };

    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    ContactEvent eventOf(const b2Contact& contact, ContactPhase phase) const;

    std::function<Owner(const b2Fixture&)> ownerOf_;
    std::function<bool(b2Contact&)> isPassage_;
    int step_ = 0;
    std::vector<ContactEvent> events_;
    std::vector<ContactEvent> partings_;
    std::unordered_map<FixturePair, Touch, FixturePair::Hash> touches_;
    std::unordered_map<const b2Contact*, std::size_t> begun_;  // with the event that gets its impulse
};

}  // namespace b2scene
