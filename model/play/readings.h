#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "model/play/recording.h"

namespace b2scene {

/// A number that a recording holds for each step.
struct Reading {
    std::string_view label;
    std::string_view unit;
    std::function<double(int step)> at;  // it refers to the recording
};

/// The motion of a body, or of the body that the item is part of, or the reaction of a joint. None for what is static
/// or not in the run.
std::vector<Reading> readingsOf(const Recording& recording, const ItemRef& item);

struct Extent {
    double least = 0;
    double most = 0;
};

/// The finite values from one step to another in at most so many columns, each of which keeps its peaks.
std::vector<Extent> traceOf(const Reading& reading, int firstStep, int lastStep, int columns);

}  // namespace b2scene
