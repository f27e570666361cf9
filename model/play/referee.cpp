#include "model/play/referee.h"

#include <algorithm>

namespace b2scene {

void Referee::setRules(Reactions reactions) {
    reactions_ = std::move(reactions);
    byBody_.clear();
    general_.clear();
    for (std::size_t index = 0; index < reactions_.size(); ++index) {
        const Side least = std::ranges::min(reactions_[index].sides);
        if (const auto* body = std::get_if<BodyId>(&least)) {
            byBody_.emplace(*body, index);
        } else {
            general_.push_back(index);
        }
    }
}

void Referee::judge(std::span<const ContactEvent> events, Simulation& simulation, Driver& driver) {
    verdicts_.clear();
    if (reactions_.empty()) return;
    // With copies of the events, since an effect ends contacts and so adds to them.
    std::multimap<std::size_t, ContactEvent> due;
    for (const ContactEvent& event : events) {
        if (!event.isTouch()) continue;
        const auto offer = [&](std::size_t index) {
            if (event.isBetween(reactions_[index].sides)) due.emplace(index, event);
        };
        std::ranges::for_each(general_, offer);
        for (const BodyId body : {event.pair.a.body, event.pair.b.body}) {
            for (auto [at, end] = byBody_.equal_range(body); at != end; ++at) offer(at->second);
        }
    }
    for (const auto& [index, event] : due) carryOut(reactions_[index], event, simulation, driver);
}

void Referee::carryOut(const Reaction& reaction, const ContactEvent& event, Simulation& simulation, Driver& driver) {
    if (const auto* motor = std::get_if<Reaction::OnMotor>(&reaction.effect))
        return driver.latch(simulation.built(), motor->joint, motor->speed);
    const auto& [fate, target] = std::get<Reaction::OnBody>(reaction.effect);
    if (const auto* body = std::get_if<BodyId>(&target)) return settle(*body, fate, event.pair, simulation);
    const Side& opposite = reaction.sides[reaction.sides[0] == target ? 1 : 0];
    for (const auto& [one, other] :
         {std::pair(event.toucherA(), event.toucherB()), std::pair(event.toucherB(), event.toucherA())}) {
        if (one.isOn(target) && other.isOn(opposite)) settle(one.body, fate, event.pair, simulation);
    }
}

void Referee::settle(BodyId body, Fate fate, const FixturePair& cause, Simulation& simulation) {
    if (!simulation.built().bodyIndexes.contains(body)) return;  // the bomb sets rules off, and is spared by them
    const auto isEnabled = [&] { return simulation.built()[body].body->IsEnabled(); };
    if (fate == Fate::Respawn) {
        if (removed_.erase(body) > 0) simulation.setEnabled(body, simulation.built()[body].definition->enabled);
        simulation.respawn(body);
    } else if (removed_.contains(body) || (fate != Fate::Remove && isEnabled() == (fate == Fate::Enable))) {
        return;
    } else {
        simulation.setEnabled(body, fate == Fate::Enable);
    }
    if (fate == Fate::Remove) removed_.insert(body);
    const Presence kept = isEnabled() ? Presence::Enabled : Presence::Disabled;
    verdicts_.push_back({body, fate, fate == Fate::Remove ? Presence::Removed : kept, cause});
}

}  // namespace b2scene
