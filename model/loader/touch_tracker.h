#pragma once

#include <set>
#include <unordered_set>

#include <b2scene/stage.h>

#include "model/loader/origins.h"

namespace b2scene::detail {

/// Turns the contacts of pieces into one begin and one end for each pair of fixtures. It compares the contacts after
/// each step with those before, since between steps they end with no word to the stage.
class TouchTracker {
public:
    /// `lastId` outlasts the tracker, so that no id comes twice.
    TouchTracker(const Origins& origins, std::uint64_t& lastId) : origins_(origins), lastId_(lastId) {}

    void beginStep();
    /// For a contact that was solved, which may be over again by the end of the step.
    void noteSolved(b2Contact& contact);
    void endStep(b2World& world);

    /// For a piece that is destroyed.
    void forget(const b2Fixture* piece);

    const std::vector<TouchEvent>& events() const { return events_; }

private:
    using Touch = std::pair<b2Fixture*, b2Fixture*>;

    Touch touchOf(b2Contact& contact) const;
    TouchSide sideOf(b2Fixture& piece) const;
    void begin(const Touch& touch);
    template <class Predicate>
    void endWhere(Predicate isOver);
    void strikeMissingFixtures(b2World& world);

    const Origins& origins_;
    std::uint64_t& lastId_;
    std::vector<TouchEvent>
        touches_;            // their begins, oldest first, so that the order of events does not depend on addresses
    std::set<Touch> known_;  // the same, each with its lower address first
    std::unordered_set<const b2Fixture*> destroyed_;  // since the last step
    std::vector<TouchEvent> events_;
};

}  // namespace b2scene::detail
