#pragma once

#include <set>

#include "model/advice/adviser.h"
#include "model/advice/ranked_body.h"

namespace b2scene {

/// Tells from the sizes of its dynamic bodies whether a scene was laid out in pixels. The first large one bears the
/// warning.
class ScaleCensus {
public:
    /// Either may be null. Adds the bodies whose warnings may differ now to `concerned`.
    void replace(const RankedBody& before, const RankedBody& after, std::vector<BodyId>& concerned);

    void warn(const BodyDefinition& body, Adviser& adviser) const;

private:
    void count(const RankedBody& ranked, int step, std::vector<BodyId>& concerned);

    std::set<RankedId> large_;
    int middling_ = 0;
    int small_ = 0;
};

}  // namespace b2scene
