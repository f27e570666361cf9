// How a step in a prefab reaches the scenes that place it.
#include "model/project/library.h"
#include "model/project/open_document.h"
#include "model/project/placement.h"
#include "model/project/uses.h"
#include "model/yaml/scene_file.h"

namespace b2scene::project {

void Library::applyAcrossPrefabs(Document& origin, std::string label, std::vector<Part> parts,
                                 std::optional<Selection> selection, const std::filesystem::path& newPath) {
    Step step{std::move(label), &origin, &ownerOf(origin), Step::Source::User, std::move(parts)};
    step.spansPrefabs = true;
    step.altersUses = std::ranges::any_of(step.parts, altersUses, &Part::change);
    if (selection && origin.open()) step.selection = {origin.open()->selection(), std::move(*selection)};
    findFollowUps(step);
    if (!newPath.empty()) {
        remove([&](const Document& other) { return other.path() == newPath; });
        step.renaming = {step.parts.front().document->path(), newPath};
        step.followUps.push_back(followUpForRenaming(step.renaming->before, newPath));
        for (const Document* placer : placersOf(*this, *step.parts.front().document)) step.placers.insert(placer);
        addFollowUps(step);
    }
    if (!step.losses.empty() ||
        std::ranges::any_of(step.parts, [](const Part& part) { return part.onlyFollows && !part.document->open(); }))
        host.approve(step);
    record(std::move(step), Joins::Nothing);
}

bool Library::isTiedToPlacers(const Document& document) {
    if (!document.isModified() || placersOf(*this, document).empty()) return false;
    const auto steps = history_.stepsSince(document.savedRevision_, document);
    return steps ? std::ranges::any_of(*steps,
                                       [&document](const Step* step) {
                                           return step->spansPrefabs && !step->partOf(document)->onlyFollows;
                                       })
                 : document.isTied() || document.isRenamed();
}

/// For each part that changes paths in a scene which others place.
void Library::findFollowUps(Step& step) {
    for (const Part& part : step.parts) {
        Document& prefab = *part.document;
        const bool mayHaveUnknownPlacers = !prefab.matrixFile().empty() && !isSurveyed(ownerOf(prefab));
        if (prefab.path().empty() || (!mayHaveUnknownPlacers && placersOf(*this, prefab).empty())) continue;
        edit::PathChanges paths(part.change);
        if (paths.empty()) continue;
        // The parts were made of the levels as they are known now.
        if (step.parts.size() == 1) lookForPlacers(prefab);
        const Documents placers = placersOf(*this, prefab);
        step.placers.insert(placers.begin(), placers.end());
        if (!placers.empty()) step.followUps.push_back(followUpFor(*this, prefab, std::move(paths)));
    }
    addFollowUps(step);
}

void Library::lookForPlacers(const Document& prefab) {
    std::set<std::shared_ptr<Document>> owners{find(ownerOf(prefab).path())};
    for (const Document* placer : placersOf(*this, prefab)) owners.insert(find(ownerOf(*placer).path()));
    for (const auto& owner : owners) {
        if (owner) lookAgain(*owner);
    }
}

/// Gives the step a part for each scene that its follow-ups change. On a redo, those that have one are left alone.
void Library::addFollowUps(Step& step) {
    if (step.followUps.empty()) return;
    const bool isRedo = std::exchange(step.hasFollowed, true);
    for (const auto& document : std::vector(documents_)) {
        const auto part = std::ranges::find(step.parts, document.get(), &Part::document);
        if (!document->fault().empty() && document->version() && document->matrixFile() == step.owner->path())
            step.losses.push_back(fileNameOf(*document) + " does not read, so it cannot follow.");
        if (document->scene().instances().empty() || (isRedo && part != step.parts.end())) continue;

        std::optional<Scene> changed;
        if (part != step.parts.end()) changed.emplace(document->scene()).apply(part->change);
        Names losses;
        Change change = step.followedUp(*document, changed ? *changed : document->scene(), losses);
        for (const std::string& loss : losses) step.losses.push_back(concat("In ", fileNameOf(*document), ": ", loss));
        if (change.empty()) continue;
        step.spansPrefabs = true;
        if (part != step.parts.end()) {
            part->change = combine(part->change, change);
        } else {
            step.parts.push_back({document.get(), std::move(change), document->revision(), newRevision(), true});
        }
    }
}

bool Library::fileMustFollow(const Document& placer) {
    std::vector<Step*> steps = history_.stepsToFollow(ownerOf(placer));
    std::erase_if(steps, std::not_fn(&Step::awaitsPlacers));
    std::optional<Scene> stored =
        steps.empty() || !placer.isModified() ? std::nullopt : readStoredScene(placer.storedPath()).scene;
    if (!stored) return false;
    stored->apply(rebasePaths(*stored, folderOf(placer.storedPath()), placer.baseFolder()));
    Names losses;
    return std::ranges::any_of(steps,
                               [&](const Step* step) { return !step->followedUp(placer, *stored, losses).empty(); });
}

/// Other programs may have used what a step made, once it was saved. This can drop steps, that one too.
void Library::lookForNewPlacers(const Step& step) {
    std::vector<std::shared_ptr<Document>> prefabs;
    for (const Part& part : step.parts) {
        const Document& prefab = *part.document;
        if (prefab.isModified() || placersOf(*this, prefab).empty()) continue;
        if (step.renaming || !edit::PathChanges(inverse(part.change)).empty()) prefabs.push_back(find(prefab.path()));
    }
    for (const auto& prefab : prefabs) lookForPlacers(*prefab);
}

/// To the scenes that have no part in the step, but have come to use what it made.
Names Library::harmOfUndoing(const Step& step) {
    Names harm;
    for (const Part& part : step.parts) {
        const Document& prefab = *part.document;
        Documents placers = placersOf(*this, prefab);
        std::erase_if(placers, [&](const Document* placer) { return step.partOf(*placer) != nullptr; });
        if (placers.empty()) continue;
        const bool renames = step.renaming && &part == &step.parts.front();
        const Change back = inverse(part.change);
        edit::PathChanges paths(back);
        if (paths.empty() && !renames) continue;
        const std::shared_ptr<const PrefabFile> left = prefab.asPrefabAfter(back);
        const bool empties = left->scene && left->scene->isBare();
        const FollowUp followUp = renames ? followUpForRenaming(step.renaming->after, step.renaming->before)
                                          : followUpFor(*this, prefab, std::move(paths));
        for (const Document* placer : placers) {
            if (Names losses; empties || !followUp(*placer, placer->scene(), losses).empty())
                harm.push_back(concat(fileNameOf(*placer), " uses what this takes back in ", fileNameOf(prefab), "."));
        }
    }
    return harm;
}

/// For a level whose unsaved work is dropped: what that did to other files goes too, unless later work builds on it.
void Library::dropWorkInPrefabs(const Document& level) {
    std::vector<Step*> steps = history_.stepsSince(level.savedRevision_, level).value_or(std::vector<Step*>());
    std::ranges::reverse(steps);
    const auto isLatest = [&level](const Part& part) {
        return part.document == &level || part.document->revision() == part.after;
    };
    for (Step* step : steps) {
        if (!step->spansPrefabs || step->origin != &level || step->renaming ||
            !std::ranges::all_of(step->parts, isLatest) || !harmOfUndoing(*step).empty())
            continue;
        std::erase_if(step->parts, [&](const Part& part) {
            if (part.document == &level) return false;
            part.document->revision_ = part.before;
            give(*part.document, inverse(part.change));
            return true;
        });
    }
}

}  // namespace b2scene::project
