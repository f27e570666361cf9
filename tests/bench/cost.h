#pragma once

#include <functional>

#include "model/base/text.h"

namespace b2scene::bench {

struct Cost {
    double seconds = 0;  // of the processor, on all threads
    double bytes = 0;    // of resident memory, at its peak
};

/// The time alone.
Cost timeOf(const std::function<void()>& work);

/// The time, and how far the work raises this process's memory. It begins by handing free memory back to the system,
/// so the time includes page faults, as it does in a new process.
Cost timeAndMemoryOf(const std::function<void()>& work);

/// A program's time and memory; Linux counts the latter as at least what this process holds. Throws if it fails.
Cost costOfProgram(const Names& command);

}  // namespace b2scene::bench
