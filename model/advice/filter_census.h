#pragma once

#include <map>

#include "model/compile/definitions.h"

namespace b2scene {

/// Which categories and masks occur on which types of body.
class FilterCensus {
public:
    /// Either may be null.
    void replace(const BodyDefinition* before, const BodyDefinition* after);

    /// Whether a body of this type has a fixture that the filter's bits would meet. Sensors count only if dynamic.
    bool hasPartner(const Filter& filter, BodyType type) const;

    /// Grows whenever an answer may have changed.
    std::size_t revision() const { return revision_; }

private:
    void count(const BodyDefinition& body, int step);

    std::array<std::map<Filter, int>, kBodyTypeKeys.size()> counts_;
    std::size_t revision_ = 0;
};

}  // namespace b2scene
