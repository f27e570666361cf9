#pragma once

#include <deque>
#include <map>

#include "model/advice/adviser.h"
#include "model/advice/ranked_body.h"
#include "model/compile/sides.h"

namespace b2scene {

/// Which categories and masks occur on which types of body.
class FilterCensus {
public:
    /// Either may be null. Adds the bodies that may cease to bear a warning to `concerned`.
    void replace(const RankedBody& before, const RankedBody& after, std::vector<BodyId>& concerned);
    /// Follows those calls, and adds the other bodies whose warnings may differ now.
    void settle(const Scene& scene, std::vector<BodyId>& concerned);

    /// Whether a sensor on a body of this type, which is not dynamic, lets in only bodies that it cannot see.
    bool isBlind(const Filter& sensor, BodyType type) const;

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

    struct Holders {
        std::deque<BodyId> all;        // sorted
        std::vector<RankedId> firsts;  // the two that come first in the file
        bool lacksFirsts = false;      // until the census is settled
        bool areBlind = false;         // as of when it was last settled

        /// Whether it is among them.
        bool offerAsFirst(RankedId body);
    };

    static Kind kindOf(const BodyDefinition& body, const FixtureDefinition& fixture);
    static std::set<Kind> kindsOf(const BodyDefinition* body);
    /// Whether a body of this type has a fixture that the filter's bits would meet. Sensors count only if dynamic.
    bool hasPartner(const Filter& filter, BodyType type) const;
    const Kind* findDeafKind(const Kind& kind, BodyId asker) const;

    std::map<Kind, Holders> bodies_;
    bool hasOtherFirsts_ = false;  // since it was last settled
};

}  // namespace b2scene
