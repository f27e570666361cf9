#pragma once

#include <map>
#include <span>

#include "model/base/problem.h"

namespace b2scene {

/// Problems, filed under the item whose check found them, so that checking it again replaces only those.
class ProblemLedger {
public:
    void replace(const ItemRef& owner, Problems problems);

    std::span<const Problem> of(const ItemRef& owner) const;
    bool empty() const { return entries_.empty(); }
    std::size_t size() const { return size_; }
    Problems all() const { return first(size_); }
    /// So many, or all if there are fewer.
    Problems first(std::size_t count) const;
    /// Grows whenever the problems change.
    std::size_t revision() const { return revision_; }

private:
    std::map<ItemRef, Problems> entries_;
    std::size_t size_ = 0;
    std::size_t revision_ = 0;
};

}  // namespace b2scene
