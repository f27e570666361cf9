#pragma once

#include <array>
#include <cstdint>

#include "model/compile/sides.h"

namespace b2scene {

/// Two of the file's fixtures, the lesser first.
struct FixturePair {
    FixtureRef a;
    FixtureRef b;
    auto operator<=>(const FixturePair&) const = default;

    struct Hash {
        std::size_t operator()(const FixturePair& pair) const {
            const auto key = [](FixtureRef ref) { return static_cast<std::size_t>(ref.body) * 31 + ref.index; };
            return key(pair.a) * 1'000'003 + key(pair.b);
        }
    };
};

enum class ContactPhase : std::uint8_t { Begin, End };

/// One for each pair of the file's fixtures, however many of their pieces touch.
struct ContactEvent {
    FixturePair pair;
    Bits categoryA = 0;  // at the time
    Bits categoryB = 0;
    int step = 0;       // counted from 1
    float impulse = 0;  // N·s along the normal, in the step in which the contact began
    ContactPhase phase = ContactPhase::Begin;
    bool sensor = false;
    bool passage = false;  // it began on the way through a one-way platform
    PresetNumber presetA = PresetNumber::None;
    PresetNumber presetB = PresetNumber::None;

    Toucher toucherA() const { return {pair.a.body, presetA, categoryA}; }
    Toucher toucherB() const { return {pair.b.body, presetB, categoryB}; }

    /// As rules and tests count them.
    bool isTouch() const { return phase == ContactPhase::Begin && !passage; }
    bool isBetween(const std::array<Side, 2>& sides) const {
        return (toucherA().isOn(sides[0]) && toucherB().isOn(sides[1])) ||
               (toucherA().isOn(sides[1]) && toucherB().isOn(sides[0]));
    }
    bool operator==(const ContactEvent&) const = default;
};

}  // namespace b2scene
