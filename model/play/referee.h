#pragma once

#include <span>
#include <unordered_map>
#include <unordered_set>

#include "model/physics/simulation.h"
#include "model/play/contact_event.h"
#include "model/play/driver.h"
#include "model/play/reactions.h"

namespace b2scene {

/// A disabled body is still there to see.
enum class Presence : std::uint8_t { Enabled, Disabled, Removed };

/// What a rule has done to a body.
struct Verdict {
    BodyId body{};
    Fate fate = Fate::Remove;
    Presence presence = Presence::Enabled;  // afterwards
    FixturePair cause;
};

/// Carries out the rules.
class Referee {
public:
    /// Every body and joint that they name is in the world.
    void setRules(Reactions reactions);

    /// For the touches that began in a step, in the order of the rules.
    void judge(std::span<const ContactEvent> events, Simulation& simulation, Driver& driver);

    /// Those of the last step.
    std::span<const Verdict> verdicts() const { return verdicts_; }

    bool isRemoved(BodyId body) const { return removed_.contains(body); }

private:
    void carryOut(const Reaction& reaction, const ContactEvent& event, Simulation& simulation, Driver& driver);
    void settle(BodyId body, Fate fate, const FixturePair& cause, Simulation& simulation);

    Reactions reactions_;
    std::unordered_multimap<BodyId, std::size_t> byBody_;  // those with a body for a side
    std::vector<std::size_t> general_;                     // the others
    std::unordered_set<BodyId> removed_;
    std::vector<Verdict> verdicts_;
};

}  // namespace b2scene
