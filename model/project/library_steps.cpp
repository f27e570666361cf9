#include "model/base/files.h"
#include "model/base/refusal.h"
#include "model/edit/replacement.h"
#include "model/project/library.h"
#include "model/project/open_document.h"
#include "model/project/placement.h"
#include "model/project/uses.h"
#include "model/yaml/scene_file.h"

// How documents change. library.cpp has which there are, and library_prefabs.cpp what prefabs add to a step.
namespace b2scene::project {
namespace {

Change rewritten(const Scene& scene, const Rewrite& rewrite) {
    SceneEdit edit(scene);
    rewrite(edit);
    return withoutPlacings(edit.finish());
}

bool isRelinking(const Replacement<Collision>& matrix) {
    const auto fileOf = [](const Collision& collision) {
        return collision.link ? std::optional(collision.link->file) : std::nullopt;
    };
    return fileOf(matrix.before) != fileOf(matrix.after);
}

/// A folder that has been renamed, or is not checked out, may hold levels.
void requireFolders(const Document& owner) {
    for (const std::string& folder : owner.scene().collision.folders) {
        if (std::error_code error; !is_directory(owner.baseFolder() / folder, error)) {
            throw edit::Refusal(
                concat("The folder ", quote(folder),
                       " is missing, so its levels cannot follow. Restore it, or take it out of 'folders' in ",
                       fileNameOf(owner), "."));
        }
    }
}

}  // namespace

void Library::apply(Document& document, std::string label, Change change, std::optional<Selection> selection,
                    Joins joins) {
    Document& owner = ownerOf(document);
    Step step{std::move(label), &document, &owner};
    change = withoutPlacings(std::move(change));
    step.rewrite = std::exchange(change.inOtherScenes, {});
    if (selection && document.open()) step.selection = {document.open()->selection(), std::move(*selection)};
    step.altersUses = altersUses(change) || (change.collision && isRelinking(*change.collision));
    step.altersMatrix = change.collision && !isRelinking(*change.collision);
    step.altersEntries =
        step.altersMatrix && (step.rewrite || differInEntries(change.collision->before, change.collision->after));
    if ((step.altersMatrix || step.rewrite) && isMatrixMissing(document.scene().collision))
        throw edit::Refusal("The shared matrix does not open, so it cannot be changed.");

    if (step.altersMatrix && &owner != &document) {
        Collision matrix = std::move(std::exchange(change.collision, std::nullopt)->after);
        matrix.link.reset();
        step.parts.push_back(
            {&owner, {.collision = Replacement<Collision>{owner.scene().collision, std::move(matrix)}}});
    }
    if (!change.empty()) step.parts.push_back({&document, std::move(change)});
    if (step.rewrite) {
        requireFolders(owner);
        lookAgain(owner);
        addRewrites(step, &document);
    } else {
        findFollowUps(step);
    }
    const auto isClosedLevel = [&owner](const Part& part) {
        return !part.document->open() && (part.document != &owner || part.onlyFollows);
    };
    if (!step.losses.empty() || std::ranges::any_of(step.parts, isClosedLevel)) host.approve(step);
    record(std::move(step), joins);
}

void Library::relinkLevels(Document& owner, std::string label, const std::filesystem::path& file) {
    Step step{std::move(label), &owner, &ownerOf(owner)};
    step.altersUses = true;
    const Documents documents = projectOf(owner);
    for (Document* document : documents) {
        if (!document->fault().empty())
            throw edit::Refusal(concat(fileNameOf(*document), " does not read. ", document->fault()));
        const Collision linked{MatrixLink{relativePath(file, document->baseFolder())}};
        step.parts.push_back({document, {.collision = Replacement<Collision>{document->scene().collision, linked}}});
    }
    if (std::ranges::any_of(documents, std::not_fn(&Document::open))) host.approve(step);
    record(std::move(step), Joins::Nothing);
}

void Library::reload(Document& document, std::string label, StoredScene stored, Step::Source source) {
    if (document.isTied() && std::ranges::any_of(levelsOf(document), &Document::isTied))
        throw edit::Refusal("Unsaved edits of this matrix have rewritten levels. Undo or save those first.");
    if (isTiedToPlacers(document))
        throw edit::Refusal(
            "Unsaved edits of this prefab have changed the scenes that place it. Undo or save those first.");
    Scene& scene = stored.scene.value();
    const bool isInPlace = folderOf(document.path()) == document.baseFolder();
    scene.apply(rebasePaths(scene, folderOf(document.path()), document.baseFolder()));
    const Replacement<Collision> matrix{document.scene().collision, scene.collision};
    if (scene.collision.link && !isRelinking(matrix)) scene.collision = matrix.before;

    // The file was written for the matrix on the disk.
    Document& owner = ownerOf(document);
    bool isRewritten = false;
    for (const Step* unsaved : &owner == &document ? std::vector<Step*>() : history_.stepsToFollow(owner)) {
        const Change change = following(*unsaved, document, scene);
        scene.apply(change);
        isRewritten = isRewritten || !change.empty();
    }

    Change change = edit::replaceWith(document.scene(), scene);
    Step step{std::move(label), &document, &owner, source};
    step.altersMatrix = change.collision && !isRelinking(*change.collision);
    step.altersEntries = step.altersMatrix && source == Step::Source::User;
    step.altersUses = isRewritten;
    if (!change.empty()) step.parts.push_back({&document, std::move(change)});
    document.fault_.clear();
    record(std::move(step), Joins::Nothing);

    document.markSaved(stored);
    history_.markSaved(document);
    if (isRewritten) {
        document.markUnsaved(stored.version, true);
    } else if (isInPlace) {
        document.originalRevision_ = document.revision_;
        document.originalBytes_ = stored.bytes;
    }
    showShared();
    host.changed();
}

void Library::setFault(Document& document, std::string fault) {
    if (std::exchange(document.fault_, std::move(fault)) == document.fault_) return;
    showShared();
    host.changed();
}

const Step* Library::nextStep(Direction direction, const Document& document) {
    return history_.next(direction, document, ownerOf(document));
}

int Library::stepCount(Direction direction, const Document& document) const {
    return history_.count(direction, document, ownerOf(document));
}

void Library::turn(Direction direction, Document& document) {
    if (const Step* coming = nextStep(direction, document); coming && direction == Direction::Undo)
        lookForNewPlacers(*coming);
    Step* step = history_.next(direction, document, ownerOf(document));
    if (!step) return;
    if (const Step* obstacle = history_.obstacleTo(direction, *step)) {
        throw edit::Refusal(direction == Direction::Undo
                                ? concat(quote(obstacle->label), " in ", fileNameOf(*obstacle->origin), " builds on ",
                                         quote(step->label), ". Undo it there first.")
                                : concat(quote(step->label), " builds on ", quote(obstacle->label), " in ",
                                         fileNameOf(*obstacle->origin), ". Redo it there first."));
    }
    if (const Names harm = direction == Direction::Undo ? harmOfUndoing(*step) : Names(); !harm.empty())
        host.approve({.label = "Undo " + step->label, .losses = harm});
    // Levels may have turned up since it was undone.
    if (direction == Direction::Redo && step->rewrite) addRewrites(*step, nullptr);
    if (direction == Direction::Redo) addFollowUps(*step);
    perform(*step, direction);
    history_.turn(direction, *step);
    host.changed();
}

/// Gives the step a part for each document of the project that its rewrite changes, but `except`.
void Library::addRewrites(Step& step, const Document* except) {
    Documents documents = levelsOf(*step.owner);
    documents.push_back(step.owner);
    std::vector<Part> parts = step.parts;
    for (Document* document : documents) {
        // Without an exception it is a redo, whose parts hold their rewrites already.
        if (document == except || (!except && step.partOf(*document))) continue;
        if (!document->fault().empty())
            throw edit::Refusal(concat("The level ", fileNameOf(*document), " does not read, so it cannot follow. ",
                                       document->fault()));
        try {
            Change change = rewritten(*sceneWithPrefabs(*this, *document), step.rewrite);
            if (change.empty()) continue;
            if (const auto part = std::ranges::find(parts, document, &Part::document); part != parts.end()) {
                part->change = combine(part->change, change);
            } else {
                parts.push_back({document, std::move(change), document->revision()});
            }
        } catch (const edit::Refusal& refusal) {
            throw edit::Refusal(concat("In ", fileNameOf(*document), ": ", refusal.what()));
        }
    }
    step.parts = std::move(parts);
}

/// What a step that came before a scene was read does to it.
Change Library::following(const Step& step, const Document& document, const Scene& scene) {
    if (Names acceptedBefore; step.awaitsPlacers()) return step.followedUp(document, scene, acceptedBefore);
    if (scene.instances().empty()) return rewritten(scene, step.rewrite);
    return rewritten(withPrefabsNoted(scene, prefabsOf(*this, document)), step.rewrite);
}

void Library::record(Step step, Joins joins) {
    if (step.parts.empty()) {
        if (step.selection) step.origin->open()->select(std::move(step.selection->after));
        return;
    }
    for (Part& part : step.parts) part.before = part.document->revision();
    // A saved state must stay within reach of undo.
    const bool merges = joins == Joins::ThePrevious && step.parts.front().document->isModified();
    perform(step, Direction::Redo);
    if (!merges || !history_.mergeIntoLast(step)) history_.push(std::move(step));
    host.changed();
}

/// The step's own, and after them one for each open level that may have to show the new matrix or a new prefab.
std::vector<Part> Library::partsToPerform(const Step& step, Direction direction) {
    std::vector<Part> parts = step.parts;
    for (Part& part : parts) {
        if (direction == Direction::Undo)
            part = {part.document, inverse(std::move(part.change)), part.after, part.before};
    }
    const bool altersMatrix =
        std::ranges::any_of(parts, [](const Part& part) { return part.change.collision.has_value(); });
    for (const auto& document : documents_) {
        const bool shows = (altersMatrix && !document->matrixFile().empty()) || !document->scene().instances().empty();
        if (document->open() && shows && !step.partOf(*document))
            parts.push_back({document.get(), {}, document->revision(), document->revision()});
    }
    for (Part& part : altersMatrix ? std::span(parts) : std::span<Part>())
        part.change = showingMatrix(*part.document, part.change, parts);
    return parts;
}

/// All that can take long or be cancelled comes before the first document changes.
void Library::perform(const Step& step, Direction direction) {
    const std::vector<Part> parts = partsToPerform(step, direction);
    const std::size_t ownParts = step.parts.size();
    std::filesystem::path& path = parts.front().document->path_;
    const std::filesystem::path pathBefore = path;
    if (step.renaming) path = direction == Direction::Redo ? step.renaming->after : step.renaming->before;
    std::vector<OpenDocument::Update> updates;
    updates.reserve(parts.size());
    try {
        for (const Part& part : parts) {
            const OpenDocument* open = part.document->open();
            updates.push_back(open
                                  ? open->prepare(part.change, prefabsOf(*this, *part.document, open->prefabs(), parts))
                                  : OpenDocument::Update{part.change});
        }
    } catch (const Cancelled&) {
        path = pathBefore;
        throw;
    }

    for (std::size_t index = 0; index < parts.size(); ++index) {
        Document& document = *parts[index].document;
        document.revision_ = parts[index].after;
        document.tied_ = document.tied_ || (ownParts > 1 && index < ownParts);
        std::optional<Selection> selection;
        if (step.selection && &document == step.origin)
            selection = direction == Direction::Redo ? step.selection->after : step.selection->before;
        if (!document.open()) {
            document.apply(updates[index].change);
        } else if (index < ownParts || !updates[index].empty()) {
            document.open()->receive(std::move(updates[index]), std::move(selection));
        }
    }
}

/// The change, and with it the document's shared matrix as that is once the other parts are made too. So a level is
/// never half changed.
Change Library::showingMatrix(const Document& document, Change change, const std::vector<Part>& alongside) {
    const Collision& current = document.scene().collision;
    const std::optional<MatrixLink> link = change.collision ? change.collision->after.link : current.link;
    if (change.collision) change.collision->before = current;
    if (!link || (!document.open() && !change.collision)) return change;

    const Document& owner = load(document.baseFolder() / link->file);
    const auto part = std::ranges::find(alongside, &owner, &Part::document);
    Collision view =
        part != alongside.end() && part->change.collision ? part->change.collision->after : owner.scene().collision;
    const bool isLinkToo = view.link || &owner == &document;
    if (isLinkToo) view = {};
    view.link = {link->file, isLinkToo
                                 ? "Its own collision section is a link too. Name the file that holds the categories."
                                 : owner.fault()};
    change.collision = view == current ? std::nullopt : std::optional(Replacement<Collision>{current, std::move(view)});
    return change;
}

/// For a change that is no step.
void Library::give(Document& document, const Change& change) {
    if (!document.open()) return document.apply(change);
    const std::array parts{Part{&document, change}};
    OpenDocument::Update update =
        document.open()->updateFor(change, prefabsOf(*this, document, document.open()->prefabs(), parts));
    if (!update.empty()) document.open()->receive(std::move(update), std::nullopt);
}

void Library::showMatrix(Document& closed) {
    const Collision& current = closed.scene().collision;
    if (current.link) give(closed, showingMatrix(closed, {.collision = Replacement<Collision>{current, current}}));
}

void Library::showShared() {
    // A copy, since an owner or a prefab may have to be read.
    for (const auto& document : std::vector(documents_)) {
        if (document->open()) give(*document, showingMatrix(*document, {}));
    }
}

/// For a document that is as its file is: makes in it the edits of its matrix and its prefabs that have yet to be
/// saved.
void Library::catchUp(Document& document) {
    Document& owner = ownerOf(document);
    for (Step* step : history_.stepsToFollow(owner)) {
        Change change;
        try {
            change = following(*step, document, document.scene());
        } catch (const edit::Refusal&) {
            return;  // saving the matrix then names this level
        }
        if (change.empty()) continue;
        if (const auto part = std::ranges::find(step->parts, &document, &Part::document); part != step->parts.end()) {
            part->change = combine(part->change, change);
        } else {
            const bool follows = step->awaitsPlacers();
            document.revision_ =
                step->parts.emplace_back(Part{&document, change, document.revision(), newRevision(), follows}).after;
            document.tied_ = step->parts.front().document->tied_ = true;
            step->spansPrefabs = step->spansPrefabs || follows;
        }
        give(document, change);
    }
}

std::size_t countChangedFixtures(const Change& change) {
    std::size_t count = 0;
    for (const BodyChange& body : change.bodies) {
        if (!body.before.item || !body.after.item) continue;
        const std::vector<Fixture>& before = body.before.item->fixtures;
        const std::vector<Fixture>& after = body.after.item->fixtures;
        for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index)
            count += before[index] != after[index] ? 1U : 0U;
    }
    return count;
}

}  // namespace b2scene::project
