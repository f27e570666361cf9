#include "model/advice/play_warnings.h"

#include "model/compile/report.h"
#include "model/scene/keys.h"

namespace b2scene {

void warnOfIdleRules(const Scene& scene, const CompiledScene& compiled, const FilterCensus& census,
                     Problems& problems) {
    constexpr std::size_t kMostJudged = 100;  // since any edit of a body may change the answer
    for (RuleRef ref; scene.contains(ref) && ref.index < kMostJudged && !scene[ref].placedBy; ++ref.index) {
        const Names& touch = scene[ref].touch;
        if (touch.size() != 2) continue;
        const auto a = findSide(scene, compiled.matrix(), touch[0]);
        const auto b = findSide(scene, compiled.matrix(), touch[1]);
        if (a && b && !census.mayTouch(compiled, {*a, *b}))
            Report(scene, ref, problems)
                .add(ProblemCode::NeverActs, "touch",
                     concat(quote(touch[0]), " and ", quote(touch[1]),
                            " cannot touch, so it never acts. Their filters must let them, and one must be dynamic."));
    }
}

void warnOfIdleKeys(const Scene& scene, Problems& problems) {
    if (scene.settings.tests.empty()) return;
    std::set<std::string> bound;
    for (const Control& control : scene.settings.controls) bound.insert(canonicalKey(control.key).value_or(""));
    for (TestRef test; scene.contains(test); ++test.index) {
        for (KeyHoldRef ref{test}; scene.contains(ref); ++ref.index) {
            const Report report(scene, ref, problems);
            const auto key = canonicalKey(scene[ref].key);
            if (key && !bound.contains(*key))
                report.add(ProblemCode::NeverActs, "key",
                           concat("no control has the key ", quote(*key), ", so it does nothing."));
            if (scene[ref].from >= scene[test].steps)
                report.add(ProblemCode::NeverActs, "from",
                           concat("the test is over after ", scene[test].steps, " steps, before this key goes down."));
        }
    }
}

}  // namespace b2scene
