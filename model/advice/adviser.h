#pragma once

#include <functional>
#include <vector>

#include "model/advice/explanation.h"
#include "model/compile/report.h"

namespace b2scene {

using Fixes = std::vector<Fix>;

/// Takes warnings together with what mends them, so that the two are written in one place. Fixes are worked out only
/// for the warning that a user asks about.
class Adviser {
public:
    /// `asked` may be null.
    Adviser(const Scene& expanded, const CompiledScene& its, const Problem* asked)
        : scene(expanded), compiled(its), asked_(asked) {}

    void warn(const ItemRef& item, ProblemCode code, std::string_view key, std::string_view message,
              const std::function<Fixes()>& mend = {}, std::optional<Vec2> spot = std::nullopt) {
        Report(scene, item, problems).add(code, key, message, spot);
        if (asked_ && mend && problems.back() == *asked_) fixes = mend();
    }

    /// Quoted.
    std::string nameOf(BodyId body) const { return quote(scene[body].name); }

    const Scene& scene;
    const CompiledScene& compiled;
    Problems problems;
    Fixes fixes;

private:
    const Problem* asked_;
};

}  // namespace b2scene
