#include "model/compile/problem_ledger.h"

#include <algorithm>

namespace b2scene {

void ProblemLedger::replace(const ItemRef& owner, Problems problems) {
    const std::span<const Problem> before = of(owner);
    if (std::ranges::equal(problems, before)) return;
    ++revision_;
    size_ = size_ - before.size() + problems.size();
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

Problems ProblemLedger::first(std::size_t count) const {
    Problems problems;
    for (const auto& [owner, found] : entries_) {
        for (const Problem& problem : found) {
            if (problems.size() == count) return problems;
            problems.push_back(problem);
        }
    }
    return problems;
}

}  // namespace b2scene
