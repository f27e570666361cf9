#pragma once

#include <gmock/gmock.h>

#include "model/exchange/notes.h"
#include "tests/support/scenes.h"

namespace b2scene::test {

/// The farthest that a body of one world is from its counterpart in the other, in metres and radians.
inline float largestGap(const b2World& first, const b2World& second) {
    EXPECT_EQ(first.GetBodyCount(), second.GetBodyCount());
    float gap = 0;
    const b2Body* other = second.GetBodyList();
    for (const b2Body* one = first.GetBodyList(); one && other; one = one->GetNext(), other = other->GetNext()) {
        const float own =
            b2Distance(one->GetPosition(), other->GetPosition()) + b2Abs(one->GetAngle() - other->GetAngle());
        if (!(own <= gap)) gap = own;  // also if it is NaN
    }
    return gap;
}

/// Matches a note that has all these words.
template <class... Words>
auto isNote(const Words&... words) {
    return testing::Field(&exchange::Note::message, testing::AllOf(testing::HasSubstr(words)...));
}

template <class... Words>
auto hasNote(const Words&... words) {
    return testing::Contains(isNote(words...));
}

}  // namespace b2scene::test
