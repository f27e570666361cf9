#include "model/advice/scale_census.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "model/advice/fixture_reasons.h"
#include "model/edit/transform.h"
#include "model/geometry/shape_geometry.h"
#include "model/motion/rounding.h"
#include "model/scene/layers.h"

namespace b2scene {
namespace {

constexpr double kSmallestSprite = 8;  // pixels, both ways; a long plank is no sign
constexpr double kSmallestSpeck = 2;   // pixels

/// Of its stoutest solid shape, since a frame of planks is no sign either.
Vec2 extentOf(const BodyDefinition& body) {
    const auto sizeOf = [](const FixtureDefinition& fixture) { return boundsOf(fixture.shape->drawn, {}).size(); };
    const auto stoutness = [&](const FixtureDefinition& fixture) {
        return fixture.sensor || isLine(fixture.shape->drawn) ? 0 : std::min(sizeOf(fixture).x, sizeOf(fixture).y);
    };
    const FixtureDefinition& stoutest = *std::ranges::max_element(body.fixtures, {}, stoutness);
    return stoutness(stoutest) > 0 ? sizeOf(stoutest) : Vec2{kSmallestSpeck, kSmallestSpeck};
}

/// Forces would have to follow the masses, and prefabs and maps are other files, so those are left to the user.
bool canBeRescaled(const Scene& scene) {
    const auto pushes = [](const Control& control) { return control.force || control.impulse || control.torque; };
    return scene.instances().empty() && !scene.settings.map && scene.settings.tests.empty() &&
           std::ranges::none_of(scene.settings.controls, pushes) &&
           std::ranges::none_of(scene.settings.layers, &Layer::locked) &&
           std::ranges::none_of(scene.bodies().ids(), [&scene](BodyId id) { return scene[id].locked; });
}

void rescale(SceneEdit& edit, double pixelsPerMeter) {
    const Scene& scene = edit.original();
    Selection all(scene.bodies().ids().begin(), scene.bodies().ids().end());
    for (ImageRef ref; scene.contains(ref); ++ref.index) all.insert(ref);
    edit::transform(edit, all, {Affine::stretch(Vec2{1, 1} / pixelsPerMeter)});
    const auto shrink = [pixelsPerMeter](auto& value) { edit::updateLength(value, value / pixelsPerMeter); };
    // Box2D's own gravity was left as it was, if it is not in pixels too.
    if (length(scene.settings.world.gravity) > 2 * pixelsPerMeter) shrink(edit.settings().world.gravity);
    for (const BodyId id : scene.bodies().ids()) {
        shrink(edit[id].linearVelocity);
        if (edit[id].path) shrink(edit[id].path->speed);
        for (Fixture& fixture : edit[id].fixtures) shrink(fixture.surfaceSpeed);
    }
    for (Control& control : edit.settings().controls) {
        if (control.velocityX) shrink(*control.velocityX);
        if (control.velocityY) shrink(*control.velocityY);
    }
}

}  // namespace

void ScaleCensus::replace(const RankedBody& before, const RankedBody& after, std::vector<BodyId>& concerned) {
    count(before, -1, concerned);
    count(after, 1, concerned);
}

void ScaleCensus::count(const RankedBody& ranked, int step, std::vector<BodyId>& concerned) {
    const BodyDefinition* body = ranked.definition.get();
    if (!body || body->type != BodyType::Dynamic || body->fixtures.empty()) return;
    if (!large_.empty()) concerned.push_back(large_.begin()->id);
    const Vec2 size = extentOf(*body);
    if (!(std::min(size.x, size.y) >= kSmallestSprite)) {
        (std::max(size.x, size.y) < kSmallestSpeck ? small_ : middling_) += step;
    } else if (step > 0) {
        large_.insert(ranked.rankedId());
    } else {
        large_.erase(ranked.rankedId());
    }
    if (!large_.empty()) concerned.push_back(large_.begin()->id);
}

void ScaleCensus::warn(const BodyDefinition& body, Adviser& adviser) const {
    constexpr double kFarPlace = 60;       // m
    constexpr double kStrongGravity = 80;  // m/s²
    if (large_.empty() || large_.begin()->id != body.id || small_ > 0 || std::ssize(large_) < middling_) return;
    const Vec2 size = extentOf(body);
    const World& world = adviser.scene.settings.world;
    if (std::min(size.x, size.y) < 2 * kSmallestSprite && length(toVec2(body.position)) < kFarPlace &&
        length(world.gravity) < kStrongGravity)
        return;

    const double pixels = std::exp2(std::round(std::log2(std::max(size.x, size.y))));
    const auto mend = [&] {
        const Fix fix = fixBy(concat("Scale the whole scene to ", pixels, " pixels a metre"),
                              [pixels](SceneEdit& edit) { rescale(edit, pixels); });
        return canBeRescaled(adviser.scene) ? Fixes{fix} : Fixes();
    };
    adviser.warn(body.id, ProblemCode::PixelUnits, "",
                 fmt::format("it is {:.4g} by {:.4g} m, so the scene seems to be in pixels. Things will float, since "
                             "Box2D caps speeds at {:.4g} a second. Divide all lengths by about {}.",
                             size.x, size.y, 2 * world.hertz, pixels),
                 mend);
}

}  // namespace b2scene
