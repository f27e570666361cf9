#include "model/testing/test_draft.h"

#include <algorithm>
#include <set>

#include "model/base/overloaded.h"
#include "model/base/refusal.h"
#include "model/motion/rounding.h"
#include "model/scene/field.h"
#include "model/scene/limits.h"
#include "model/testing/held_keys.h"

namespace b2scene {
namespace {

constexpr std::size_t kMostProposedBodies = 4;
constexpr std::size_t kMostProposedTouches = 200;

void refuseUnrepeatable(const Run& run) {
    const auto refuse = [](const std::string& what) {
        throw edit::Refusal(concat("A test stores only keys, and ", what, ". Restart, and play it through again."));
    };
    for (const TimedInput& timed : run.inputs().all()) {
        // One after the cursor has changed the scene as well.
        if (std::holds_alternative<Retune>(timed.input))
            refuse(concat("the scene was edited during this run, at step ", timed.step));
        if (timed.step >= run.cursor()) continue;
        if (std::holds_alternative<Grab>(timed.input))
            refuse(concat("a body was dragged in this run, at step ", timed.step));
        if (std::holds_alternative<Bomb>(timed.input))
            refuse(concat("a bomb was thrown in this run, at step ", timed.step));
    }
    if (run.played().needsRestart()) refuse("the scene was edited during this run");
    if (run.runaway()) throw edit::Refusal("This run has blown up, so it would make a test that fails.");
    if (run.cursor() == 0) throw edit::Refusal("Play the level first. The test ends where the timeline stands.");
    if (run.cursor() > kMostTestSteps)
        throw edit::Refusal(concat("A test can take at most ", kMostTestSteps, " steps."));
}

class Proposer {
public:
    Proposer(const Scene& scene, const Run& run) : scene_(scene), run_(run), matrix_(run.played().compiled().matrix()) {
        std::ranges::copy_if(run.recording().events(), std::back_inserter(touches_), [&run](const ContactEvent& event) {
            return event.isTouch() && event.step <= run.cursor();
        });
        findHeroes();
    }

    std::vector<TestDraft::Proposal> propose() {
        for (const ContactEvent& touch : touches_) proposeTouch(touch);
        std::ranges::stable_sort(proposals_, std::greater(), &TestDraft::Proposal::isLikely);
        if (proposals_.size() > kMostProposedTouches) proposals_.resize(kMostProposedTouches);
        const auto likely = std::ranges::count(proposals_, true, &TestDraft::Proposal::isLikely);
        const auto touchCount = std::ssize(proposals_);
        // Forgotten steps may hold any touch.
        if (run_.recording().firstStep() == 0)
            std::ranges::for_each(reactions(), [this](const Reaction& reaction) { proposeAvoiding(reaction); });
        for (const BodyId hero : heroes_) proposePlace(hero);
        std::rotate(proposals_.begin() + likely, proposals_.begin() + touchCount, proposals_.end());
        return std::move(proposals_);
    }

private:
    const Reactions& reactions() const { return run_.played().script().reactions; }

    /// The bodies that the camera follows or keys drive, or else the first that are dynamic.
    void findHeroes() {
        const auto add = [this](BodyId id) {
            if (heroes_.size() < kMostProposedBodies && scene_[id].type != BodyType::Static && !isHero(id))
                heroes_.push_back(id);
        };
        if (const auto followed = scene_.bodies().find(scene_.settings.follow)) add(*followed);
        for (const Binding& binding : run_.played().bindings()) {
            if (const auto* body = std::get_if<BodyId>(&binding.target)) add(*body);
        }
        if (!heroes_.empty()) return;
        for (const BodyId id : scene_.bodies().ids()) {
            if (scene_[id].type == BodyType::Dynamic) add(id);
        }
    }

    bool isHero(BodyId id) const { return std::ranges::count(heroes_, id) > 0; }

    std::string nameOf(const Side& side) const {
        return std::visit(
            Overloaded{
                [this](BodyId id) { return scene_[id].name; },
                [this](CategoryBit bit) { return matrix_.namesOf(static_cast<Bits>(bit)).front(); },
                [this](PresetNumber number) {
                    return matrix_.filters()[matrix_.categories().size() + static_cast<std::size_t>(number) - 1].name;
                },
            },
            side);
    }

    /// Nothing if a body has a category's name, and so cannot be named.
    std::optional<Names> namesOf(const std::array<Side, 2>& sides) const {
        const Names names{nameOf(sides[0]), nameOf(sides[1])};
        const bool mean =
            findSide(scene_, matrix_, names[0]) == sides[0] && findSide(scene_, matrix_, names[1]) == sides[1];
        return mean ? std::optional(names) : std::nullopt;
    }

    /// The body, or where that cannot be named the category of its name.
    Side sideFor(const Toucher& toucher) const {
        const Side named = findSide(scene_, matrix_, scene_[toucher.body].name).value();
        return toucher.isOn(named) ? named : toucher.body;
    }

    void proposeTouch(const ContactEvent& touch) {
        const bool setsOffRule = std::ranges::any_of(
            reactions(), [&touch](const Reaction& reaction) { return touch.isBetween(reaction.sides); });
        if (!setsOffRule && !isHero(touch.pair.a.body) && !isHero(touch.pair.b.body)) return;
        std::array sides{sideFor(touch.toucherA()), sideFor(touch.toucherB())};
        if (!isHero(touch.pair.a.body)) std::swap(sides[0], sides[1]);
        const auto names = namesOf(sides);
        if (!names) return;
        const auto [known, isNew] = places_.try_emplace(sides, proposals_.size());
        if (isNew) proposals_.push_back({{.touch = *names}});
        if (setsOffRule || touch.sensor) proposals_[known->second].isLikely = true;
    }

    /// A touch that would have cost a hero its progress, and never came.
    void proposeAvoiding(const Reaction& reaction) {
        const auto* effect = std::get_if<Reaction::OnBody>(&reaction.effect);
        if (!effect || effect->fate == Fate::Enable) return;
        const auto isHit = [&](BodyId hero) {
            return std::ranges::any_of(
                run_.played().compiled().body(hero)->fixtures, [&](const FixtureDefinition& fixture) {
                    return Toucher{hero, fixture.preset, fixture.filter.category}.isOn(effect->target);
                });
        };
        const auto came = [&reaction](const ContactEvent& touch) { return touch.isBetween(reaction.sides); };
        const auto names = namesOf(reaction.sides);
        if (!names || std::ranges::none_of(heroes_, isHit) || std::ranges::any_of(touches_, came)) return;
        if (places_.try_emplace(reaction.sides, proposals_.size()).second)
            proposals_.push_back({{.neverTouch = *names}, true});
    }

    void proposePlace(BodyId body) {
        constexpr double kLeeway = 1;  // m
        constexpr double kGrid = 0.5;  // m
        const Vec2 end = run_.poseOf(body).origin;
        if (run_.presenceOf(body) == Presence::Removed || length(end) > kLargestLength / 2) return;
        const Vec2 middle{edit::snapToStep(end.x, kGrid), edit::snapToStep(end.y, kGrid)};
        const Segment corners{middle - Vec2{kLeeway, kLeeway}, middle + Vec2{kLeeway, kLeeway}};
        proposals_.push_back({{.body = scene_[body].name, .inside = corners}, body == heroes_.front()});
    }

    const Scene& scene_;
    const Run& run_;
    const Matrix& matrix_;
    std::vector<ContactEvent> touches_;
    std::vector<BodyId> heroes_;
    std::map<std::array<Side, 2>, std::size_t> places_;  // among the proposals
    std::vector<TestDraft::Proposal> proposals_;
};

}  // namespace

TestDraft draftTest(const Scene& scene, const Run& run) {
    refuseUnrepeatable(run);
    return {{.steps = run.cursor(), .keys = keyHoldsOf(run.inputs(), run.cursor())}, Proposer(scene, run).propose()};
}

}  // namespace b2scene
