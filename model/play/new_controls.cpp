#include "model/play/new_controls.h"

#include <algorithm>

#include "model/motion/rounding.h"
#include "model/scene/keys.h"

namespace b2scene {
namespace {

/// The first of the keys that is free, or else the first.
std::string freeKey(const Scene& scene, const Names& keys) {
    const auto found = std::ranges::find_if(keys, [&scene](const std::string& key) {
        return std::ranges::none_of(scene.settings.controls,
                                    [&key](const Control& control) { return canonicalKey(control.key) == key; });
    });
    return found == keys.end() ? keys.front() : *found;
}

}  // namespace

std::vector<Control> newControlsFor(const Scene& scene, const CompiledScene& compiled, const ItemRef& target) {
    const std::string side = freeKey(scene, {"Right", "Left", "D", "A"});
    const std::string up = freeKey(scene, {"Up", "W", "Space"});
    const double way = side == "Right" || side == "D" ? 1 : -1;

    // What turns clockwise rolls to the right.
    if (const auto* joint = std::get_if<JointId>(&target); joint && motorOf(scene[*joint])) {
        const double speed = typeOf(scene[*joint]) == JointType::Prismatic ? 2 : -360;
        return {{.key = side, .joint = scene[*joint].name, .motorSpeed = speed * way}};
    }
    const auto id = bodyOf(target);
    if (!id || scene[*id].type == BodyType::Static || scene[*id].path) return {};
    const std::string& name = scene[*id].name;
    const bool falls =
        scene[*id].type == BodyType::Dynamic && scene.settings.world.gravity * scene[*id].gravityScale != Vec2{};
    std::vector<Control> controls{
        {.key = side, .body = name, .velocityX = 5 * way, .slide = falls},
        {.key = up, .when = Trigger::Pressed, .grounded = falls, .body = name, .velocityY = 6}};
    if (scene[*id].type == BodyType::Kinematic) return controls;

    const MassProperties& mass = compiled.body(*id)->mass;
    const auto sized = [](double value) { return edit::roundToDigits(value, 2); };
    controls.push_back({.key = side, .body = name, .force = Vec2{sized(mass.mass * 15 * way), 0}, .slide = falls});
    controls.push_back({.key = up,
                        .when = Trigger::Pressed,
                        .grounded = falls,
                        .body = name,
                        .impulse = Vec2{0, sized(mass.mass * 6)}});
    if (mass.inertia > 0) controls.push_back({.key = side, .body = name, .torque = sized(mass.inertia * -40 * way)});
    return controls;
}

}  // namespace b2scene
