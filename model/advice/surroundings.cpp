#include "model/advice/surroundings.h"

#include <algorithm>

#include <fmt/format.h>

#include "model/advice/fixture_reasons.h"
#include "model/base/overloaded.h"
#include "model/edit/merge.h"
#include "model/edit/shapes.h"
#include "model/edit/transform.h"
#include "model/motion/rounding.h"

namespace b2scene {
namespace {

void warnOfOverlap(const Encounter& encounter, Vec2 wayOut, Adviser& adviser) {
    const BodyId body = encounter.own.body;
    const auto mend = [&]() -> Fixes {
        if (!adviser.scene.jointsOn(adviser.scene[body].name).empty()) return {};
        const auto placer = adviser.scene.placerOf(body);
        const ItemRef moved = placer && adviser.scene.bodiesOf(*placer).size() == 1 ? ItemRef(*placer) : body;
        return {{concat("Move ", adviser.nameOf(body), " out"),
                 [moved, wayOut](const Scene& scene) { return edit::move(scene, {moved}, wayOut); }}};
    };
    adviser.warn(
        body, ProblemCode::OverlapAtStart, "position",
        fmt::format(
            "it starts {:.2g} m deep in {}, so Box2D will shove them apart in the first steps, or leave them stuck.",
            length(wayOut), adviser.nameOf(encounter.other.body)),
        mend);
}

void warnOfTunnelling(const Encounter& encounter, const Encounter::Tunnelling& skip, Adviser& adviser) {
    const BodyId body = encounter.own.body;
    const bool isContinuous = adviser.scene.settings.world.continuous;
    const bool needsBullet = adviser.scene[encounter.other.body].type == BodyType::Dynamic;
    const std::string remedy =
        isContinuous ? concat("Make ", adviser.nameOf(body), " a bullet") : "Turn on continuous collision";
    const auto mend = [&]() -> Fixes {
        return {fixBy(remedy, [body, needsBullet](SceneEdit& edit) {
            edit.settings().world.continuous = true;
            if (needsBullet) edit[body].bullet = true;
        })};
    };
    adviser.warn(body, ProblemCode::Tunnelling, "linear_velocity",
                 fmt::format("it goes {:.2g} m in a step, so it can pass through {}, which is {:.2g} m thick. {}.",
                             skip.stride, adviser.nameOf(encounter.other.body), skip.thickness, remedy),
                 mend);
}

void warnOfBounce(const Encounter& encounter, const Encounter::DeadBounce& bounce, Adviser& adviser) {
    const double lower = edit::roundToDigits(bounce.speed / 10, 1);
    const auto mend = [&]() -> Fixes {
        if (adviser.scene.collision.engine != Engine::Box2D24) return {};  // only that has a threshold for each fixture
        return {fixBy(concat("Lower its restitution threshold to ", lower, " m/s"),
                      [own = encounter.own, lower](SceneEdit& edit) { edit[own].restitutionThreshold = lower; })};
    };
    adviser.warn(
        encounter.own, ProblemCode::SlowBounce, "restitution",
        fmt::format(
            "it will hit {} at {:.2g} m/s and not bounce, since that is below the restitution_threshold of {:.3g} m/s.",
            adviser.nameOf(encounter.other.body), bounce.speed, bounce.threshold),
        mend);
}

void warnOfLoop(FixtureRef loop, const std::set<BodyId>& inside, Adviser& adviser) {
    if (!hasOneSidedChains(adviser.scene.collision.engine)) return;
    const auto mend = [loop]() -> Fixes {
        return {{"Flip the loop, so that it holds things in",
                 [loop](const Scene& scene) { return edit::flipChains(scene, {loop}); }}};
    };
    const std::string others = inside.size() > 1 ? concat(" and ", inside.size() - 1, " more") : "";
    adviser.warn(loop, ProblemCode::InsideOutLoop, "chain",
                 concat("this loop is solid from the outside only, so ", adviser.nameOf(*inside.begin()), others,
                        " inside it will pass out through it. Reverse its points to hold things in."),
                 mend);
}

}  // namespace

void Surroundings::update(const Scene& scene, const CompiledScene& compiled, std::span<const BodyId> changed,
                          std::vector<BodyId>& concerned, const Progress& progress) {
    // Then it is quicker to examine them all than to look for neighbours.
    const bool isSweeping = changed.size() > 64 && changed.size() * 4 > scene.bodies().size();
    std::vector<BodyId> due(changed.begin(), changed.end());
    if (isSweeping) due.insert(due.end(), scene.bodies().ids().begin(), scene.bodies().ids().end());
    bool hasNewSlider = false;
    progress.stage(0, 0.4).forEach(changed, [&](BodyId id) {
        if (!isSweeping) addNeighbours(id, due);
        hasNewSlider = place(scene, compiled, id) || hasNewSlider;
        if (!isSweeping) addNeighbours(id, due);
    });
    std::ranges::sort(due);
    due.erase(std::unique(due.begin(), due.end()), due.end());
    progress.stage(0.4, 1).forEach(due, [&](BodyId id) { examine(scene, compiled, id, concerned); });
    if (!hasNewSlider) return;
    for (const auto& [id, encounters] : encounters_) {
        if (std::holds_alternative<Encounter::Seam>(encounters.front().kind)) concerned.push_back(id);
    }
}

bool Surroundings::place(const Scene& scene, const CompiledScene& compiled, BodyId id) {
    const World& world = scene.settings.world;
    const bool counts = scene.contains(id) && scene[id].enabled && compiled.errors().of(id).empty();
    const Bounds reach = counts ? reachOf(*compiled.body(id), world) : Bounds();
    map_.place(id, reach.empty() ? nullptr : compiled.body(id), reach);

    bool wasOrIsFirst = false;
    if (const auto old = sliders_.extract(id)) {
        std::set<BodyId>& alike = slidersByFilter_.at(old.mapped());
        wasOrIsFirst = *alike.begin() == id;
        alike.erase(id);
        if (alike.empty()) slidersByFilter_.erase(old.mapped());
    }
    const auto fixture = reach.empty() ? std::nullopt : slidingFixtureOf(*compiled.body(id), world);
    if (!fixture) return wasOrIsFirst;
    std::set<BodyId>& alike = slidersByFilter_[sliders_[id] = compiled.body(id)->fixtures[*fixture].filter];
    alike.insert(id);
    return wasOrIsFirst || *alike.begin() == id;
}

void Surroundings::addNeighbours(BodyId id, std::vector<BodyId>& due) const {
    constexpr double kFarthestEffect = 0.1;  // m beyond its solids, at a seam
    const BodyDefinition* body = map_.body(id);
    if (!body) return;
    const auto near =
        map_.bodiesReaching(map_.reachOf(id).grown(kFarthestEffect), std::numeric_limits<std::size_t>::max());
    std::ranges::copy_if(near.value(), std::back_inserter(due), [&](BodyId other) {
        return body->type == BodyType::Static || map_.body(other)->type == BodyType::Dynamic;
    });
}

void Surroundings::examine(const Scene& scene, const CompiledScene& compiled, BodyId id,
                           std::vector<BodyId>& concerned) {
    const auto file = [&](const std::vector<Encounter>& encounters, bool holds) {
        concerned.push_back(id);
        for (const Encounter& encounter : encounters) {
            if (!std::holds_alternative<Encounter::Enclosure>(encounter.kind)) continue;
            concerned.push_back(encounter.other.body);
            std::set<BodyId>& inside = enclosed_[encounter.other];
            if (holds) inside.insert(id);
            if (!holds && inside.erase(id) > 0 && inside.empty()) enclosed_.erase(encounter.other);
        }
    };
    if (const auto old = encounters_.extract(id)) file(old.mapped(), false);
    if (!map_.body(id)) return;
    if (std::vector<Encounter> found = encountersOf(*map_.body(id), map_, scene, compiled); !found.empty())
        file(encounters_[id] = std::move(found), true);
}

void Surroundings::warn(BodyId id, const std::function<bool()>& isPiled, Adviser& adviser) const {
    for (auto loop = enclosed_.lower_bound({id, 0}); loop != enclosed_.end() && loop->first.body == id; ++loop)
        warnOfLoop(loop->first, loop->second, adviser);
    const auto found = encounters_.find(id);
    if (found == encounters_.end()) return;
    for (const Encounter& encounter : found->second) {
        std::visit(Overloaded{
                       [&](const Encounter::Overlap& overlap) {
                           if (!isPiled()) warnOfOverlap(encounter, overlap.wayOut, adviser);
                       },
                       [](const Encounter::Enclosure& /*toldByTheLoop*/) {},
                       [&](const Encounter::Tunnelling& skip) { warnOfTunnelling(encounter, skip, adviser); },
                       [&](const Encounter::DeadBounce& bounce) { warnOfBounce(encounter, bounce, adviser); },
                       [&](const Encounter::Seam& seam) { warnOfSeam(encounter, seam.place, adviser); },
                   },
                   encounter.kind);
    }
}

void Surroundings::warnOfSeam(const Encounter& encounter, Vec2 place, Adviser& adviser) const {
    const auto filterOf = [this](FixtureRef ref) { return map_.body(ref.body)->fixtures[ref.index].filter; };
    const auto slider = std::ranges::find_if(slidersByFilter_, [&](const auto& entry) {
        return shouldCollide(entry.first, filterOf(encounter.own)) &&
               shouldCollide(entry.first, filterOf(encounter.other));
    });
    if (slider == slidersByFilter_.end()) return;
    const auto mend = [&]() -> Fixes {
        if (adviser.scene.placerOf(encounter.own) || adviser.scene.placerOf(encounter.other)) return {};
        const auto merge = [this, first = encounter.own](const Scene& scene) {
            Selection tiles;
            for (const FixtureRef tile : tilesJoinedTo(first, map_)) {
                if (!scene.placerOf(tile)) tiles.insert(tile);
            }
            return edit::mergeIntoLoops(scene, tiles).change;
        };
        return {{"Merge the tiles into a loop", merge}};
    };
    const std::string next = encounter.other.body == encounter.own.body ? quote(pathOf(adviser.scene, encounter.other))
                                                                        : adviser.nameOf(encounter.other.body);
    adviser.warn(
        encounter.own, ProblemCode::TileSeam, "",
        concat("the box of ", adviser.nameOf(*slider->second.begin()), " can catch on the seam between it and ", next,
               ", and on any further ones in this row. Merge the tiles into a loop, or give the body round feet."),
        mend, poseOf(adviser.scene[encounter.own.body]).toLocal(place));
}

}  // namespace b2scene
