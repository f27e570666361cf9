#include "model/project/history.h"

namespace b2scene::project {
namespace {

bool isSeenFrom(const Step& step, const Document& document, const Document& owner) {
    return step.partOf(document) || (step.renaming && step.origin == &document) ||
           (step.altersMatrix && step.owner == &owner && step.source == Step::Source::User);
}

/// Whether `user` may have given a scene paths into a prefab whose paths `renamer` changes.
bool usesPathsOf(const Step& user, const Step& renamer) {
    return std::ranges::any_of(user.parts, [&](const Part& part) {
        return renamer.placers.contains(part.document) &&
               (!part.change.joints.empty() || std::ranges::any_of(part.change.instances, altersOverrides));
    });
}

/// Whether their order matters.
bool interfere(const Step& a, const Step& b) {
    if (usesPathsOf(a, b) || usesPathsOf(b, a)) return true;
    if (a.owner == b.owner && ((a.altersEntries && b.altersUses) || (a.altersUses && b.altersEntries))) return true;
    return std::ranges::any_of(a.parts, [&b](const Part& part) { return b.partOf(*part.document); });
}

}  // namespace

const Part* Step::partOf(const Document& document) const {
    const auto found = std::ranges::find(parts, &document, &Part::document);
    return found == parts.end() ? nullptr : &*found;
}

Change Step::followedUp(const Document& placer, const Scene& scene, Names& lost) const {
    Change whole;
    std::optional<Scene> changed;
    for (const FollowUp& followUp : followUps) {
        if (!whole.empty()) changed.emplace(scene).apply(whole);
        whole = combine(whole, followUp(placer, changed ? *changed : scene, lost));
    }
    return whole;
}

void History::push(Step step) {
    // From the one that would be redone first, since those that build on a dropped one go too.
    Stack dropped;
    for (auto at = undone_.end(); at != undone_.begin();) {
        const Step& candidate = *std::prev(at);
        const auto buildsOn = [&candidate](const Step& other) { return interfere(candidate, other); };
        if (isSeenFrom(candidate, *step.origin, *step.owner) || buildsOn(step) ||
            std::ranges::any_of(dropped, buildsOn)) {
            dropped.splice(dropped.end(), undone_, std::prev(at));
        } else {
            --at;
        }
    }
    done_.push_back(std::move(step));
}

bool History::mergeIntoLast(const Step& step) {
    const auto isSimple = [](const Step& some) {
        return some.parts.size() == 1 && !some.rewrite && some.followUps.empty();
    };
    if (done_.empty() || !isSimple(step) || !isSimple(done_.back())) return false;
    Step& last = done_.back();
    Part& part = last.parts.front();
    if (last.origin != step.origin || last.label != step.label || part.after != step.parts.front().before) return false;

    part.change = combine(part.change, step.parts.front().change);
    part.after = step.parts.front().after;
    if (last.selection && step.selection) last.selection->after = step.selection->after;
    last.altersMatrix |= step.altersMatrix;
    last.altersEntries |= step.altersEntries;
    last.altersUses |= step.altersUses;
    if (part.change.empty()) {
        part.document->revision_ = part.before;
        done_.pop_back();
    }
    return true;
}

Step* History::next(Direction direction, const Document& document, const Document& owner) {
    Stack& stack = stackFor(direction);
    const auto found =
        std::find_if(stack.rbegin(), stack.rend(), [&](const Step& step) { return isSeenFrom(step, document, owner); });
    return found == stack.rend() ? nullptr : &*found;
}

const Step* History::obstacleTo(Direction direction, const Step& step) const {
    for (auto later = stackFor(direction).rbegin(); &*later != &step; ++later) {
        if (interfere(step, *later)) return &*later;
    }
    return nullptr;
}

void History::turn(Direction direction, const Step& step) {
    Stack& from = stackFor(direction);
    Stack& to = &from == &done_ ? undone_ : done_;
    const auto found = std::find_if(from.rbegin(), from.rend(), [&step](const Step& some) { return &some == &step; });
    to.splice(to.end(), from, std::prev(found.base()));
}

int History::count(Direction direction, const Document& document, const Document& owner) const {
    return static_cast<int>(std::ranges::count_if(stackFor(direction),
                                                  [&](const Step& step) { return isSeenFrom(step, document, owner); }));
}

std::optional<std::vector<Step*>> History::stepsSince(Revision revision, const Document& document) {
    std::vector<Step*> steps;
    Revision reached = document.revision();
    for (auto step = done_.rbegin(); step != done_.rend() && reached != revision; ++step) {
        if (const Part* part = step->partOf(document)) {
            steps.push_back(&*step);
            reached = part->before;
        }
    }
    std::ranges::reverse(steps);
    return reached == revision ? std::optional(std::move(steps)) : std::nullopt;
}

std::vector<Step*> History::stepsToFollow(const Document& owner) {
    std::vector<Step*> steps;
    for (Step& step : done_) {
        if (step.rewritesLevelsOf(owner) || step.awaitsPlacers()) steps.push_back(&step);
    }
    return steps;
}

void History::markSaved(const Document& document) {
    for (Stack* stack : {&done_, &undone_}) {
        for (Step& step : *stack) {
            if (step.owner == &document) step.isSaved = stack == &done_;
            if (const Part* part = step.partOf(document); part && !part->onlyFollows)
                step.isFollowedOnDisk = stack == &done_;
        }
    }
}

void History::forget(const Document& document, bool keepsMatrix) {
    for (Stack* stack : {&done_, &undone_}) {
        for (Step& step : *stack) {
            if (step.origin == &document) step.selection.reset();
            const auto part = std::ranges::find(step.parts, &document, &Part::document);
            if (part == step.parts.end()) continue;
            if (!part->onlyFollows && !step.rewrite) step.followUps.clear();
            part->change = {.collision = keepsMatrix ? std::move(part->change.collision) : std::nullopt};
            if (part->change.empty()) step.parts.erase(part);
        }
    }
    eraseIf([](const Step& step) { return step.parts.empty(); });
}

void History::disown(const Document& origin) {
    for (Stack* stack : {&done_, &undone_}) {
        for (Step& step : *stack) {
            if (step.origin == &origin) step.origin = step.owner;
        }
    }
}

void History::eraseIf(const std::function<bool(const Step&)>& unwanted) {
    done_.remove_if(unwanted);
    undone_.remove_if(unwanted);
}

void History::forEach(const std::function<void(const Step&)>& visit) const {
    std::ranges::for_each(done_, visit);
    std::ranges::for_each(undone_, visit);
}

}  // namespace b2scene::project
