#include "model/edit/copies.h"

#include "model/base/refusal.h"
#include "model/edit/assembly_placer.h"
#include "model/edit/naming.h"
#include "model/edit/targets.h"
#include "model/motion/motion.h"
#include "model/motion/rounding.h"
#include "model/scene/tally.h"

namespace b2scene::edit {
namespace {

Targets copyable(const Scene& scene, const Selection& selection) {
    Targets targets = targetsOf(scene, selection);
    for (const PointRef point : targets.points) targets.fixtures.insert(point.fixture);
    if (targets.bodies.empty() && targets.fixtures.empty() && targets.images.empty() && targets.instances.empty())
        throw Refusal("Select bodies, fixtures, images or instances to copy. Joints come along with their bodies.");
    return targets;
}

/// The document would refuse them too, but only after they had filled the memory.
void refuseTooLarge(const Scene& scene, const Targets& targets, std::size_t copies) {
    Tally tally;
    const auto count = [&](const Body& body) {
        if (const Excess excess = tally.add(body, copies)) throw Refusal(*excess);
    };
    for (const BodyId id : targets.bodies) count(scene[id]);
    for (const FixtureRef ref : targets.fixtures) count({.fixtures = {scene[ref]}});
}

Edited copiesAt(const Scope& scope, const Targets& targets, const Points& offsets) {
    const Scene& scene = scope.scene();
    SceneEdit edit(scope);
    AssemblyPlacer placer(edit, assemblyOf(scene, targets, Naming::Any));
    std::map<BodyId, PartAppender<Fixture>> fixtures;
    std::map<std::optional<BodyId>, PartAppender<Image>> images;
    for (const FixtureRef ref : targets.fixtures) fixtures.try_emplace(ref.body, edit[ref.body].fixtures);
    for (const ImageRef ref : targets.images) images.try_emplace(ref.body, edit.imagesOf(ref.body));

    Selection copies;
    for (const Vec2 exact : offsets) {
        const Vec2 offset = roundLength(exact);
        const auto shifted = [&](auto part, std::optional<BodyId> body) {
            applyMap(part, Affine::shift(frameOf(scene, body).unrotate(offset)));
            if constexpr (requires { part.placedBy; }) part.placedBy.reset();
            return part;
        };
        placer.place(offset, copies);
        for (const FixtureRef ref : targets.fixtures)
            copies.insert(FixtureRef{ref.body, fixtures.at(ref.body).append(shifted(scene[ref], ref.body))});
        for (const ImageRef ref : targets.images)
            copies.insert(ImageRef{ref.body, images.at(ref.body).append(shifted(scene[ref], ref.body))});
    }
    return {edit.finish(), copies};
}

}  // namespace

Edited duplicate(const Scope& scope, const Selection& selection, Vec2 offset) {
    return copiesAt(scope, copyable(scope, selection), {offset});
}

Edited repeat(const Scope& scope, const Selection& selection, const Repetition& repetition) {
    const Scene& scene = scope.scene();
    if (repetition.columns < 1 || repetition.rows < 1) throw Refusal("There must be at least one column and one row.");
    const Targets targets = copyable(scene, selection);
    const auto items = static_cast<double>(targets.bodies.size() + targets.fixtures.size() + targets.images.size() +
                                           targets.instances.size());
    if (items * (1.0 * repetition.columns * repetition.rows - 1) > kMostCopies)
        throw Refusal(concat("That would make more than ", kMostCopies, " copies."));

    Points offsets;
    for (int row = 0; row < repetition.rows; ++row) {
        for (int column = row == 0 ? 1 : 0; column < repetition.columns; ++column)
            offsets.push_back(repetition.columnStep * column + repetition.rowStep * row);
    }
    refuseTooLarge(scene, targets, offsets.size());
    Edited edited = copiesAt(scope, targets, offsets);
    edited.selection.merge(stillIn(scene, selection));
    return edited;
}

}  // namespace b2scene::edit
