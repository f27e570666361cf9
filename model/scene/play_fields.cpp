// The tables of what stands in for the game while a scene plays: controls, rules and tests.
#include "model/scene/field_builder.h"
#include "model/scene/fields.h"
#include "model/scene/limits.h"

namespace b2scene {
namespace fields {
namespace {

constexpr std::array<std::string_view, 2> kTriggerKeys{"held", "pressed"};

Table<Control> controlTable() {
    const auto onJoint = [](const Control& control) { return !control.joint.empty() || control.motorSpeed; };
    const auto onBody = [](const Control& control) {
        return !control.body.empty() || control.force || control.impulse || control.torque || control.velocityX ||
               control.velocityY;
    };
    return {section<Control>(
        "Control",
        {
            field("key", &Control::key).role(Role::KeyName).required().live().help("The key, such as Left, Space or A"),
            field("when", &Control::when)
                .oneOf(kTriggerKeys)
                .live()
                .help("In every step while the key is down, or once for each press"),
            field("grounded", &Control::grounded)
                .since(2)
                .live()
                .shownIf([=](const Control& control) { return onBody(control) || control.grounded; })
                .help("Acts only while the body stands on something solid, as suits a jump"),
            field("joint", &Control::joint)
                .role(Role::JointName)
                .onRemoval(Removal::RemovesItem)
                .live()
                .shownIf([=](const Control& control) { return onJoint(control) || !onBody(control); })
                .help("The joint whose motor the key drives"),
            field("motor_speed", &Control::motorSpeed)
                .within(1e9)
                .live()
                .shownIf(onJoint)
                .help("Degrees a second, or for a prismatic joint metres"),
            field("body", &Control::body)
                .role(Role::BodyName)
                .onRemoval(Removal::RemovesItem)
                .live()
                .shownIf([=](const Control& control) { return onBody(control) || !onJoint(control); })
                .help("The body that the key pushes"),
            field("force", &Control::force)
                .unit("N")
                .within(1e12)
                .live()
                .shownIf(onBody)
                .help("At the centre of mass, in the world's directions"),
            field("impulse", &Control::impulse)
                .unit("N·s")
                .within(1e12)
                .live()
                .shownIf(onBody)
                .help("At the centre of mass, in the world's directions"),
            field("torque", &Control::torque).unit("N·m").within(1e12).live().shownIf(onBody).help("Counter-clockwise"),
            field("velocity_x", &Control::velocityX)
                .unit("m/s")
                .within(1e9)
                .live()
                .shownIf(onBody)
                .help("Sets the horizontal velocity"),
            field("velocity_y", &Control::velocityY)
                .unit("m/s")
                .within(1e9)
                .live()
                .shownIf(onBody)
                .help("Sets the vertical velocity"),
            field("coast", &Control::coast)
                .since(2)
                .live()
                .shownIf([](const Control& control) {
                    return control.when == Trigger::Held && (control.velocityX || control.velocityY);
                })
                .help("The body keeps its speed when the key is let go, and does not stop"),
            field("slide", &Control::slide)
                .since(2)
                .live()
                .shownIf([=](const Control& control) {
                    return (onBody(control) && control.when == Trigger::Held) || control.slide;
                })
                .help("The body slides down a wall that the key presses it against, and does not cling by friction"),
        })};
}

Table<Rule> ruleTable() {
    const auto onJoint = [](const Rule& rule) { return !rule.joint.empty() || rule.motorSpeed; };
    const auto isBlank = [=](const Rule& rule) {
        return !onJoint(rule) && rule.remove.empty() && rule.respawn.empty() && rule.enable.empty() &&
               rule.disable.empty();
    };
    const auto effect = [=](std::string_view key, std::string Rule::*target) {
        return field(key, target)
            .role(Role::Side)
            .onRemoval(Removal::RemovesItem)
            .live()
            .shownIf([=](const Rule& rule) { return !(rule.*target).empty() || isBlank(rule); });
    };
    return {section<Rule>(
        "Rule", {
                    field("touch", &Rule::touch)
                        .role(Role::Side)
                        .onRemoval(Removal::RemovesItem)
                        .required()
                        .since(2)
                        .live()
                        .help("The two that touch, each a category, a preset or a body"),
                    effect("remove", &Rule::remove).help("The side or the body that vanishes"),
                    effect("respawn", &Rule::respawn).help("The side or the body that goes back to its start, at rest"),
                    effect("enable", &Rule::enable).help("The side or the body that begins to move and collide"),
                    effect("disable", &Rule::disable).help("The side or the body that ceases to move and collide"),
                    field("joint", &Rule::joint)
                        .role(Role::JointName)
                        .onRemoval(Removal::RemovesItem)
                        .live()
                        .shownIf([=](const Rule& rule) { return onJoint(rule) || isBlank(rule); })
                        .help("The joint whose motor starts"),
                    field("motor_speed", &Rule::motorSpeed)
                        .within(1e9)
                        .live()
                        .shownIf(onJoint)
                        .help("Degrees a second, or for a prismatic joint metres"),
                })};
}

Table<LevelTest> testTable() {
    return {section<LevelTest>(
        "Test", {
                    field("name", &LevelTest::name).help("What it shows, such as: The exit can be reached"),
                    field("steps", &LevelTest::steps)
                        .atLeast(0)
                        .atMost(kMostTestSteps)
                        .required()
                        .since(2)
                        .help("How long it plays"),
                })};
}

Table<KeyHold> keyHoldTable() {
    return {section<KeyHold>(
        "Held key",
        {
            field("key", &KeyHold::key).role(Role::KeyName).required().help("The key, such as Left, Space or A"),
            field("from", &KeyHold::from)
                .atLeast(0)
                .alwaysWritten()
                .help("The first step in which it is down, counted from 0"),
            field("to", &KeyHold::to)
                .atLeast(0)
                .help("The first step in which it is up again; auto holds it to the end"),
        })};
}

Table<Expectation> expectationTable() {
    const auto ofPlace = [](const Expectation& one) {
        return !one.body.empty() || one.inside || (one.touch.empty() && one.neverTouch.empty());
    };
    const auto sides = [](std::string_view key, Names Expectation::*names) {
        return field(key, names)
            .role(Role::Side)
            .onRemoval(Removal::RemovesItem)
            .shownIf([names](const Expectation& one) { return !(one.*names).empty(); });
    };
    return {section<Expectation>(
        "Expectation",
        {
            sides("touch", &Expectation::touch).help("Two that must touch, each a category, a preset or a body"),
            sides("never_touch", &Expectation::neverTouch).help("Two that must not touch"),
            field("body", &Expectation::body)
                .role(Role::BodyName)
                .onRemoval(Removal::RemovesItem)
                .shownIf(ofPlace)
                .help("The body that must end in a place"),
            field("inside", &Expectation::inside)
                .metres()
                .shownIf(ofPlace)
                .help("Two corners, between which the body's origin is after the last step"),
        })};
}

}  // namespace
}  // namespace fields

template <>
const Table<Control>& tableOf() {
    static const Table<Control> table = fields::controlTable();
    return table;
}

template <>
const Table<Rule>& tableOf() {
    static const Table<Rule> table = fields::ruleTable();
    return table;
}

template <>
const Table<LevelTest>& tableOf() {
    static const Table<LevelTest> table = fields::testTable();
    return table;
}

template <>
const Table<KeyHold>& tableOf() {
    static const Table<KeyHold> table = fields::keyHoldTable();
    return table;
}

template <>
const Table<Expectation>& tableOf() {
    static const Table<Expectation> table = fields::expectationTable();
    return table;
}

}  // namespace b2scene
