#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/base/text.h"
#include "model/base/vec2.h"
#include "model/scene/comments.h"

namespace b2scene {

/// A key that is down from one step up to but not including another, counted from 0.
struct KeyHold {
    std::string key;
    int from = 0;
    std::optional<int> to;  // unset, to the end
    Comments comments;

    bool operator==(const KeyHold&) const = default;
};

/// One of: a touch, the lack of one, or where a body ends. Sides are named as a rule's are.
struct Expectation {
    Names touch;
    Names neverTouch;
    std::string body;
    std::optional<Segment> inside;  // m; two opposite corners
    Comments comments;

    bool operator==(const Expectation&) const = default;
};

/// A playing of the scene, and what must come of it.
struct LevelTest {
    std::string name;
    int steps = 0;
    std::vector<KeyHold> keys;
    std::vector<Expectation> expect;
    Comments comments;

    bool operator==(const LevelTest&) const = default;
};

}  // namespace b2scene
