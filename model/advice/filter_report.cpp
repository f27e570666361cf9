#include "model/advice/filter_report.h"

#include <bit>

#include "model/edit/collision/tidy.h"

namespace b2scene {
namespace {

std::string describeSeveralBits(const NamedFilter& named) {
    const Bits bits = named.filter.category;
    Names places;
    for (int bit = 0; bit < kCategoryLimit; ++bit) {
        if ((bits >> bit & 1U) != 0) places.push_back(concat(bit));
    }
    std::string message = concat(quote(named.name), " has category ", formatBits(bits), ", which holds ", places.size(),
                                 " bits (", join(places, ", "), ").");
    for (int bit = 0; bit < kPlainBitCount; ++bit) {
        const Bits single = Bits{1} << bit;
        if (hexDigits(bits, 1) == concat(single))
            message += concat(" If ", single, " was meant, that is ", formatBits(single), ".");
    }
    return message;
}

}  // namespace

std::string_view nameOf(FindingKind kind) {
    switch (kind) {
        case FindingKind::OneSidedMask: return "one_sided_mask";
        case FindingKind::TouchesNothing: return "touches_nothing";
        case FindingKind::SeveralBits: return "several_bits";
    }
    return {};
}

std::vector<Finding> reviewFilters(const Scope& scope) {
    const std::vector<NamedFilter> kinds = edit::filterKindsOf(scope);
    std::vector<Finding> findings;
    for (const NamedFilter& named : kinds) {
        Names unanswered;
        bool touchesSomething = false;
        for (const NamedFilter& other : kinds) {
            const bool collides = shouldCollide(named.filter, other.filter);
            touchesSomething = touchesSomething || collides;
            if (!collides && (named.filter.mask & other.filter.category) != 0) unanswered.push_back(quote(other.name));
        }
        if (std::popcount(named.filter.category) > 1)
            findings.push_back({FindingKind::SeveralBits, named.name, describeSeveralBits(named)});
        if (!unanswered.empty()) {
            findings.push_back({FindingKind::OneSidedMask, named.name,
                                concat("The mask of ", quote(named.name), " is one-sided: it takes ",
                                       join(unanswered, ", "), ", but is not taken in return, so they pass through.")});
        }
        if (!touchesSomething)
            findings.push_back({FindingKind::TouchesNothing, named.name, quote(named.name) + " touches nothing."});
    }
    return findings;
}

}  // namespace b2scene
