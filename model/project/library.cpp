#include "model/project/library.h"

#include "model/base/files.h"
#include "model/project/open_document.h"
#include "model/project/placement.h"
#include "model/yaml/scene_file.h"

// Which documents there are. library_steps.cpp has how they change.
namespace b2scene::project {
namespace {

/// Which documents must stay in memory for which.
class DocumentNeeds {
public:
    void add(const Document* needy, const Document* needed) { needs_.emplace(needy, needed); }

    void tie(const Document* a, const Document* b) {
        if (a == b) return;
        add(a, b);
        add(b, a);
    }

    /// Those, and all that they need.
    std::set<const Document*> of(std::vector<const Document*> pending) const {
        std::set<const Document*> needed(pending.begin(), pending.end());
        while (!pending.empty()) {
            const auto [first, last] = needs_.equal_range(pending.back());
            pending.pop_back();
            for (auto need = first; need != last; ++need) {
                if (needed.insert(need->second).second) pending.push_back(need->second);
            }
        }
        return needed;
    }

private:
    std::multimap<const Document*, const Document*> needs_;
};

}  // namespace

std::shared_ptr<Document> Library::find(const std::filesystem::path& path) const {
    if (path.empty()) return nullptr;
    const auto pathOf = [](const auto& document) -> const auto& {
        return document->path();
    };
    auto found = std::ranges::find(documents_, path, pathOf);
    if (found == documents_.end()) found = std::ranges::find(documents_, realPath(path), pathOf);
    return found == documents_.end() ? nullptr : *found;
}

Document& Library::add(std::shared_ptr<Document> document) {
    if (std::ranges::find(documents_, document) != documents_.end()) return *document;
    if (const auto old = find(document->path()); old && !old->open())
        remove([&old](const Document& other) { return &other == old.get(); });
    Document& added = *documents_.emplace_back(std::move(document));
    if (!added.matrixFile().empty()) load(added.matrixFile());
    if (!added.isModified() && added.version()) catchUp(added);
    return added;
}

Document& Library::load(const std::filesystem::path& path) {
    if (const auto known = find(path)) return *known;
    return add(std::make_shared<Document>(readStoredScene(path), path));
}

Document& Library::ownerOf(const Document& document) const {
    if (const auto owner = find(document.matrixFile())) return *owner;
    return **std::ranges::find(documents_, &document, &std::shared_ptr<Document>::get);
}

Documents Library::levelsOf(const Document& owner) const {
    Documents levels;
    for (const auto& document : documents_) {
        if (!owner.path().empty() && document->matrixFile() == owner.path() && document.get() != &owner)
            levels.push_back(document.get());
    }
    std::ranges::stable_sort(levels, {}, &Document::path);
    return levels;
}

Documents Library::projectOf(Document& owner) const {
    Documents documents = levelsOf(owner);
    documents.insert(documents.begin(), &owner);
    return documents;
}

Territory territoryOf(const Document& owner) {
    Names folders;
    for (const std::string& folder : owner.scene().collision.folders)
        folders.push_back((owner.baseFolder() / folder).string());
    return Territory(folderOf(owner.path()), folders);
}

Scope Library::scopeOf(Document& document) {
    const std::shared_ptr<const Scene> scene = sceneWithPrefabs(*this, document);
    return {*scene, [scene, others = scopeOf(document, *scene)] { return others.others(); }};
}

Scope Library::scopeOf(Document& document, const Scene& scene) {
    using Held = std::optional<std::vector<std::shared_ptr<const Scene>>>;
    return {scene, [this, &document, held = std::make_shared<Held>()] {
                Document& owner = ownerOf(document);
                // A scene that had no levels may lie in a huge folder, and is not worth a second look for a free bit.
                if (!*held && (!isSurveyed(owner) || !levelsOf(owner).empty())) lookAgain(owner);
                if (!*held) held->emplace();
                Documents documents = projectOf(owner);
                std::erase(documents, &document);
                Scope::Scenes others;
                for (const Document* other : documents)
                    others.push_back((*held)->emplace_back(sceneWithPrefabs(*this, *other)).get());
                return others;
            }};
}

void Library::lookAgain(Document& owner) {
    if (owner.path().empty()) return;
    Survey survey = surveyFor(owner);
    host.takeSurvey(survey);
    adopt(std::move(survey));
}

Survey Library::surveyFor(const Document& owner) const {
    Survey survey{owner.path(), territoryOf(owner), generation_};
    for (const Document* level : levelsOf(owner)) {
        if (!level->path().empty()) survey.levels[level->path()] = level->version() ? level->version()->digest : 0;
    }
    if (isSurveyed(owner)) survey.outsiders = outsiders_.at(owner.path());
    return survey;
}

void Library::adopt(Survey survey) {
    const auto owner = find(survey.matrixFile);
    if (!owner || survey.generation != generation_) return;
    ++generation_;
    const bool isFirst = !isSurveyed(*owner);
    outsiders_[survey.matrixFile] = std::move(survey.outsiders);

    // An open document follows its file by itself, and unsaved work is never replaced.
    const auto followsSurveys = [this](const Document& level) { return !level.open() && !hasOwnWork(level); };
    std::set<const Document*> gone;
    for (const Document* level : levelsOf(*owner)) {
        if (!survey.levels.contains(level->path()) && level->exists() && followsSurveys(*level)) gone.insert(level);
    }
    if (!gone.empty()) remove([&gone](const Document& level) { return gone.contains(&level); });
    for (auto& [path, stored] : survey.news) {
        auto level = find(path);
        const auto leavesIt = [&file = path](const auto& other) {
            return other->isRenamed() && other->storedPath() == file;
        };
        if ((level && !followsSurveys(*level)) || std::ranges::any_of(documents_, leavesIt)) continue;
        if (!level) level = documents_.emplace_back(std::make_shared<Document>(Scene(), path));
        level->matrixFile_ = survey.matrixFile;
        replace(*level, std::move(stored));
    }
    if (!isFirst && gone.empty() && survey.news.empty()) return;
    showShared();
    host.changed();
}

void Library::restore(std::shared_ptr<Document> document) {
    add(std::move(document));
    showShared();
    host.changed();
}

void Library::open(OpenDocument& open) {
    // From now on, so that it hears of what catching up changes.
    open.shared()->open_ = &open;
    open.library_ = this;
    add(open.shared());
    showShared();
    host.changed();
}

Documents Library::unsavedWithout(const Document& document) {
    const std::set<const Document*> needed = neededWithout(&document);
    const bool losesWork = hasOwnWork(document) && !isTiedToPlacers(document);
    Documents unsaved;
    for (const auto& other : documents_) {
        if (needed.contains(other.get()) ? other.get() != &document || !losesWork : !other->isModified()) continue;
        // A file that was never written, for a matrix that has moved back.
        if (!other->open() && !other->version() && levelsOf(*other).empty()) continue;
        unsaved.insert(other.get() == &document ? unsaved.begin() : unsaved.end(), other.get());
    }
    return unsaved;
}

void Library::close(Document& document) {
    const std::set<const Document*> needed = neededWithout(&document);
    const bool hadOwnWork = hasOwnWork(document) && !isTiedToPlacers(document);
    document.open_ = nullptr;
    const bool stays =
        needed.contains(&document) && (document.version() || !levelsOf(document).empty() || isTiedToPlacers(document));
    if (hadOwnWork) dropWorkInPrefabs(document);
    if (stays && hadOwnWork) dropOwnWork(document);
    remove([&](const Document& other) { return &other == &document ? !stays : !needed.contains(&other); });
    showShared();
    host.changed();
}

void Library::markSaved(const Documents& documents, const std::filesystem::path& firstPath,
                        std::span<const StoredScene> written) {
    ++generation_;
    Document& first = *documents.front();
    if (const std::filesystem::path path = realPath(firstPath); path != first.path()) {
        // Its levels stay with the old file, and what was done to both can no longer be undone.
        if (!levelsOf(first).empty()) history_.eraseIf([&first](const Step& step) { return step.owner == &first; });
        remove([&](const Document& other) { return other.path() == path && !other.open(); });
        first.path_ = path;
        first.originalBytes_.reset();
    }
    for (std::size_t index = 0; index < documents.size(); ++index) {
        documents[index]->markSaved(written[index]);
        documents[index]->fault_.clear();
        history_.markSaved(*documents[index]);
    }
    showShared();
    host.changed();
}

void Library::replace(Document& document, StoredScene stored) {
    history_.forget(document);
    document.replaceWith(std::move(stored));
    catchUp(document);
}

/// As opposed to what edits of its matrix have done to it, which can be done again.
bool Library::hasOwnWork(const Document& document) {
    if (!document.isModified()) return false;
    const auto steps = history_.stepsSince(document.savedRevision_, document);
    if (!steps) return document.open() || !document.isTied() || !document.savedBytes_;
    return std::ranges::any_of(*steps, [&document](const Step* step) {
        const Change& change = step->partOf(document)->change;
        const bool isOnlyMatrix = step->altersMatrix && !change.settings && change.bodies.empty() &&
                                  change.joints.empty() && change.instances.empty();
        return !step->rewrite && !isOnlyMatrix && !step->partOf(document)->onlyFollows;
    });
}

void Library::dropOwnWork(Document& document) {
    StoredScene stored = document.savedBytes_ ? parseStoredScene(*document.savedBytes_, document.path())
                                              : readStoredScene(document.path());
    if (levelsOf(document).empty()) return replace(document, std::move(stored));

    // Its matrix is the project's work, and stays.
    history_.forget(document, true);
    Scene scene = std::move(stored.scene).value_or(Scene());
    scene.apply(rebasePaths(scene, folderOf(document.path()), document.baseFolder()));
    const bool isAsSaved = scene.collision == document.scene().collision;
    scene.collision = document.scene().collision;
    document.scene_ = std::move(scene);
    document.asPrefab_.reset();
    document.originalBytes_.reset();
    catchUp(document);
    if (isAsSaved) document.savedRevision_ = document.revision_;
}

std::set<const Document*> Library::neededWithout(const Document* closing) const {
    DocumentNeeds needs;
    std::vector<const Document*> open;
    std::set<const Document*> unsavable;  // the owners of projects with edits of read-only files
    for (const auto& document : documents_) {
        if (document->isModified() && host.isReadOnly(document->path())) unsavable.insert(&ownerOf(*document));
        needs.tie(document.get(), &ownerOf(*document));
        for (const Document* prefab : placedBy(*this, *document)) needs.add(document.get(), prefab);
        if (document->open() && document.get() != closing) open.push_back(document.get());
    }
    history_.forEach([&](const Step& step) {
        // Such edits must not stay for the history of a scene that has left their project.
        const bool binds = !unsavable.contains(step.owner) || !host.isReadOnly(step.owner->path());
        if (binds) needs.tie(step.origin, step.owner);
        for (const Part& part : step.parts) {
            if (binds && step.spansPrefabs) needs.tie(step.origin, part.document);
            // A redo may link it to a matrix that is only in memory.
            const auto& link = part.change.collision ? part.change.collision->after.link : std::nullopt;
            if (const auto owner = link ? find(part.document->baseFolder() / link->file) : nullptr)
                needs.tie(part.document, owner.get());
        }
    });
    return needs.of(std::move(open));
}

void Library::remove(const std::function<bool(const Document&)>& unwanted) {
    const auto gone = std::stable_partition(documents_.begin(), documents_.end(),
                                            [&](const auto& document) { return !unwanted(*document); });
    for (const auto& document : std::span(gone, documents_.end())) {
        history_.eraseIf([&](const Step& step) { return step.owner == document.get(); });
        history_.forget(*document);
        history_.disown(*document);
        outsiders_.erase(document->path());
    }
    documents_.erase(gone, documents_.end());
}

}  // namespace b2scene::project
