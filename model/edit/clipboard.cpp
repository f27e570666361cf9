#include "model/edit/clipboard.h"

#include "model/base/files.h"
#include "model/base/refusal.h"
#include "model/edit/assembly_placer.h"
#include "model/edit/filter_import.h"
#include "model/edit/naming.h"
#include "model/edit/targets.h"
#include "model/edit/transform.h"
#include "model/motion/motion.h"
#include "model/motion/rounding.h"
#include "model/scene/layers.h"
#include "model/scene/references.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::edit {
namespace {

namespace fs = std::filesystem;

/// For each body with selected parts, a copy that has only those.
std::vector<Body> carriersOf(const Scene& scene, Targets targets) {
    std::map<BodyId, Body> carriers;
    const auto carrierFor = [&](BodyId id) -> Body& {
        const Body& body = scene[id];
        return carriers.try_emplace(id, Body{plainName(body.name), body.type, body.position, body.angle}).first->second;
    };
    for (const PointRef point : targets.points) targets.fixtures.insert(point.fixture);
    for (const FixtureRef ref : targets.fixtures) carrierFor(ref.body).fixtures.push_back(scene[ref]);
    for (const ImageRef ref : targets.images) {
        if (ref.body) carrierFor(*ref.body).images.push_back(scene[ref]);
    }
    std::vector<Body> bodies;
    bodies.reserve(carriers.size());
    for (auto& entry : carriers) bodies.push_back(std::move(entry.second));
    return bodies;
}

Vec2 offsetTo(const std::optional<Vec2>& center, const Scene& source, double grid = 0) {
    if (!center) return {};
    Selection all(source.bodies().ids().begin(), source.bodies().ids().end());
    for (std::size_t index = 0; index < source.settings.images.size(); ++index) all.insert(ImageRef{{}, index});
    all.insert(source.instances().ids().begin(), source.instances().ids().end());
    const Bounds bounds = boundsOf(source, all);
    if (bounds.empty()) return {};
    const Vec2 offset = *center - bounds.center();
    return roundLength(grid > 0 ? Vec2{snapToStep(offset.x, grid), snapToStep(offset.y, grid)} : offset);
}

Edited insertFixtures(const Scope& scope, const Scene& source, const PasteOptions& options) {
    const Scene& scene = scope.scene();
    const BodyId onto = *options.onto;
    if (unlockedIn(scene, {onto}).empty()) throw Refusal("That body is locked or gone.");
    SceneEdit edit(scope);
    Assembly assembly = wholeOf(source);
    importFilters(edit, assembly.bodies, source.collision);
    const auto center = options.center ? std::optional(frameOf(scene, onto).toLocal(*options.center)) : std::nullopt;
    const Affine shift = Affine::shift(offsetTo(center, source));
    Selection added;
    PartAppender fixtures(edit[onto].fixtures);
    for (Fixture& fixture : assembly.bodies.front().fixtures) {
        applyMap(fixture, shift);
        added.insert(FixtureRef{onto, fixtures.append(std::move(fixture))});
    }
    return {edit.finish(), added};
}

/// The relative paths in `source` start from `sourceFolder`.
Edited insertScene(const Scope& scope, Scene source, const fs::path& sourceFolder, const PasteOptions& options) {
    const Scene& scene = scope.scene();
    source.apply(
        mapPaths(source, [&](const std::string& file) { return relativePath(sourceFolder / file, options.folder); }));
    Assembly assembly = wholeOf(source);
    assembly.forEachItem([&]<class Item>(Item& item) {
        if constexpr (std::is_same_v<Item, Image>) {
            const double scale = scene.settings.pixelsPerMeter / source.settings.pixelsPerMeter;
            if (!item.size && options.naturalSize && scale != 1)
                item.size = roundLength(options.naturalSize(item) * scale);
        }
    });

    SceneEdit edit(scope);
    assembly.mapReferences(NameKind::Layer, [&](const std::string& name) {
        const auto known = findLayer(source.settings, name);
        if (!findLayer(edit.settings(), name))
            edit.settings().layers.push_back({.name = name, .opacity = known ? source[*known].opacity : 1});
        return name;
    });
    std::vector<Image> backdrops = std::exchange(assembly.backdrops, {});
    importFilters(edit, assembly.bodies, source.collision, assembly.rules);
    const Vec2 offset = offsetTo(options.center, source, options.grid);
    Selection added;
    AssemblyPlacer(edit, std::move(assembly)).place(offset, added);
    PartAppender images(edit.settings().images);
    for (Image& image : backdrops) {
        applyMap(image, Affine::shift(offset));
        added.insert(ImageRef{{}, images.append(std::move(image))});
    }
    return {edit.finish(), added};
}

}  // namespace

std::string copyText(const Scene& scene, const Selection& selection, const fs::path& folder) {
    Targets targets = targetsOf(scene, selection);
    targets.joints.clear();
    Assembly assembly = assemblyOf(scene, targets, Naming::Only);
    for (const ControlRef ref : controlsOn(scene, targets)) assembly.controls.push_back(scene[ref]);
    std::ranges::move(carriersOf(scene, targets), std::back_inserter(assembly.bodies));
    for (const ImageRef ref : targets.images) {
        if (!ref.body) assembly.backdrops.emplace_back(scene[ref]).placedBy.reset();
    }
    if (assembly.bodies.empty() && assembly.backdrops.empty() && assembly.instances.empty())
        throw Refusal("Select bodies, fixtures, images or instances to copy. Joints come along with their bodies.");

    Scene copy = sceneOf(std::move(assembly));
    copy.settings.pixelsPerMeter = scene.settings.pixelsPerMeter;
    for (const Layer& layer : scene.settings.layers) {
        if (isReferredTo(copy, NameKind::Layer, layer.name)) copy.settings.layers.push_back(withoutMap(layer));
    }
    const Collision& matrix = scene.collision;
    copy.collision = {{}, matrix.categories, matrix.pairs, matrix.presets, matrix.groups, matrix.materials};
    copy.apply(mapPaths(
        copy, [&folder](const std::string& file) { return (folder / file).lexically_normal().generic_string(); }));
    return writeScene(copy);
}

Edited paste(const Scope& scope, const Snippet& snippet, const PasteOptions& options) {
    if (snippet.bareFixtures && options.onto) return insertFixtures(scope, snippet.scene, options);
    return insertScene(scope, snippet.scene, snippet.folder.value_or(options.folder), options);
}

}  // namespace b2scene::edit
