#include "model/exchange/narrow_bits.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

namespace b2scene::exchange {
namespace {

bool hasBit(Bits bits, std::size_t bit) {
    return (bits >> bit & 1U) != 0;
}

std::string nameOfBit(std::size_t bit, const Matrix& matrix) {
    return join(matrix.namesOf(Bits{1} << bit), "");
}

/// How many masks take one of two bits and not the other.
std::ptrdiff_t disagreements(std::size_t a, std::size_t b, const std::vector<Bits>& masks) {
    return std::ranges::count_if(masks, [a, b](Bits mask) { return hasBit(mask, a) != hasBit(mask, b); });
}

/// A category that no fixture has may be the game's own, so its bit is taken last.
std::size_t freeBit(Bits taken, Bits named) {
    const Bits avoided = (taken | named) & kPlainBits;
    return static_cast<std::size_t>(std::countr_one(avoided == kPlainBits ? taken : avoided));
}

}  // namespace

NarrowBits::NarrowBits(const Scene& scene, const CompiledScene& compiled, Notes& notes) : names_(kPlainBitCount) {
    Bits used = 0;
    std::set<Bits> masks;
    for (const BodyId id : scene.bodies().ids()) {
        for (const FixtureDefinition& fixture : compiled.body(id)->fixtures) {
            used |= fixture.filter.category;
            masks.insert(fixture.filter.mask);
        }
    }
    const Matrix& matrix = compiled.matrix();
    if (used > kPlainBits) repack(used, {masks.begin(), masks.end()}, matrix, notes);
    keepOtherBits(matrix, notes);
}

Filter NarrowBits::narrowed(const Filter& filter) const {
    const auto narrow = [this](Bits bits) {
        Bits result = 0;
        for (std::size_t bit = 0; bit < kCategoryLimit; ++bit) result |= hasBit(bits, bit) ? newBits_.at(bit) : 0;
        return result;
    };
    return {narrow(filter.category), filter.mask == kAllBits ? kPlainBits : narrow(filter.mask), filter.group};
}

void NarrowBits::repack(Bits used, const std::vector<Bits>& masks, const Matrix& matrix, Notes& notes) {
    Bits named = 0;
    for (const NamedFilter& category : matrix.categories()) named |= category.filter.category;
    const bool mustShare = std::popcount(used) > kPlainBitCount;
    std::vector<std::size_t> owners;  // the old bits that got a new one to themselves
    Bits taken = 0;
    for (std::size_t bit = 0; bit < kCategoryLimit; ++bit) {
        if (!hasBit(used, bit)) continue;
        const std::string name = nameOfBit(bit, matrix);
        const std::string label = name.empty() ? concat("bit ", bit) : name;
        const auto distance = [&](std::size_t owner) { return disagreements(bit, owner, masks); };
        const auto likest = std::ranges::min_element(owners, {}, distance);
        const bool hasTwin = mustShare && likest != owners.end() && distance(*likest) == 0;
        if (hasTwin || taken == kPlainBits) {
            newBits_.at(bit) = newBits_.at(*likest);
            notes.add(hasTwin
                          ? "The format has 16 bits, so these categories share one with another that touches the same"
                          : "The format has 16 bits, so these categories share one with another that differs, and "
                            "some pairs touch that should not",
                      label);
            continue;
        }
        const std::size_t place = bit < kPlainBitCount ? bit : freeBit(taken, named);
        newBits_.at(bit) = Bits{1} << place;
        names_[place] = name;
        taken |= newBits_.at(bit);
        owners.push_back(bit);
        if (place != bit) notes.add("The format has 16 bits, so these categories move to free ones", label);
    }
}

void NarrowBits::keepOtherBits(const Matrix& matrix, Notes& notes) {
    const Bits taken = std::accumulate(newBits_.begin(), newBits_.end(), Bits{0}, std::bit_or());
    for (std::size_t bit = 0; bit < kCategoryLimit; ++bit) {
        if (newBits_.at(bit) != 0) continue;
        const std::string name = nameOfBit(bit, matrix);
        if (bit < kPlainBitCount && !hasBit(taken, bit)) {
            newBits_.at(bit) = Bits{1} << bit;
            names_[bit] = name;
        } else if (!name.empty()) {
            notes.add("The format has 16 bits, so these categories, which no fixture has, are left out of masks", name);
        }
    }
}

}  // namespace b2scene::exchange
