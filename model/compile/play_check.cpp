#include "model/compile/play_check.h"

#include <algorithm>
#include <array>

#include "model/compile/matrix_check.h"
#include "model/compile/report.h"
#include "model/compile/sides.h"
#include "model/scene/keys.h"

namespace b2scene {
namespace {

void checkKey(const std::string& key, const Report& report) {
    if (canonicalKey(key)) return;
    report.add(ProblemCode::UnknownName, "key",
               concat("there is no such key. Use a letter, a digit, or one of ", join(namedKeys(), ", "), "."));
}

void checkMotor(const Scene& scene, const std::string& name, const Report& report) {
    if (const auto joint = report.resolve(scene.joints(), "joint", name); joint && !motorOf(scene[*joint]))
        report.add(ProblemCode::BadJoint, "joint",
                   concat(quote(name), " has no motor; revolute, prismatic and wheel joints do."));
}

void checkControl(const Scene& scene, const Control& control, const Report& report) {
    report.checkRanges(control);
    checkKey(control.key, report);
    const auto effects = std::ranges::count(
        std::array{control.force.has_value(), control.impulse.has_value(), control.torque.has_value(),
                   control.velocityX.has_value(), control.velocityY.has_value()},
        true);
    const bool drivesJoint = !control.joint.empty() && control.motorSpeed && control.body.empty() && effects == 0;
    const bool drivesBody = !control.body.empty() && effects == 1 && control.joint.empty() && !control.motorSpeed;
    if (drivesBody) {
        report.resolve(scene.bodies(), "body", control.body);
    } else if (!drivesJoint) {
        report.add(ProblemCode::ConflictingKeys, "",
                   "it needs a joint with motor_speed, or a body with one of force, impulse, torque, velocity_x and "
                   "velocity_y.");
    } else if (control.grounded) {
        report.add(ProblemCode::ConflictingKeys, "grounded",
                   "only a body can stand on something, and this drives a joint.");
    } else {
        checkMotor(scene, control.joint, report);
    }
}

/// What a name that is no side may have been meant as.
std::string hintForSide(const Scene& scene, const Matrix& matrix, const std::string& name) {
    constexpr std::size_t kMostHinted = 256;
    if (const auto instance = scene.instances().find(name); instance && !scene.bodiesOf(*instance).empty())
        return concat(" That is an instance; name one of its bodies, such as ",
                      quote(scene[scene.bodiesOf(*instance).front()].name), ".");
    Names known;
    if (matrix.filters().size() <= kMostHinted)
        std::ranges::transform(matrix.filters(), std::back_inserter(known), &NamedFilter::name);
    for (const BodyId id : scene.bodies().ids().first(std::min(scene.bodies().size(), kMostHinted)))
        known.push_back(scene[id].name);
    return suggestion(name, known);
}

void checkSides(const Scene& scene, const Matrix& matrix, std::string_view key, const Names& sides,
                const std::string& bodyPrefix, const Report& report) {
    if (sides.size() != 2 || std::ranges::any_of(sides, &std::string::empty))
        return report.add(ProblemCode::ConflictingKeys, key, concat(key, " takes two names, as in [Hero, Coin]."));
    for (const std::string& name : sides) {
        if (!findSide(scene, matrix, name, bodyPrefix))
            report.add(ProblemCode::UnknownName, key,
                       concat("there is no category, preset or body named ", quote(name), ".",
                              hintForSide(scene, matrix, name)));
    }
    if (sides[0] == sides[1] && !matrix.findFilter(sides[0]))
        report.add(ProblemCode::ConflictingKeys, key, "a body never touches itself.");
}

void checkTarget(const Scene& scene, const Matrix& matrix, const Rule& rule, std::string_view key,
                 const std::string& name, const Report& report) {
    if (std::ranges::count(rule.touch, name) > 0 || scene.bodies().find(rule.bodyPrefix + name)) return;
    report.add(ProblemCode::UnknownName, key,
               concat(quote(name), " is neither a side of the touch nor a body.",
                      matrix.findFilter(name) ? "" : hintForSide(scene, matrix, name)));
}

void checkExpectation(const Scene& scene, const Matrix& matrix, const Expectation& expected, const Report& report) {
    report.checkRanges(expected);
    const bool ofPlace = !expected.body.empty() || expected.inside;
    if (std::ranges::count(std::array{!expected.touch.empty(), !expected.neverTouch.empty(), ofPlace}, true) != 1 ||
        expected.body.empty() == expected.inside.has_value())
        return report.add(ProblemCode::ConflictingKeys, "",
                          "an expectation is one of touch, never_touch, and a body with inside.");
    if (ofPlace) report.resolve(scene.bodies(), "body", expected.body);
    if (!expected.touch.empty()) checkSides(scene, matrix, "touch", expected.touch, {}, report);
    if (!expected.neverTouch.empty()) checkSides(scene, matrix, "never_touch", expected.neverTouch, {}, report);
}

void checkTest(const Scene& scene, const Matrix& matrix, TestRef test, Problems& problems) {
    const Report report(scene, test, problems);
    report.checkRanges(scene[test]);
    for (KeyHoldRef ref{test}; scene.contains(ref); ++ref.index) {
        const KeyHold& hold = scene[ref];
        checkKey(hold.key, report.on(ref));
        if (report.on(ref).checkRanges(hold) && hold.to && *hold.to <= hold.from)
            report.on(ref).add(
                ProblemCode::OutOfRange, "to",
                concat("the key ", quote(hold.key), " is never down. For one step, 'to' is 'from' plus 1."));
    }
    for (ExpectationRef ref{test}; scene.contains(ref); ++ref.index)
        checkExpectation(scene, matrix, scene[ref], report.on(ref));
}

}  // namespace

void checkControls(const Scene& scene, Problems& problems) {
    const Report report(scene, SceneRef{}, problems);
    if (!scene.settings.follow.empty()) report.resolve(scene.bodies(), "follow", scene.settings.follow);
    for (ControlRef ref; scene.contains(ref); ++ref.index) checkControl(scene, scene[ref], report.on(ref));
}

void checkRule(const Scene& scene, const Matrix& matrix, RuleRef ref, Problems& problems) {
    const Rule& rule = scene[ref];
    const Report report(scene, ref, problems);
    report.checkRanges(rule);
    checkSides(scene, matrix, "touch", rule.touch, rule.bodyPrefix, report);
    int effects = rule.joint.empty() ? 0 : 1;
    for (const auto& [key, name] : {std::pair("remove", &rule.remove),
                                    {"respawn", &rule.respawn},
                                    {"enable", &rule.enable},
                                    {"disable", &rule.disable}}) {
        if (name->empty()) continue;
        ++effects;
        checkTarget(scene, matrix, rule, key, *name, report);
    }
    if (effects != 1 || rule.joint.empty() == rule.motorSpeed.has_value()) {
        report.add(ProblemCode::ConflictingKeys, "",
                   "it needs just one effect: remove, respawn, enable, disable, or a joint with motor_speed.");
    } else if (rule.motorSpeed) {
        checkMotor(scene, rule.joint, report);
    }
}

void checkPlaying(const Scene& scene, const Matrix& matrix, Problems& problems) {
    checkControls(scene, problems);
    if (isMatrixMissing(scene.collision)) return;
    for (RuleRef ref; scene.contains(ref); ++ref.index) checkRule(scene, matrix, ref, problems);
    for (TestRef ref; scene.contains(ref); ++ref.index) checkTest(scene, matrix, ref, problems);
}

}  // namespace b2scene
