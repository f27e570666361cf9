#pragma once

#include <QTest>
#include <functional>

namespace b2scene::test {

/// Runs the event loop until it holds. It gives up only after minutes, since background work waits for an idle machine.
inline bool becomes(const std::function<bool()>& holds) {
    constexpr int kPatience = 600'000;  // ms
    return QTest::qWaitFor(holds, kPatience);
}

}  // namespace b2scene::test
