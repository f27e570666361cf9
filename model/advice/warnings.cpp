#include "model/advice/warnings.h"

#include "model/advice/engine_warnings.h"
#include "model/advice/item_warnings.h"
#include "model/advice/joint_warnings.h"
#include "model/advice/play_warnings.h"
#include "model/compile/matrix_check.h"

namespace b2scene {
namespace {

bool isIgnored(const Scene& scene, const Problem& problem) {
    const auto lists = [&problem](const Metadata& metadata) {
        return std::ranges::find(metadata.ignoreWarnings, nameOf(problem.code)) != metadata.ignoreWarnings.end();
    };
    if (const auto* joint = std::get_if<JointId>(&problem.item)) return lists(scene[*joint].metadata);
    if (const auto* image = std::get_if<ImageRef>(&problem.item))
        return lists(scene[*image].metadata) || (image->body && lists(scene[*image->body].metadata));
    const auto* fixture = std::get_if<FixtureRef>(&problem.item);
    return (fixture && lists(scene[*fixture].metadata)) || lists(scene[*bodyOf(problem.item)].metadata);
}

Problems withoutIgnored(const Scene& scene, Problems problems) {
    std::erase_if(problems, [&scene](const Problem& problem) { return isIgnored(scene, problem); });
    return problems;
}

bool movesOtherwise(const World& before, const World& after) {
    return before.gravity != after.gravity || before.hertz != after.hertz || before.continuous != after.continuous;
}

PictureFinder picturesIn(const std::filesystem::path& folder) {
    using Known = std::unordered_map<std::string, PictureFacts>;
    return [folder, known = Known()](const std::string& file) mutable -> const PictureFacts& {
        const auto [facts, isNew] = known.try_emplace(file);
        if (isNew) facts->second = factsOfPicture(folder / file);
        return facts->second;
    };
}

}  // namespace

Warnings::Warnings(const Scene& scene, const CompiledScene& compiled,
                   const std::optional<std::filesystem::path>& folder, const Progress& progress)
    : Warnings(scene, compiled, folder ? picturesIn(*folder) : PictureFinder(), progress) {}

Warnings::Warnings(const Scene& scene, const CompiledScene& compiled, PictureFinder findPicture,
                   const Progress& progress)
    : images_(std::move(findPicture)) {
    noteImages(scene, compiled, std::nullopt);
    for (const BodyId id : scene.bodies().ids()) noteImages(scene, compiled, id);
    images_.settle();
    recheckSettings(scene);
    const std::span<const BodyId> bodies = scene.bodies().ids();
    std::vector<BodyId> concerned;
    track(scene, compiled, bodies, concerned, progress.stage(0, 0.2));
    for (const JointId id : scene.joints().ids()) track(scene, compiled, id, concerned);
    surroundings_.update(scene, compiled, bodies, concerned, progress.stage(0.2, 0.6));
    recheck<BodyId>(scene, compiled, {bodies.begin(), bodies.end()}, progress.stage(0.6, 0.9));
    recheck<JointId>(scene, compiled, {scene.joints().ids().begin(), scene.joints().ids().end()},
                     progress.stage(0.9, 1));
    recheckRules(scene, compiled);
}

void Warnings::update(const Scene& scene, const CompiledScene& compiled, const Change& change, const Affected& affected,
                      const Progress& progress) {
    std::vector<BodyId> concerned = affected.bodies;
    if (change.settings) noteImages(scene, compiled, std::nullopt);
    for (const BodyId id : affected.bodies) noteImages(scene, compiled, id);
    for (const BrokenImages::Owner owner : images_.settle()) {
        if (owner) concerned.push_back(*owner);
    }
    if (change.settings || change.collision) recheckSettings(scene);

    std::vector<JointId> joints = affected.joints;
    std::vector<BodyId> rejoined;
    for (const JointId id : affected.joints) track(scene, compiled, id, rejoined);
    // A toggle in the matrix affects every body, and leaves most as they were.
    std::vector<BodyId> changed;
    std::ranges::copy_if(affected.bodies, std::back_inserter(changed), [&](BodyId id) {
        const auto index = static_cast<std::size_t>(id);
        return index >= bodies_.size() || bodies_[index].definition != compiled.body(id);
    });
    // Whether a jointed body is a copy depends on its joints.
    std::ranges::copy_if(rejoined, std::back_inserter(changed),
                         [&](BodyId id) { return scene.contains(id) && scene[id].type == BodyType::Dynamic; });
    std::ranges::sort(changed);
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    track(scene, compiled, changed, concerned, progress.stage(0, 0.2));
    if (!scene.joints().empty()) addJointsAlongChains(scene, compiled, changed, joints);
    if (std::ranges::any_of(change.bodies, &BodyChange::altersName))
        std::ranges::copy(filters_.firstBodies(), std::back_inserter(concerned));
    for (const BodyChange& body : change.bodies) {
        if (body.before.item && body.after.item && body.altersName()) surroundings_.addThoseNaming(body.id, concerned);
    }

    if (change.settings && movesOtherwise(change.settings->before.world, scene.settings.world)) {
        changed.insert(changed.end(), scene.bodies().ids().begin(), scene.bodies().ids().end());
        concerned.insert(concerned.end(), changed.begin(), changed.end());
        joints.insert(joints.end(), scene.joints().ids().begin(), scene.joints().ids().end());
    }
    surroundings_.update(scene, compiled, changed, concerned, progress.stage(0.2, 0.6));
    recheck(scene, compiled, std::move(concerned), progress.stage(0.6, 0.9));
    recheck(scene, compiled, std::move(joints), progress.stage(0.9, 1));
    recheckRules(scene, compiled);
}

Fixes Warnings::fixesFor(const Scene& scene, const CompiledScene& compiled, const Problem& warning) const {
    Adviser adviser(scene, compiled, &warning);
    if (const auto body = bodyOf(warning.item)) advise(*body, adviser);
    if (const auto* joint = std::get_if<JointId>(&warning.item)) advise(*joint, adviser);
    return std::move(adviser.fixes);
}

void Warnings::track(const Scene& scene, const CompiledScene& compiled, std::span<const BodyId> bodies,
                     std::vector<BodyId>& concerned, const Progress& progress) {
    bodies_.resize(scene.bodies().nextNumber());
    for (const BodyId id : bodies) piles_.remove(bodies_[static_cast<std::size_t>(id)]);
    progress.forEach(bodies, [&](BodyId id) {
        RankedBody& tracked = bodies_[static_cast<std::size_t>(id)];
        const RankedBody before = std::exchange(tracked, {compiled.body(id), scene.bodies().slot(id).rank});
        filters_.replace(before, tracked, concerned);
        scale_.replace(before, tracked, concerned);
        piles_.add(tracked, scene);
    });
    piles_.settle(concerned);
    filters_.settle(scene, concerned);
}

void Warnings::track(const Scene& scene, const CompiledScene& compiled, JointId id, std::vector<BodyId>& rejoined) {
    joints_.resize(scene.joints().nextNumber());
    const auto before = std::exchange(joints_[static_cast<std::size_t>(id)], compiled.joint(id));
    for (const JointDefinition* joint : {before.get(), compiled.joint(id).get()}) {
        if (joint) rejoined.insert(rejoined.end(), {joint->bodyA, joint->bodyB});
    }
}

void Warnings::advise(BodyId id, Adviser& adviser) const {
    const Scene& scene = adviser.scene;
    if (!scene.contains(id) || !adviser.compiled.errors().of(id).empty()) return;
    const BodyDefinition& body = *adviser.compiled.body(id);
    const Report report(scene, id, adviser.problems);
    warnOfBody(scene, body, report);
    warnOfEngine(scene, body, report);
    images_.warn(scene, id, adviser.problems);
    if (!isMatrixMissing(scene.collision)) {
        warnOfFilters(scene, adviser.compiled.matrix(), filters_, body, report);
        filters_.warnOfMasks(body, adviser);
    }
    scale_.warn(body, adviser);
    piles_.warn(body, adviser);
    surroundings_.warn(
        id, [&] { return piles_.covers(body, adviser); }, adviser);
}

void Warnings::advise(JointId id, Adviser& adviser) {
    if (!adviser.scene.contains(id) || !adviser.compiled.joint(id)) return;
    const JointDefinition& joint = *adviser.compiled.joint(id);
    warnOfJoint(adviser.scene, joint, Report(adviser.scene, id, adviser.problems));
    warnOfEngine(adviser.scene, joint, Report(adviser.scene, id, adviser.problems));
    warnOfJointStart(joint, adviser);
    warnOfMassRatio(joint, adviser);
}

template <class Id>
void Warnings::recheck(const Scene& scene, const CompiledScene& compiled, std::vector<Id> ids,
                       const Progress& progress) {
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    progress.forEach(ids, [&](Id id) {
        Adviser adviser(scene, compiled, nullptr);
        advise(id, adviser);
        ledger_.replace(id, withoutIgnored(scene, std::move(adviser.problems)));
    });
}

void Warnings::recheckSettings(const Scene& scene) {
    Problems problems;
    images_.warn(scene, std::nullopt, problems);
    problems = withoutIgnored(scene, std::move(problems));
    warnOfEngine(scene, Report(scene, SceneRef{}, problems));
    warnOfIdleKeys(scene, problems);
    ledger_.replace(SceneRef{}, std::move(problems));
}

void Warnings::recheckRules(const Scene& scene, const CompiledScene& compiled) {
    Problems problems;
    if (!isMatrixMissing(scene.collision)) warnOfIdleRules(scene, compiled, filters_, problems);
    ledger_.replace(ControlRef{}, std::move(problems));
}

void Warnings::noteImages(const Scene& scene, const CompiledScene& compiled, BrokenImages::Owner owner) {
    images_.note(scene, owner, [&](ImageRef image) {
        return (!image.body || compiled.errors().of(*image.body).empty()) &&
               !isIgnored(scene, {.code = ProblemCode::MissingImage, .item = image});
    });
}

}  // namespace b2scene
