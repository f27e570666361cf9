#include "model/play/event_filter.h"

#include <bit>
#include <sstream>

#include "model/scene/names.h"

namespace b2scene {

std::string nameInRun(const Run& run, const Scene& edited, FixtureRef fixture) {
    if (fixture.body == kBomb) return "(bomb)";
    const Scene& scene = edited.contains(fixture) ? edited : run.played().scene();
    const bool isWholeBody = scene[fixture.body].fixtures.size() == 1 && scene[fixture].name.empty();
    return isWholeBody ? scene[fixture.body].name : pathOf(scene, fixture);
}

std::string categoryNames(const Matrix& matrix, Bits bits) {
    const Names names = matrix.namesOf(bits);
    return names.empty() ? formatBits(bits) : join(names, " + ");
}

EventFilter::EventFilter(const Run& run, const Scene& edited, const std::string& text, EventKinds kinds)
    : run_(run), edited_(edited), kinds_(kinds) {
    std::istringstream stream(lowercase(text));
    for (std::string word; words_.size() < std::numeric_limits<std::uint64_t>::digits && stream >> word;)
        words_.push_back(word);
}

bool EventFilter::accepts(const ContactEvent& event) {
    if (kinds_ == EventKinds::Begins && event.phase != ContactPhase::Begin) return false;
    if (kinds_ == EventKinds::Ends && event.phase != ContactPhase::End) return false;
    if (kinds_ == EventKinds::Sensors && !event.sensor) return false;
    return words_.empty() || std::popcount(wordsIn(event.pair.a, event.categoryA) |
                                           wordsIn(event.pair.b, event.categoryB)) == std::ssize(words_);
}

std::uint64_t EventFilter::wordsIn(FixtureRef fixture, Bits category) {
    const auto [found, isNew] = known_.try_emplace({fixture, category}, 0);
    if (!isNew) return found->second;
    const std::string names = lowercase(
        concat(nameInRun(run_, edited_, fixture), " ", categoryNames(run_.played().compiled().matrix(), category)));
    for (std::size_t index = 0; index < words_.size(); ++index) {
        if (names.find(words_[index]) != std::string::npos) found->second |= std::uint64_t{1} << index;
    }
    return found->second;
}

}  // namespace b2scene
