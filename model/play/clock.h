#pragma once

#include <chrono>
#include <functional>

namespace b2scene {

using Seconds = std::chrono::duration<double>;

/// The time since any fixed moment. Tests bring their own.
using Clock = std::function<Seconds()>;

inline Seconds steadyTime() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

}  // namespace b2scene
