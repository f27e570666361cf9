#pragma once

#include <map>
#include <string>

#include "model/play/run.h"

namespace b2scene {

/// "hero/feet", or only "hero" for a body of one nameless fixture. A body goes by its name in the edited scene while
/// that has it.
std::string nameInRun(const Run& run, const Scene& edited, FixtureRef fixture);

/// "Hero", "Hero + Ghost", or the bits if no category has them.
std::string categoryNames(const Matrix& matrix, Bits bits);

enum class EventKinds { All, Begins, Ends, Sensors };

/// Lets through the contact events of some kinds in which each word of a text is part of a fixture's or a category's
/// name, in either case.
class EventFilter {
public:
    EventFilter(const Run& run, const Scene& edited, const std::string& text, EventKinds kinds);

    bool accepts(const ContactEvent& event);

private:
    /// One bit for each word.
    std::uint64_t wordsIn(FixtureRef fixture, Bits category);

    const Run& run_;
    const Scene& edited_;
    Names words_;
    EventKinds kinds_;
    std::map<std::pair<FixtureRef, Bits>, std::uint64_t> known_;
};

}  // namespace b2scene
