#include "model/edit/merge.h"

#include "model/base/refusal.h"
#include "model/compile/shape_compiler.h"
#include "model/edit/naming.h"
#include "model/edit/outline_union.h"
#include "model/edit/removal.h"
#include "model/edit/targets.h"
#include "model/geometry/outline.h"
#include "model/geometry/shape_geometry.h"
#include "model/motion/motion.h"
#include "model/scene/names.h"

namespace b2scene::edit {
namespace {

/// All that a game or a simulation can tell of a static fixture, but for its shape and name.
struct Likeness {
    Fixture fixture;
    Metadata ofBody;
    bool enabled = true;
    double upright = 0;  // the body's angle, which tells a one-way platform where up is
    bool operator==(const Likeness&) const = default;
};

struct MergeBatch {
    Likeness likeness;
    std::vector<FixtureRef> fixtures;  // in file order
    std::vector<Points> outlines;      // in the world
};

Likeness likenessOf(const Body& body, Fixture fixture) {
    const double upright = fixture.oneWay ? body.angle : 0;
    fixture.name = {};
    fixture.shape = {};
    fixture.comments = {};
    fixture.density.reset();
    Metadata ofBody = body.metadata;
    std::erase_if(ofBody.properties, [](const Property& property) { return property.name == kTiledIdProperty; });
    return {std::move(fixture), std::move(ofBody), body.enabled, upright};
}

/// Loops count too, so that more tiles can be merged into an earlier result.
bool isMergeable(const Body& body, const Fixture& fixture) {
    const auto* chain = std::get_if<Chain>(&fixture.shape);
    const bool closed = !isLine(fixture.shape) || (chain && chain->loop && !chain->twoSided);
    return closed && body.type == BodyType::Static && !fixture.sensor;
}

Points worldOutline(const Body& body, const Shape& shape) {
    Points points = contourOf(shape).points;
    const Pose pose = poseOf(body);
    for (Vec2& point : points) point = pose.toWorld(point);
    if (!isLine(shape) && signedArea(points) < 0) std::ranges::reverse(points);
    return points;
}

/// A loop that holds things in is a hole if it lies in another loop. Otherwise it is an arena, and stays as it is.
void leaveOutArenas(const Scene& scene, MergeBatch& batch) {
    MergeBatch rest{batch.likeness};
    const auto isHole = [&](const Points& loop) {
        for (std::size_t index = 0; index < batch.outlines.size(); ++index) {
            const Points& outer = batch.outlines[index];
            if (isLine(scene[batch.fixtures[index]].shape) && signedArea(outer) > 0 && encloses(outer, loop.front()))
                return true;
        }
        return false;
    };
    for (std::size_t index = 0; index < batch.outlines.size(); ++index) {
        if (signedArea(batch.outlines[index]) < 0 && !isHole(batch.outlines[index])) continue;
        rest.fixtures.push_back(batch.fixtures[index]);
        rest.outlines.push_back(batch.outlines[index]);
    }
    batch = std::move(rest);
}

std::vector<MergeBatch> batchesOf(const Scene& scene, const Selection& selection) {
    const std::set<FixtureRef> chosen = fixturesIn(scene, unlockedIn(scene, selection));
    std::vector<FixtureRef> ordered(chosen.begin(), chosen.end());
    std::ranges::stable_sort(ordered, {}, [&](FixtureRef ref) { return scene.bodies().slot(ref.body).rank; });

    std::vector<MergeBatch> batches;
    for (const FixtureRef ref : ordered) {
        const Body& body = scene[ref.body];
        if (!isMergeable(body, scene[ref])) continue;
        Points outline = worldOutline(body, scene[ref].shape);
        if (std::holds_alternative<Polygon>(scene[ref].shape) && findCrossing(withoutIdlePoints(outline)))
            throw Refusal(describe(scene, ref) + " crosses itself. Mend it first.");
        Likeness likeness = likenessOf(body, scene[ref]);
        auto batch = std::ranges::find(batches, likeness, &MergeBatch::likeness);
        if (batch == batches.end()) batch = batches.insert(batch, {std::move(likeness)});
        batch->fixtures.push_back(ref);
        batch->outlines.push_back(std::move(outline));
    }
    for (MergeBatch& batch : batches) leaveOutArenas(scene, batch);
    return batches;
}

/// In the frame of the batch's first body. The first loop takes the first name and all the comments.
std::vector<Fixture> loopsOf(const Scene& scene, const MergeBatch& batch) {
    std::vector<Fixture> loops;
    for (Points& outline : unionOf(batch.outlines)) {
        Fixture loop = batch.likeness.fixture;
        loop.shape = Chain{std::move(outline), true};
        applyMap(loop, Affine::toLocal(frameOf(scene, batch.fixtures.front().body)));
        if (compileShape(loop.shape).fault.empty()) loops.push_back(std::move(loop));
    }
    if (loops.empty()) return loops;
    for (const FixtureRef ref : batch.fixtures) {
        if (loops.front().name.empty()) loops.front().name = scene[ref].name;
        for (const Comment& comment : scene[ref].comments) loops.front().comments.push_back({"", comment.text});
    }
    return loops;
}

/// Hands the pictures of bodies that lose all their shapes to one body, so that the others can go. That is the one
/// that takes the shapes or, on another layer, the first of that layer.
void handOverImages(SceneEdit& edit, std::span<const std::pair<BodyId, BodyId>> guestsAndHosts) {
    const Scene& scene = edit.original();
    const auto placeOf = [&scene](BodyId id) { return std::pair(scene[id].layer, scene[id].hidden); };
    std::map<std::pair<std::string, bool>, BodyId> firstOfPlace;
    std::map<BodyId, PartAppender<Image>> appenders;
    for (const auto& [guest, host] : guestsAndHosts) {
        if (scene.placerOf(guest) || scene.placerOf(host) || isReferredTo(scene, NameKind::Body, scene[guest].name))
            continue;
        const BodyId holder =
            placeOf(guest) == placeOf(host) ? host : firstOfPlace.try_emplace(placeOf(guest), guest).first->second;
        if (holder == guest) continue;
        PartAppender<Image>& images = appenders.try_emplace(holder, edit[holder].images).first->second;
        for (Image& image : std::exchange(edit[guest].images, {})) {
            applyMap(image, Affine::toWorld(poseOf(scene[guest])).then(Affine::toLocal(poseOf(scene[holder]))));
            images.append(std::move(image));
        }
    }
}

}  // namespace

Edited mergeIntoLoops(const Scene& scene, const Selection& selection) {
    SceneEdit edit(scene);
    std::set<FixtureRef> replaced;
    std::map<BodyId, std::size_t> loopCounts;
    std::map<BodyId, BodyId> hosts;
    for (const MergeBatch& batch : batchesOf(scene, selection)) {
        std::vector<Fixture> loops = loopsOf(scene, batch);
        if (loops.empty()) continue;
        const BodyId host = batch.fixtures.front().body;
        loopCounts[host] += loops.size();
        std::ranges::move(loops, std::back_inserter(edit[host].fixtures));
        replaced.insert(batch.fixtures.begin(), batch.fixtures.end());
        for (const FixtureRef ref : batch.fixtures) hosts.try_emplace(ref.body, host);
    }
    std::vector<std::pair<BodyId, BodyId>> emptied;
    for (const BodyId guest : scene.bodies().ids()) {
        const auto host = hosts.find(guest);
        if (host == hosts.end() || loopCounts.contains(guest) || scene[guest].images.empty()) continue;
        const auto lost = std::distance(replaced.lower_bound({guest, 0}),
                                        replaced.upper_bound({guest, scene[guest].fixtures.size()}));
        if (lost == std::ssize(scene[guest].fixtures)) emptied.emplace_back(*host);
    }
    handOverImages(edit, emptied);
    if (replaced.empty()) throw Refusal("Select solid shapes of static bodies to merge.");

    Comments& comments = edit[loopCounts.begin()->first].comments;
    for (const BodyId gone : removeFixtures(edit, replaced)) {
        for (const Comment& comment : scene[gone].comments) comments.push_back({"", comment.text});
    }
    Selection made;
    for (const auto& [host, count] : loopCounts) {
        const std::size_t end = edit[host].fixtures.size();
        for (std::size_t index = end - count; index < end; ++index) made.insert(FixtureRef{host, index});
    }
    return {edit.finish(), made};
}

}  // namespace b2scene::edit
