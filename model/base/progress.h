#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <utility>

namespace b2scene {

/// Leaves long work that the user has given up on.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

/// Hears, often, how far long work has come. The listener may throw Cancelled, so report only where unwinding is safe.
class Progress {
public:
    /// Nobody listens.
    Progress() = default;
    /// The listener gets the share that is done, from 0 to 1.
    explicit Progress(std::function<void(double)> listener) : listener_(std::move(listener)) {}

    void report(std::size_t done, std::size_t total) const {
        if (listener_ && total > 0) listener_(static_cast<double>(done) / static_cast<double>(total));
    }

    /// Visits each item, and reports now and then. For many items of which each is quick.
    template <class Items, class Visit>
    void forEach(const Items& items, Visit visit) const {
        constexpr std::size_t kItemsPerReport = 256;
        std::size_t done = 0;
        for (const auto& item : items) {
            visit(item);
            if (++done % kItemsPerReport == 0) report(done, items.size());
        }
    }

    /// For a stage that fills the given stretch of the whole.
    Progress stage(double from, double to) const {
        if (!listener_) return {};
        return Progress([whole = listener_, from, to](double share) { whole(from + share * (to - from)); });
    }

private:
    std::function<void(double)> listener_;
};

}  // namespace b2scene
