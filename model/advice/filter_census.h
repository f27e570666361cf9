#pragma once

#include <deque>
#include <map>

#include "model/advice/adviser.h"
#include "model/compile/sides.h"

namespace b2scene {

/// Which categories and masks occur on which types of body.
class FilterCensus {
public:
    /// Either may be null. Returns whether an answer, or a body that one names, may be another now.
    bool replace(const BodyDefinition* before, const BodyDefinition* after);

    /// Whether a body of this type has a fixture that the filter's bits would meet. Sensors count only if dynamic.
    bool hasPartner(const Filter& filter, BodyType type) const;

    /// The first body of each kind of fixture, which bears the warning for them all.
    std::vector<BodyId> firstBodies() const;

    /// Of a mask that names a category of which no fixture names this one in turn.
    void warnOfMasks(const BodyDefinition& body, Adviser& adviser) const;

    /// Whether some fixture on one side can touch one on the other. True if a side has none here, or if there are too
    /// many kinds to tell.
    bool mayTouch(const CompiledScene& compiled, const std::array<Side, 2>& sides) const;

private:
    struct Kind {
        Bits category = 0;
        Bits mask = 0;
        BodyType type = BodyType::Static;
        bool sensor = false;
        bool alwaysMeetsItsGroup = false;

        auto operator<=>(const Kind&) const = default;
    };

    static Kind kindOf(const BodyDefinition& body, const FixtureDefinition& fixture);
    static std::set<Kind> kindsOf(const BodyDefinition* body);
    const Kind* findDeafKind(const Kind& kind, BodyId asker) const;

    std::map<Kind, std::deque<BodyId>> bodies_;  // sorted
};

}  // namespace b2scene
