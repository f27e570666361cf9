#include "model/compile/problem_ledger.h"

#include <algorithm>

namespace b2scene {

void ProblemLedger::replace(const ItemRef& owner, Problems problems) {
    if (std::ranges::equal(problems, of(owner))) return;
    ++revision_;
    if (problems.empty()) {
        entries_.erase(owner);
    } else {
        entries_[owner] = std::move(problems);
    }
}

std::span<const Problem> ProblemLedger::of(const ItemRef& owner) const {
    const auto found = entries_.find(owner);
    return found == entries_.end() ? std::span<const Problem>() : found->second;
}

Problems ProblemLedger::all() const {
    Problems problems;
    for (const auto& [owner, found] : entries_) problems.insert(problems.end(), found.begin(), found.end());
    return problems;
}

}  // namespace b2scene
