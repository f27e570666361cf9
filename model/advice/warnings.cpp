#include "model/advice/warnings.h"

#include "model/advice/item_warnings.h"
#include "model/compile/box2d_pieces.h"
#include "model/scene/image_file.h"

namespace b2scene {
namespace {

constexpr std::size_t kSlowPile = 100;  // bodies; a step takes time by the square of their number

std::optional<std::pair<float, float>> pileOf(const BodyDefinition* body) {
    if (!body || body->type != BodyType::Dynamic || !body->enabled || body->fixtures.empty()) return std::nullopt;
    const b2Vec2 center = b2Mul(transformOf(*body), lowered(body->mass.center));
    return center.IsValid() ? std::optional(std::pair(center.x, center.y)) : std::nullopt;
}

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

ImageFaultFinder imageFaultsIn(const std::filesystem::path& folder) {
    using Faults = std::unordered_map<std::string, std::optional<std::string>>;
    return [folder, faults = Faults()](const std::string& file) mutable {
        const auto [known, isNew] = faults.try_emplace(file);
        if (isNew) known->second = imageFileFault(folder / file);
        return known->second;
    };
}

}  // namespace

Warnings::Warnings(const Scene& scene, const CompiledScene& compiled,
                   const std::optional<std::filesystem::path>& folder, const Progress& progress)
    : Warnings(scene, compiled, folder ? imageFaultsIn(*folder) : ImageFaultFinder(), progress) {}

Warnings::Warnings(const Scene& scene, const CompiledScene& compiled, ImageFaultFinder findImageFault,
                   const Progress& progress)
    : images_(std::move(findImageFault)) {
    noteImages(scene, compiled, std::nullopt);
    for (const BodyId id : scene.bodies().ids()) noteImages(scene, compiled, id);
    images_.settle();
    recheckBackdrops(scene);
    std::vector<BodyId> concerned;
    tracked_.resize(scene.bodies().nextNumber());
    piles_.reserve(scene.bodies().size());
    progress.stage(0, 0.4).forEach(scene.bodies().ids(), [&](BodyId id) { track(id, compiled.body(id), concerned); });
    recheckAll(scene, compiled, progress.stage(0.4, 1));
}

void Warnings::update(const Scene& scene, const CompiledScene& compiled, const Change& change, const Affected& affected,
                      const Progress& progress) {
    std::vector<BodyId> concerned = affected.bodies;
    if (change.settings) noteImages(scene, compiled, std::nullopt);
    for (const BodyId id : affected.bodies) noteImages(scene, compiled, id);
    for (const BrokenImages::Owner owner : images_.settle()) {
        if (owner) concerned.push_back(*owner);
    }
    tracked_.resize(scene.bodies().nextNumber());
    const std::size_t censusBefore = census_.revision();
    progress.stage(0, 0.4).forEach(affected.bodies, [&](BodyId id) { track(id, compiled.body(id), concerned); });
    if (census_.revision() != censusBefore)
        concerned.insert(concerned.end(), stillSensors_.begin(), stillSensors_.end());
    std::ranges::sort(concerned);
    concerned.erase(std::unique(concerned.begin(), concerned.end()), concerned.end());

    progress.stage(0.4, 1).forEach(concerned, [&](BodyId id) { recheck(scene, compiled, id); });
    for (const JointId id : affected.joints) recheck(scene, compiled, id);
    if (!change.settings) return;
    recheckBackdrops(scene);
    const World& before = change.settings->before.world;
    if (before.gravity != scene.settings.world.gravity || before.hertz != scene.settings.world.hertz)
        recheckAll(scene, compiled, {});
}

void Warnings::recheckAll(const Scene& scene, const CompiledScene& compiled, const Progress& progress) {
    progress.forEach(scene.bodies().ids(), [&](BodyId id) { recheck(scene, compiled, id); });
    for (const JointId id : scene.joints().ids()) recheck(scene, compiled, id);
}

void Warnings::track(BodyId id, std::shared_ptr<const BodyDefinition> definition, std::vector<BodyId>& concerned) {
    const auto before = std::exchange(tracked_[static_cast<std::size_t>(id)], std::move(definition));
    const BodyDefinition* after = tracked_[static_cast<std::size_t>(id)].get();
    census_.replace(before.get(), after);

    stillSensors_.erase(id);
    if (after && after->type != BodyType::Dynamic && std::ranges::any_of(after->fixtures, &FixtureDefinition::sensor))
        stillSensors_.insert(id);

    const auto from = pileOf(before.get());
    const auto to = pileOf(after);
    if (from == to) return;
    // The first body of a pile bears its warning.
    const auto noteFirst = [&concerned](const std::set<BodyId>& pile) {
        if (pile.size() + 1 >= kSlowPile) concerned.push_back(*pile.begin());
    };
    if (from) {
        const auto pile = piles_.find(*from);
        pile->second.erase(id);
        noteFirst(pile->second);
        if (pile->second.empty()) piles_.erase(pile);
    }
    if (to) {
        std::set<BodyId>& pile = piles_[*to];
        noteFirst(pile);
        pile.insert(id);
        highestPile_ = std::max(highestPile_, pile.size());
    }
}

void Warnings::recheck(const Scene& scene, const CompiledScene& compiled, BodyId id) {
    Problems problems;
    if (scene.contains(id) && compiled.errors().of(id).empty()) {
        const Report report(scene, id, problems);
        warnOfBody(scene, *compiled.body(id), report);
        images_.warn(scene, id, problems);
        warnOfFilters(scene, compiled.matrix(), census_, *compiled.body(id), report);
        const auto place = highestPile_ >= kSlowPile ? pileOf(compiled.body(id).get()) : std::nullopt;
        const std::set<BodyId>* pile = place ? &piles_.at(*place) : nullptr;
        if (pile && pile->size() >= kSlowPile && *pile->begin() == id) {
            report.add(ProblemCode::CoincidentBodies, "position",
                       concat(pile->size(), " dynamic bodies start at this very place, which makes each step ",
                              "slow. Spread them out."));
        }
    }
    ledger_.replace(id, withoutIgnored(scene, std::move(problems)));
}

void Warnings::recheckBackdrops(const Scene& scene) {
    Problems problems;
    images_.warn(scene, std::nullopt, problems);
    ledger_.replace(SceneRef{}, withoutIgnored(scene, std::move(problems)));
}

void Warnings::noteImages(const Scene& scene, const CompiledScene& compiled, BrokenImages::Owner owner) {
    images_.note(scene, owner, [&](ImageRef image) {
        return (!image.body || compiled.errors().of(*image.body).empty()) &&
               !isIgnored(scene, {.code = ProblemCode::MissingImage, .item = image});
    });
}

void Warnings::recheck(const Scene& scene, const CompiledScene& compiled, JointId id) {
    Problems problems;
    if (scene.contains(id) && compiled.joint(id)) warnOfJoint(scene, *compiled.joint(id), Report(scene, id, problems));
    ledger_.replace(id, withoutIgnored(scene, std::move(problems)));
}

}  // namespace b2scene
