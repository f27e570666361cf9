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

void warnOfLoop(FixtureRef loop, const std::set<RankedId>& inside, Adviser& adviser) {
    if (!hasOneSidedChains(adviser.scene.collision.engine)) return;
    const auto mend = [loop]() -> Fixes {
        return {{"Flip the loop, so that it holds things in",
                 [loop](const Scene& scene) { return edit::flipChains(scene, {loop}); }}};
    };
    const std::string others = inside.size() > 1 ? concat(" and ", inside.size() - 1, " more") : "";
    adviser.warn(loop, ProblemCode::InsideOutLoop, "chain",
                 concat("this loop is solid from the outside only, so ", adviser.nameOf(inside.begin()->id), others,
                        " inside it will pass out through it. Reverse its points to hold things in."),
                 mend);
}

bool isEnclosure(const Encounter& encounter) {
    return std::holds_alternative<Encounter::Enclosure>(encounter.kind);
}

MappedBody bodyToMap(const Scene& scene, const CompiledScene& compiled, BodyId id) {
    if (!scene.contains(id) || !scene[id].enabled || !compiled.errors().of(id).empty()) return {};
    const Bounds reach = reachOf(*compiled.body(id), scene.settings.world);
    return reach.empty() ? MappedBody() : MappedBody{{compiled.body(id), scene.bodies().slot(id).rank}, reach};
}

bool isStaticBody(const MappedBody& mapped) {
    return mapped.body.definition && mapped.body.definition->type == BodyType::Static;
}

std::vector<BodyId> everyBodyHandle(const Scene& scene) {
    std::vector<BodyId> ids;
    for (std::uint32_t number = 0; number < scene.bodies().nextNumber(); ++number) ids.push_back(BodyId{number});
    return ids;
}

}  // namespace

std::optional<FixtureRef> Surroundings::Findings::enclosure() const {
    const auto found = std::ranges::find_if(encounters, isEnclosure);
    return found == encounters.end() ? std::nullopt : std::optional(found->other);
}

void Surroundings::update(const Scene& scene, const CompiledScene& compiled, std::span<const BodyId> changed,
                          std::vector<BodyId>& concerned, const Progress& progress) {
    const std::vector<BodyId> due = place(scene, compiled, changed, progress.stage(0, 0.4));
    progress.stage(0.4, 1).forEach(due, [&](BodyId id) { examine(scene, compiled, id, concerned); });
    bool hasNewSlider = false;
    for (const BodyId id : changed) hasNewSlider = noteSlider(id, scene.settings.world) || hasNewSlider;
    if (hasNewSlider) addSeams(concerned);
}

std::vector<BodyId> Surroundings::place(const Scene& scene, const CompiledScene& compiled,
                                        std::span<const BodyId> changed, const Progress& progress) {
    map_.makeRoom(scene.bodies().nextNumber());
    // It can be quicker to examine them all than to look for those that are concerned.
    bool isSweeping = changed.size() > 64 && changed.size() * 4 > scene.bodies().size();
    std::size_t looksLeft = scene.bodies().size() + 4096;
    std::vector<BodyId> due;
    progress.forEach(changed, [&](BodyId id) {
        const MappedBody before{map_.ranked(id), map_.reachOf(id)};
        MappedBody after = bodyToMap(scene, compiled, id);
        map_.place(id, after.body, after.reach);
        after.reach = map_.reachOf(id);  // as it is rounded there
        if (isSweeping) return alterations_.skip(before, after);

        due.push_back(id);
        const Alteration alteration = alterations_.compare(before, after);
        if (alteration.firstRenumbered) addThoseMeeting({id, *alteration.firstRenumbered}, due);
        looksLeft += alteration.areas.size();  // for the body itself
        isSweeping = !std::ranges::all_of(alteration.areas, [&](const Bounds& area) {
            return addBodiesNoticing(area, isStaticBody(before) || isStaticBody(after), map_, looksLeft, due);
        });
    });
    if (isSweeping) return everyBodyHandle(scene);
    std::ranges::sort(due);
    due.erase(std::unique(due.begin(), due.end()), due.end());
    return due;
}

void Surroundings::addThoseMeeting(FixtureRef first, std::vector<BodyId>& bodies) const {
    for (auto at = met_.lower_bound({first, {}}); at != met_.end() && at->first.body == first.body; ++at)
        bodies.push_back(at->second);
    for (auto at = enclosed_.lower_bound(first); at != enclosed_.end() && at->first.body == first.body; ++at)
        std::ranges::transform(at->second, std::back_inserter(bodies), &RankedId::id);
}

void Surroundings::addThoseNaming(BodyId id, std::vector<BodyId>& concerned) const {
    for (auto at = met_.lower_bound({{id, 0}, {}}); at != met_.end() && at->first.body == id; ++at)
        concerned.push_back(at->second);
    if (const auto own = findings_.find(id); own != findings_.end()) {
        if (const auto loop = own->second.enclosure()) concerned.push_back(loop->body);
    }
    if (isFirstSlider(id)) addSeams(concerned);
}

void Surroundings::examine(const Scene& scene, const CompiledScene& compiled, BodyId id,
                           std::vector<BodyId>& concerned) {
    Findings old;
    if (auto known = findings_.extract(id)) old = std::move(known.mapped());
    Findings now{map_.ranked(id).rank};
    if (map_.body(id)) now.encounters = encountersOf(*map_.body(id), map_, scene, compiled);
    if (old.encounters.empty() && now.encounters.empty()) return;

    concerned.push_back(id);
    for (const auto& loop : {old.enclosure(), now.enclosure()}) {
        if (loop && (old.enclosure() != now.enclosure() || old.rank != now.rank)) concerned.push_back(loop->body);
    }
    unfile(id, old);
    file(id, now);
    if (!now.encounters.empty()) findings_[id] = std::move(now);
}

void Surroundings::file(BodyId id, const Findings& findings) {
    if (const auto loop = findings.enclosure()) enclosed_[*loop].insert({findings.rank, id});
    for (const Encounter& encounter : findings.encounters) {
        if (!isEnclosure(encounter)) met_.emplace(encounter.other, id);
    }
}

void Surroundings::unfile(BodyId id, const Findings& findings) {
    if (const auto loop = findings.enclosure()) {
        enclosed_.at(*loop).erase({findings.rank, id});
        if (enclosed_.at(*loop).empty()) enclosed_.erase(*loop);
    }
    for (const Encounter& encounter : findings.encounters) met_.erase({encounter.other, id});
}

bool Surroundings::noteSlider(BodyId id, const World& world) {
    const BodyDefinition* body = map_.body(id);
    std::optional<Slider> now;
    if (const auto fixture = body ? slidingFixtureOf(*body, world) : std::nullopt)
        now = {body->fixtures[*fixture].filter, map_.ranked(id).rankedId()};
    const auto old = sliders_.find(id);
    if (old == sliders_.end() ? !now : old->second == now) return false;

    const bool wasFirst = isFirstSlider(id);
    if (old != sliders_.end()) {
        std::set<RankedId>& alike = slidersByFilter_.at(old->second.filter);
        alike.erase(old->second.body);
        if (alike.empty()) slidersByFilter_.erase(old->second.filter);
        sliders_.erase(old);
    }
    if (now) slidersByFilter_[(sliders_[id] = *now).filter].insert(now->body);
    return wasFirst || isFirstSlider(id);
}

bool Surroundings::isFirstSlider(BodyId id) const {
    const auto slider = sliders_.find(id);
    return slider != sliders_.end() && slidersByFilter_.at(slider->second.filter).begin()->id == id;
}

void Surroundings::addSeams(std::vector<BodyId>& concerned) const {
    for (const auto& [id, findings] : findings_) {
        if (std::holds_alternative<Encounter::Seam>(findings.encounters.front().kind)) concerned.push_back(id);
    }
}

void Surroundings::warn(BodyId id, const std::function<bool()>& isPiled, Adviser& adviser) const {
    for (auto loop = enclosed_.lower_bound({id, 0}); loop != enclosed_.end() && loop->first.body == id; ++loop)
        warnOfLoop(loop->first, loop->second, adviser);
    const auto found = findings_.find(id);
    if (found == findings_.end()) return;
    for (const Encounter& encounter : found->second.encounters) {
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
        concat("the box of ", adviser.nameOf(slider->second.begin()->id), " can catch on the seam between it and ",
               next,
               ", and on any further ones in this row. Merge the tiles into a loop, or give the body round feet."),
        mend, poseOf(adviser.scene[encounter.own.body]).toLocal(place));
}

}  // namespace b2scene
