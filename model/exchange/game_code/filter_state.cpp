#include "model/exchange/game_code/filter_state.h"

#include <algorithm>

#include "model/base/text.h"

namespace b2scene::exchange::code {
namespace {

template <class Item>
void addMissing(std::vector<Item>& to, const std::vector<Item>& items) {
    for (const Item& item : items) {
        if (std::ranges::find(to, item) == to.end()) to.push_back(item);
    }
}

void blend(FilterState& into, const FilterState& other) {
    into.isUnused |= other.isUnused;
    for (const Part part : kParts) {
        PartState& own = into[part];
        addMissing(own.writes, other[part].writes);
        if (own.kind == other[part].kind && own.value.number.value == other[part].value.number.value) continue;
        own.kind = own.writes.empty() ? PartState::Kind::Foreign : PartState::Kind::Unknown;
        own.value = {};
        own.reason = concat("Which ", nameOf(part), " the filter ends up with depends on conditions or on a loop.");
    }
}

}  // namespace

Value defaultOf(Part part, Language language) {
    // Box2D 3 and Farseer have more than 16 bits, all of them set.
    const bool mayBeWide = language == Language::C || language == Language::CSharp;
    if (part == Part::Mask) return {{mayBeWide ? -1 : UINT16_MAX}};
    return {{part == Part::Category ? 1 : 0}};
}

FilterState FilterState::fresh(Holder holder) {
    FilterState state{.holder = holder};
    for (PartState& part : state.parts) part.kind = PartState::Kind::Default;
    return state;
}

bool FilterState::isExplicit() const {
    return !(*this)[Part::Category].writes.empty() && !(*this)[Part::Mask].writes.empty();
}

void FilterState::doubtDefaults() {
    for (PartState& part : parts) {
        if (part.kind == PartState::Kind::Default) part.kind = PartState::Kind::Foreign;
    }
}

void FilterState::forget(const std::string& reason) {
    for (PartState& part : parts) part = {PartState::Kind::Unknown, {}, reason, part.writes};
}

void FlowState::join(const FlowState& other) {
    if (!other.isReached) return;
    if (!isReached) {
        *this = other;
        return;
    }
    const Alternatives untouched(1);
    for (auto& [holding, alternatives] : filters) {
        if (!other.filters.contains(holding)) addMissing(alternatives, untouched);
    }
    for (const auto& [holding, alternatives] : other.filters)
        addMissing(filters.try_emplace(holding, untouched).first->second, alternatives);
}

void FlowState::collapse() {
    for (auto& [holding, alternatives] : filters) {
        for (const FilterState& other : std::span(alternatives).subspan(1)) blend(alternatives[0], other);
        alternatives.resize(1);
    }
}

}  // namespace b2scene::exchange::code
