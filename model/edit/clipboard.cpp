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
#include "model/scene/references.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::edit {
namespace {

namespace fs = std::filesystem;

template <class Visit>
void forEachImageIn(Assembly& assembly, std::vector<Image>& backdrops, Visit visit) {
    std::ranges::for_each(backdrops, visit);
    for (Body& body : assembly.bodies) std::ranges::for_each(body.images, visit);
}

/// For each body with selected parts, a copy that has only those.
std::vector<Body> carriersOf(const Scene& scene, Targets targets) {
    std::map<BodyId, Body> carriers;
    const auto carrierFor = [&](BodyId id) -> Body& {
        const Body& body = scene[id];
        return carriers.try_emplace(id, Body{body.name, body.type, body.position, body.angle}).first->second;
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

Assembly wholeOf(const Scene& scene) {
    Assembly assembly{.controls = scene.settings.controls};
    for (const BodyId id : scene.bodies().ids()) assembly.bodies.push_back(scene[id]);
    for (const JointId id : scene.joints().ids()) assembly.joints.push_back(scene[id]);
    return assembly;
}

Vec2 offsetTo(const std::optional<Vec2>& center, const Scene& source, double grid = 0) {
    if (!center) return {};
    Selection all(source.bodies().ids().begin(), source.bodies().ids().end());
    for (std::size_t index = 0; index < source.settings.images.size(); ++index) all.insert(ImageRef{{}, index});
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
    std::vector<Image> backdrops = source.settings.images;
    forEachImageIn(assembly, backdrops, [&](Image& image) {
        const double scale = scene.settings.pixelsPerMeter / source.settings.pixelsPerMeter;
        if (!image.size && options.naturalSize && scale != 1)
            image.size = roundLength(options.naturalSize(image) * scale);
    });

    SceneEdit edit(scope);
    importFilters(edit, assembly.bodies, source.collision);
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
    const Targets targets = targetsOf(scene, selection);
    Assembly assembly = assemblyOf(scene, targets.bodies);
    Scene copy;
    copy.settings.pixelsPerMeter = scene.settings.pixelsPerMeter;
    NameSet bodies;
    NameSet joints;
    for (const Body& body : assembly.bodies) bodies.insert(body.name);
    for (const Joint& joint : assembly.joints) joints.insert(joint.name);
    for (const Control& control : scene.settings.controls) {
        if (refersTo(control, NameKind::Body, bodies) || refersTo(control, NameKind::Joint, joints))
            copy.settings.controls.push_back(control);
    }
    std::ranges::move(carriersOf(scene, targets), std::back_inserter(assembly.bodies));
    for (const ImageRef ref : targets.images) {
        if (!ref.body) copy.settings.images.push_back(scene[ref]);
    }
    if (assembly.bodies.empty() && copy.settings.images.empty())
        throw Refusal("Select bodies, fixtures or images to copy. Joints come along with their bodies.");

    const Collision& matrix = scene.collision;
    copy.collision = {{}, matrix.categories, matrix.pairs, matrix.presets, matrix.groups, matrix.materials};
    for (Body& body : assembly.bodies) copy.add(std::move(body));
    for (Joint& joint : assembly.joints) copy.add(std::move(joint));
    copy.apply(mapPaths(
        copy, [&folder](const std::string& file) { return (folder / file).lexically_normal().generic_string(); }));
    return writeScene(copy);
}

Edited paste(const Scope& scope, const Snippet& snippet, const PasteOptions& options) {
    if (snippet.bareFixtures && options.onto) return insertFixtures(scope, snippet.scene, options);
    return insertScene(scope, snippet.scene, snippet.folder.value_or(options.folder), options);
}

}  // namespace b2scene::edit
