#pragma once

#include <functional>
#include <initializer_list>
#include <iterator>

// Property tests: RapidCheck draws the values and shrinks a failure, and GoogleTest's macros state what must hold.
namespace b2scene::test {

/// Runs `property` on so many cases, the same ones every time. To try others, set RC_PARAMS="seed=7", and add
/// "max_success=10000" for more.
void forAll(int cases, const std::function<void()>& property);

/// Only a property can draw values. Both bounds are included, and a failure shrinks toward the lower.
int anyInt(int lowest, int highest);
double anyNumber(double lowest, double highest);

inline bool oneIn(int odds) {
    return anyInt(1, odds) == odds;
}

template <class Range>
auto anyOf(const Range& choices) {
    return *std::next(std::begin(choices), anyInt(0, static_cast<int>(std::size(choices)) - 1));
}

template <class Element>
Element anyOf(std::initializer_list<Element> choices) {
    return anyOf<std::initializer_list<Element>>(choices);
}

}  // namespace b2scene::test
