#include "render/scene_painter.h"

#include <algorithm>

#include "model/geometry/shape_geometry.h"
#include "model/scene/layers.h"
#include "render/joint_painter.h"
#include "render/shape_painter.h"

namespace b2scene::render {
namespace {

constexpr double kSmallestDetail = 14;  // pixels; on a smaller shape, marks are only noise
constexpr double kDisabledOpacity = 0.35;
// From afar, the symbols of many joints would bury the bodies.
constexpr double kDistantScale = 4;  // pixels per metre
constexpr std::size_t kMostDistantSymbols = 200;

Pose poseOfImage(const SceneView& view, ImageRef image) {
    const Pose local = Pose::at(view.scene[image].center, view.scene[image].angle);
    return image.body ? view.poseOf(*image.body).toWorld(local) : local;
}

void paintImages(Canvas& canvas, const SceneView& view, Pictures& pictures) {
    const Scene& scene = view.scene;
    std::vector<std::pair<std::pair<std::size_t, int>, ImageRef>> images;
    const auto gather = [&](std::optional<BodyId> body) {
        for (std::size_t index = 0; index < scene.imagesOf(body).size(); ++index) {
            if (const ImageRef ref{body, index}; !isHidden(scene, ref)) images.emplace_back(depthOf(scene, ref), ref);
        }
    };
    gather(std::nullopt);
    std::ranges::for_each(view.bodies, gather);
    std::ranges::stable_sort(images, {}, [](const auto& entry) { return entry.first; });

    for (const auto& [depth, ref] : images) {
        const Image& image = scene[ref];
        const Vec2 size = pictures.sizeOf(image, scene.settings.pixelsPerMeter);
        const QImage& picture = pictures.picture(image.file);
        if (picture.isNull()) {
            paintMissing(canvas, poseOfImage(view, ref), size, theme::kWarning);
        } else {
            canvas.picture(
                picture, poseOfImage(view, ref), {image.flip ? -size.x : size.x, size.y},
                image.tint.withOpacity(std::clamp(image.opacity, 0.0, 1.0) * opacityOf(scene, ref) *
                                       (ref.body && view.stateOf(*ref.body).enabled == false ? kDisabledOpacity : 1)));
        }
    }
}

Fill fillOf(const Body& body, const Fixture& fixture, bool asleep, Color color) {
    if (!body.images.empty()) color = color.withOpacity(0.25);  // the picture shows through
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
    if (std::max(local.size().x, local.size().y) < kSmallestDetail * pixel) return;
    const Vec2 middle = state.pose.toWorld(local.center());
    if (asleep) {
        canvas.path(std::array{Vec2{-3, 3} * pixel, Vec2{3, 3} * pixel, Vec2{-3, -3} * pixel, Vec2{3, -3} * pixel},
                    {color, 1.2}, {middle});
    }
    if (circle && !fixture.sensor) {
        canvas.line(middle + state.pose.xAxis * (asleep ? circle->radius * 0.7 : 0),
                    middle + state.pose.xAxis * (circle->radius - pixel), {color, 1.2});
    }
    const auto arrow = [&](double share, Vec2 reach) {
        const Vec2 at{local.lower.x + local.size().x * share, local.center().y};
        canvas.arrow(state.pose.toWorld(at - reach * pixel), state.pose.toWorld(at + reach * pixel), {color});
    };
    if (fixture.oneWay) {
        for (const double share : {0.15, 0.85}) arrow(share, {0, 9});
    }
    if (fixture.surfaceSpeed != 0) {
        for (const double share : {0.35, 0.65}) arrow(share, {std::copysign(9, fixture.surfaceSpeed), 0});
    }
}

void paintBody(Canvas& canvas, const SceneView& view, BodyId id, const SceneStyle& style) {
    const Body& body = view.scene[id];
    const BodyState state = view.stateOf(id);
    const BodyDefinition& definition = *view.compiled.body(id);
    const bool asleep = body.type != BodyType::Static && !state.awake;
    const double opacity = opacityOf(view.scene, id);
    if (body.fixtures.empty()) canvas.marker(state.pose.origin, Marker::Diamond, 8, {}, {theme::kFaintText});

    for (std::size_t index = 0; index < body.fixtures.size(); ++index) {
        const Fixture& fixture = body.fixtures[index];
        const FixtureDefinition& compiled = definition.fixtures[index];
        const Emphasis emphasis = style.emphasis ? style.emphasis({id, index}) : Emphasis::Normal;
        Color color = compiled.shape->pieces.empty() ? theme::kError : view.compiled.matrix().colorOf(compiled.filter);
        if (emphasis == Emphasis::Dimmed) color = color.withOpacity(0.18);
        if (opacity < 1) color = color.withOpacity(opacity);
        if (!state.enabled.value_or(body.enabled)) color = color.withOpacity(kDisabledOpacity);

        const Stroke stroke{asleep ? color.withOpacity(0.75) : color, emphasis == Emphasis::Lit ? 3.5 : 1.5,
                            fixture.sensor ? Pattern::Dashed : Pattern::Plain};
        paintShape(canvas, fixture.shape, *compiled.shape, state.pose, fillOf(body, fixture, asleep, color), stroke);
        if (style.pieces) paintPieces(canvas, *compiled.shape, state.pose, {color.withOpacity(0.5), 1});
        paintMarks(canvas, body, fixture, state, color);
    }
}

}  // namespace

void paintMissing(Canvas& canvas, const Pose& pose, Vec2 size, Color color) {
    const std::array<Vec2, 4> corners = Bounds{size / -2, size / 2}.corners();
    const Stroke stroke{color.withOpacity(0.7), 1, Pattern::Dashed};
    canvas.box(pose, size, {color.withOpacity(0.08)});
    canvas.loop(corners, stroke, pose);
    canvas.path(std::array{corners[0], corners[2]}, stroke, pose);
    canvas.path(std::array{corners[1], corners[3]}, stroke, pose);
}

void paintScene(Canvas& canvas, const SceneView& view, const SceneStyle& style, Pictures& pictures) {
    if (style.images) paintImages(canvas, view, pictures);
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
