#include "model/edit/creation.h"

#include <filesystem>
#include <utility>

#include "model/base/lists.h"
#include "model/base/refusal.h"
#include "model/compile/shape_compiler.h"
#include "model/edit/copies.h"
#include "model/edit/naming.h"
#include "model/edit/targets.h"
#include "model/geometry/shape_geometry.h"
#include "model/motion/motion.h"
#include "model/motion/rounding.h"
#include "model/scene/layers.h"
#include "model/scene/shape_points.h"

namespace b2scene::edit {
namespace {

constexpr double kSmallestDrawnShape = 0.005;  // m; Box2D's linear slop

Shape roundedShape(Shape shape) {
    for (Vec2& point : pointsOf(shape)) point = roundLength(point);
    if (auto* circle = std::get_if<Circle>(&shape))
        *circle = {roundLength(circle->radius), roundLength(circle->center)};
    if (auto* box = std::get_if<Box>(&shape))
        *box = {roundLength(box->size), roundLength(box->center), roundAngle(box->angle)};
    if (auto* capsule = std::get_if<Capsule>(&shape)) capsule->radius = roundLength(capsule->radius);
    return shape;
}

Fixture drawnFixture(const Scene& scene, const Shape& inWorld, const Pose& frame, const std::string& category) {
    Fixture fixture{.shape = roundedShape(inWorld)};
    applyMap(fixture, Affine::toLocal(frame));
    const std::vector<Preset>& presets = scene.collision.presets;
    if (std::ranges::find(presets, category, &Preset::name) != presets.end()) {
        fixture.preset = category;
    } else if (!category.empty()) {
        fixture.category = Names{category};
    }
    return fixture;
}

void checkOpenForParts(const Scene& scene, std::optional<BodyId> body) {
    if (!body) return;
    if (!scene.contains(*body)) throw Refusal("That body no longer exists.");
    if (isLocked(scene, *body)) throw Refusal(describe(scene, *body) + " is locked.");
    refuseIfPlaced(scene, *body, "added to");
}

Vec2 metresOf(const Scene& scene, Vec2 pixels) {
    if (pixels.x <= 0 || pixels.y <= 0) throw Refusal("The picture is empty.");
    if (scene.settings.pixelsPerMeter <= 0) throw Refusal("The scene's pixels per metre must be above 0.");
    return pixels / scene.settings.pixelsPerMeter;
}

BodyId moveOntoNewBody(SceneEdit& edit, ImageRef backdrop, BodyType type) {
    refuseIfPlaced(edit.original(), backdrop, "traced");
    Image image = edit[backdrop];
    std::vector<Image>& backdrops = edit.settings().images;
    eraseAt(backdrops, backdrop.index);
    Body body{.name = freeNamesIn(edit.original().bodies()).numbered("sprite"), .type = type};
    body.position = std::exchange(image.center, {});
    body.angle = std::exchange(image.angle, 0);
    body.layer = std::exchange(image.layer, {});
    body.images.push_back(std::move(image));
    return edit.add(std::move(body));
}

/// Where the image shows traced outlines, in the world.
std::vector<Points> placeTraced(const Scene& scene, ImageRef image, Vec2 pixels, std::vector<Points> outlines) {
    if (!scene.contains(image)) throw Refusal("That image no longer exists.");
    const Image& shown = scene[image];
    const Vec2 size = shown.size.value_or(metresOf(scene, pixels) * shown.scale);
    const Affine toWorld = Affine::shift(pixels / -2)
                               .then(Affine::stretch({(shown.flip ? -size.x : size.x) / pixels.x, -size.y / pixels.y}))
                               .then(Affine::toWorld(Pose::at(shown.center, shown.angle)))
                               .then(Affine::toWorld(frameOf(scene, image.body)));
    for (Points& outline : outlines) std::ranges::transform(outline, outline.begin(), toWorld);
    return outlines;
}

}  // namespace

Edited addShape(const Scene& scene, const Shape& inWorld, const NewShape& how) {
    checkOpenForParts(scene, how.onto);
    const Bounds bounds = boundsOf(inWorld, Pose{});
    const double extent = length(bounds.size());
    if (!std::isfinite(extent) || extent <= kSmallestDrawnShape)
        throw Refusal("A shape must be more than 5 mm across.");

    SceneEdit edit(scene);
    if (how.onto) {
        edit[*how.onto].fixtures.push_back(drawnFixture(scene, inWorld, frameOf(scene, how.onto), how.category));
        return {edit.finish(), {FixtureRef{*how.onto, scene[*how.onto].fixtures.size()}}};
    }
    Body body{.name = freeNamesIn(scene.bodies()).numbered(std::string(kShapeKeys.at(inWorld.index()))),
              .type = how.type,
              .position = roundLength(boundsOf(roundedShape(inWorld), Pose{}).center())};
    body.fixtures.push_back(drawnFixture(scene, inWorld, poseOf(body), how.category));
    const BodyId id = edit.add(std::move(body));
    return {edit.finish(), {id}};
}

Edited addImage(const Scene& scene, const Image& image, const std::vector<ImagePlace>& places) {
    SceneEdit edit(scene);
    Selection added;
    for (const ImagePlace& place : places) {
        checkOpenForParts(scene, place.onto);
        std::vector<Image>& images = edit.imagesOf(place.onto);
        added.insert(ImageRef{place.onto, images.size()});
        images.emplace_back(image).center = roundLength(place.center);
        applyMap(images.back(), Affine::toLocal(frameOf(scene, place.onto)));
    }
    return {edit.finish(), added};
}

Change showPart(const Scene& scene, std::span<const ImageRef> images, std::optional<PixelRect> part, Vec2 pixels,
                bool smooth) {
    SceneEdit edit(scene);
    for (const ImageRef ref : images) {
        Image& image = edit[ref];
        const Vec2 before = image.source ? image.source->size() : pixels;
        const Vec2 after = part ? part->size() : pixels;
        // One that was fitted to a body as a whole sheet was meant for the sprite.
        if (image.size && image.source && !image.repeat)
            updateLength(*image.size, {image.size->x * after.x / before.x, image.size->y * after.y / before.y});
        image.source = part;
        image.smooth = smooth;
    }
    return edit.finish();
}

Edited addInstances(const Scene& scene, const std::string& file, const Points& places) {
    if (places.size() > kMostCopies) throw Refusal(concat("That would make more than ", kMostCopies, " copies."));
    SceneEdit edit(scene);
    NameSource names = freeInstanceNamesIn(scene);
    const std::string stem = std::filesystem::path(file).stem().string();
    Selection added;
    for (const Vec2 place : places) added.insert(edit.add(SceneInstance{names.like(stem), file, roundLength(place)}));
    return {edit.finish(), added};
}

Edited addTraced(const Scene& scene, ImageRef image, Vec2 pixels, const std::vector<Points>& outlines,
                 const NewShape& how) {
    if (outlines.empty()) throw Refusal("The picture has no opaque part to trace.");
    const std::vector<Points> placed = placeTraced(scene, image, pixels, outlines);
    const std::optional<BodyId> owner = image.body ? image.body : how.onto;
    checkOpenForParts(scene, owner);

    SceneEdit edit(scene);
    const BodyId id = owner ? *owner : moveOntoNewBody(edit, image, how.type);
    Body& body = edit[id];
    Selection added;
    for (const Points& outline : placed) {
        Fixture fixture = drawnFixture(scene, Polygon{outline}, poseOf(body), how.category);
        // A cut through a hole may shave off a tip that is too small for Box2D.
        if (const ShapeDefinition shape = compileShape(fixture.shape); shape.pieces.empty() && !shape.faultSpot)
            continue;
        added.insert(FixtureRef{id, body.fixtures.size()});
        body.fixtures.push_back(std::move(fixture));
    }
    if (added.empty()) throw Refusal("At this size, the picture's opaque parts are too small for Box2D.");
    return {edit.finish(), added};
}

}  // namespace b2scene::edit
