#include "model/testing/test_runner.h"

#include <algorithm>

#include <fmt/format.h>

#include "model/base/box2d_math.h"
#include "model/geometry/bounds.h"
#include "model/testing/held_keys.h"

namespace b2scene {
namespace {

std::string betweenCorners(const Segment& corners) {
    return concat("between (", corners[0].x, ", ", corners[0].y, ") and (", corners[1].x, ", ", corners[1].y, ")");
}

}  // namespace

TestRunner::TestRunner(const TestedScene& tested, TestRef test)
    : tested_(tested),
      test_(test),
      inputs_(inputsOf(tested.scene[test])),
      sandbox_(std::make_unique<Sandbox>(tested.blueprint, tested.script)) {
    for (ExpectationRef ref{test}; tested.scene.contains(ref); ++ref.index) {
        const Expectation& expected = tested.scene[ref];
        if (!expected.inside)
            watches_.push_back({ref, tested.sidesOf(expected.touch.empty() ? expected.neverTouch : expected.touch)});
    }
}

void TestRunner::step() {
    if (simulation().stepCount() == tested_.scene[test_].steps) {
        if (!witness_) return judge();
        for (TestFailure& failure : failures_) witness_->testify(failure);
        return sandbox_.reset();
    }
    sandbox_->step(inputs_.at(simulation().stepCount()));
    if (witness_) return witness_->observe(*sandbox_);
    noteTouches();
    if (const auto body = simulation().findRunaway()) {
        failures_.push_back(
            {test_, simulation().stepCount(), runawayMessage(tested_.scene, *body, simulation().stepCount())});
        sandbox_.reset();
    }
}

void TestRunner::noteTouches() {
    for (const ContactEvent& event : sandbox_->events()) {
        if (!event.isTouch()) continue;
        for (Watch& watch : watches_) {
            if (!watch.first && event.isBetween(watch.sides)) watch.first = event;
        }
    }
}

void TestRunner::judge() {
    auto watch = watches_.begin();
    for (ExpectationRef ref{test_}; tested_.scene.contains(ref); ++ref.index) {
        if (tested_.scene[ref].inside) {
            judgePlace(ref);
        } else {
            judgeTouch(*watch++);
        }
    }
    sandbox_.reset();
    if (tested_.scene[test_].expect.empty())
        return failures_.push_back(
            {test_, 0,
             "The test expects nothing, so it would pass whatever happened. Give it an expectation, or delete it."});
    if (failures_.empty()) return;
    sandbox_ = std::make_unique<Sandbox>(tested_.blueprint, tested_.script);
    witness_.emplace(tested_, failures_);
}

void TestRunner::judgeTouch(const Watch& watch) {
    const Scene& scene = tested_.scene;
    const Expectation& expected = scene[watch.ref];
    if (!expected.touch.empty() && !watch.first)
        failures_.push_back({watch.ref, scene[test_].steps,
                             concat(quote(expected.touch[0]), " never touched ", quote(expected.touch[1]), ".")});
    if (expected.neverTouch.empty() || !watch.first) return;
    const bool inOrder = watch.first->toucherA().isOn(watch.sides[0]) && watch.first->toucherB().isOn(watch.sides[1]);
    const auto [a, b] = watch.first->pair;
    failures_.push_back({watch.ref, watch.first->step,
                         concat(quote(expected.neverTouch[0]), " must never touch ", quote(expected.neverTouch[1]),
                                ", but ", quote(scene[(inOrder ? a : b).body].name), " touched ",
                                quote(scene[(inOrder ? b : a).body].name), " in step ", watch.first->step, ".")});
}

void TestRunner::judgePlace(ExpectationRef ref) {
    const Expectation& expected = tested_.scene[ref];
    const BodyId body = tested_.scene.bodies().find(expected.body).value();
    const Vec2 end = fromBox2D(simulation().built()[body].body->GetPosition());
    // As floats, so that a body which never moves is inside corners that are typed at its very place.
    const Bounds wanted =
        Bounds::between(fromBox2D(toBox2D((*expected.inside)[0])), fromBox2D(toBox2D((*expected.inside)[1])));
    const bool isGone = sandbox_->isRemoved(body);
    if (!isGone && wanted.contains(Bounds::around(end))) return;
    failures_.push_back(
        {ref, simulation().stepCount(),
         concat(quote(expected.body), " must end ", betweenCorners(*expected.inside), ", but ",
                isGone ? std::string("is gone.") : fmt::format("ended at ({:.2f}, {:.2f}).", end.x, end.y))});
}

std::vector<TestFailure> runTest(const TestedScene& tested, TestRef test, const Progress& progress) {
    TestRunner runner(tested, test);
    while (!runner.isFinished()) {
        progress.report(static_cast<std::size_t>(runner.simulation().stepCount()),
                        static_cast<std::size_t>(tested.scene[test].steps));
        runner.step();
    }
    return runner.failures();
}

std::string describeExpectation(const Expectation& expected) {
    if (!expected.touch.empty()) return join(expected.touch, " touches ");
    if (!expected.neverTouch.empty()) return join(expected.neverTouch, " never touches ");
    return concat(expected.body, " ends ", betweenCorners(expected.inside.value_or(Segment())));
}

}  // namespace b2scene
