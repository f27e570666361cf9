#include "render/scene_painter.h"

#include <algorithm>

#include "model/geometry/shape_geometry.h"
#include "model/pointing/ground.h"
#include "model/scene/layers.h"
#include "render/ground_painter.h"
#include "render/image_painter.h"
#include "render/joint_painter.h"
#include "render/shape_painter.h"

namespace b2scene::render {
namespace {

constexpr double kSmallestDetail = 14;  // pixels; on a smaller shape, marks are only noise
constexpr double kDisabledOpacity = 0.35;
// From afar, the symbols of many joints would bury the bodies.
constexpr double kDistantScale = 4;  // pixels per metre
constexpr std::size_t kMostDistantSymbols = 200;

Fill fillOf(const Body& body, const Fixture& fixture, bool asleep, Color color) {
    if (fixture.sensor || asleep) return {color.withOpacity(0.1)};
    if (body.type == BodyType::Static) return {color.withOpacity(0.34), Pattern::Hatched};
    if (body.type == BodyType::Kinematic) return {color.withOpacity(0.7), Pattern::Dotted};
    return {color.withOpacity(0.5)};
}

/// What a fixture's outline cannot show: how it is turned, that it sleeps, and which way it lets through or carries.
void paintMarks(Canvas& canvas, const Body& body, const Fixture& fixture, const BodyState& state, Color color) {
    const bool asleep = body.type != BodyType::Static && !state.awake;
    const auto* circle = body.type != BodyType::Static ? std::get_if<Circle>(&fixture.shape) : nullptr;
    if (!asleep && !circle && !fixture.oneWay && fixture.surfaceSpeed == 0) return;

    const Bounds local = boundsOf(fixture.shape, {});
    const double pixel = canvas.camera().metres(1);
    const double pixelsAcross = std::max(local.size().x, local.size().y) / pixel;
    if (pixelsAcross < kSmallestDetail) return;
    const Vec2 middle = state.pose.toWorld(local.center());
    if (asleep) {
        canvas.path(std::array{Vec2{-3, 3} * pixel, Vec2{3, 3} * pixel, Vec2{-3, -3} * pixel, Vec2{3, -3} * pixel},
                    {color, 1.2}, {middle});
    }
    if (circle && !fixture.sensor) {
        canvas.line(middle + state.pose.xAxis * (asleep ? circle->radius * 0.7 : 0),
                    middle + state.pose.xAxis * (circle->radius - pixel), {color, 1.2});
    }
    const auto arrow = [&](double share, Vec2 half) {
        const Vec2 at{local.lower.x + local.size().x * share, local.center().y};
        canvas.arrow(state.pose.toWorld(at - half * pixel), state.pose.toWorld(at + half * pixel), {color});
    };
    const double reach = std::min(9.0, pixelsAcross / 7);  // pixels; from afar, longer arrows would hide the shape
    if (fixture.oneWay) {
        for (const double share : {0.15, 0.85}) arrow(share, {0, reach});
    }
    if (fixture.surfaceSpeed != 0) {
        for (const double share : {0.35, 0.65}) arrow(share, {std::copysign(reach, fixture.surfaceSpeed), 0});
    }
}

Color colorOf(const SceneView& view, FixtureRef ref, Emphasis emphasis, double opacity) {
    const FixtureDefinition& compiled = view.compiled.body(ref.body)->fixtures[ref.index];
    const Color color =
        compiled.shape->pieces.empty() ? theme::kError : view.compiled.matrix().colorOf(compiled.filter);
    return (emphasis == Emphasis::Dimmed ? color.withOpacity(0.18) : color).withOpacity(opacity);
}

/// Returns the fixtures that are in view, each with whether it bounds filled ground.
template <class FillOf>
std::map<std::size_t, bool> paintGroundOf(Canvas& canvas, const Body& body, const Pose& pose, FillOf fillOfFixture) {
    const Bounds view = canvas.camera().visible().grown(canvas.camera().metres(kSmallestDetail));
    const std::vector<std::size_t> near = fixturesNear(body, view.mapped(Affine::toLocal(pose)));
    std::map<std::size_t, bool> shown;
    for (const std::size_t index : near) shown[index] = false;
    std::vector<GroundLoop> loops;
    for (const std::size_t index : groundLoopsAmong(body, near)) {
        loops.push_back({std::get<Chain>(body.fixtures[index].shape).points, fillOfFixture(index)});
        shown[index] = true;
    }
    paintGround(canvas, loops, pose);
    return shown;
}

/// Lets the art show through.
double fillOpacityOf(const Body& body, bool showsPicture, bool isOverArt) {
    if (showsPicture) return 0.25;
    return isOverArt && body.type == BodyType::Static ? 0.6 : 1;
}

void paintBody(Canvas& canvas, const SceneView& view, BodyId id, const SceneStyle& style) {
    const Body& body = view.scene[id];
    const BodyState state = view.stateOf(id);
    const BodyDefinition& definition = *view.compiled.body(id);
    const bool asleep = body.type != BodyType::Static && !state.awake;
    const double opacity = opacityOf(view.scene, id) * (state.enabled.value_or(body.enabled) ? 1 : kDisabledOpacity);
    const bool showsPicture =
        canvas.isOverArt() && std::ranges::any_of(body.images, [](const Image& image) { return image.opacity > 0; });
    if (body.fixtures.empty() && !showsPicture)
        canvas.marker(state.pose.origin, Marker::Diamond, 8, {}, {theme::kFaintText});

    const double fillOpacity = fillOpacityOf(body, showsPicture, canvas.isOverArt());
    const auto emphasisOf = [&](std::size_t index) {
        return style.emphasis ? style.emphasis({id, index}) : Emphasis::Normal;
    };
    const auto fillFor = [&](std::size_t index, Color color) {
        return fillOf(body, body.fixtures[index], asleep, color.withOpacity(fillOpacity));
    };
    const auto paintFixture = [&](std::size_t index, bool isGround) {
        const Fixture& fixture = body.fixtures[index];
        const ShapeDefinition& compiled = *definition.fixtures[index].shape;
        const Emphasis emphasis = emphasisOf(index);
        const Color color = colorOf(view, {id, index}, emphasis, opacity);
        const Stroke stroke{asleep ? color.withOpacity(0.75) : color, emphasis == Emphasis::Lit ? 3.5 : 1.5,
                            fixture.sensor ? Pattern::Dashed : Pattern::Plain};
        isGround ? paintContour(canvas, fixture.shape, state.pose, stroke)
                 : paintShape(canvas, fixture.shape, compiled, state.pose, fillFor(index, color), stroke);
        if (style.pieces) paintPieces(canvas, compiled, state.pose, {color.withOpacity(0.5), 1});
        paintMarks(canvas, body, fixture, state, color);
    };
    if (std::ranges::none_of(body.fixtures,
                             [](const Fixture& fixture) { return std::holds_alternative<Chain>(fixture.shape); })) {
        for (std::size_t index = 0; index < body.fixtures.size(); ++index) paintFixture(index, false);
        return;
    }
    const auto fillOfGround = [&](std::size_t index) {
        return fillFor(index, colorOf(view, {id, index}, emphasisOf(index), opacity));
    };
    for (const auto& [index, isGround] : paintGroundOf(canvas, body, state.pose, fillOfGround))
        paintFixture(index, isGround);
}

}  // namespace

void paintImages(Canvas& canvas, const Scene& scene, std::span<const BodyId> bodies,
                 const std::function<BodyState(BodyId)>& stateOf, Pictures& pictures) {
    std::vector<std::pair<std::pair<std::size_t, int>, ImageRef>> images;
    const auto gather = [&](std::optional<BodyId> body) {
        for (std::size_t index = 0; index < scene.imagesOf(body).size(); ++index) {
            if (const ImageRef ref{body, index}; !isHidden(scene, ref)) images.emplace_back(depthOf(scene, ref), ref);
        }
    };
    gather(std::nullopt);
    std::ranges::for_each(bodies, gather);
    const auto depth = [](const auto& entry) { return entry.first; };
    if (!std::ranges::is_sorted(images, {}, depth)) std::ranges::stable_sort(images, {}, depth);

    pictures.atlas().trim();
    const std::size_t runsBefore = canvas.batch().runs.size();
    for (const auto& entry : images) {
        const ImageRef ref = entry.second;
        const BodyState state = ref.body ? stateOf(*ref.body) : BodyState();
        paintImage(canvas, scene[ref], state.pose,
                   opacityOf(scene, ref) * (state.enabled == false ? kDisabledOpacity : 1),
                   scene.settings.pixelsPerMeter, pictures);
    }
    if (std::ranges::any_of(std::span(canvas.batch().runs).subspan(runsBefore),
                            [](const Batch::Run& run) { return run.sheet != nullptr; }))
        canvas.drawOverArt();
}

void paintPhysics(Canvas& canvas, const SceneView& view, const SceneStyle& style) {
    if (style.shapes) {
        for (const BodyId id : view.bodies) {
            if (!isHidden(view.scene, id)) paintBody(canvas, view, id, style);
        }
    }
    if (style.joints) {
        const bool crowded = view.joints.size() > kMostDistantSymbols && canvas.camera().scale < kDistantScale;
        for (const JointId id : view.joints)
            paintJoint(canvas, view, id, crowded ? JointDetail::Distant : JointDetail::Brief);
    }
}

}  // namespace b2scene::render
