#include "model/project/save.h"

#include "model/base/file_set.h"
#include "model/base/refusal.h"
#include "model/edit/collision/sharing.h"
#include "model/project/open_document.h"
#include "model/project/placement.h"
#include "model/project/uses.h"

namespace b2scene::project {

namespace {

namespace fs = std::filesystem;

/// A file may still use what its document has given up since, even the link to the matrix.
bool suffersOnDisk(const Document& level, const Document& owner, const Collision& before) {
    const Collision& after = owner.scene().collision;
    const std::optional<Scene> stored = readStoredScene(level.path()).scene;
    return stored && edit::sharedMatrixFile(*stored, folderOf(level.path())) == owner.path() &&
           (findLostName(*stored, before, after) || needsRewriting(*stored, before, after));
}

}  // namespace

ChangedByAnother::ChangedByAnother(const std::filesystem::path& changed)
    : FileError(concat("Another program has changed '", changed.string(), "'.")), file(changed) {}

bool isBoundToItsFile(Library& library, const Document& document) {
    return document.isModified() &&
           (std::ranges::any_of(library.levelsOf(document), &Document::isTied) || library.isTiedToPlacers(document));
}

Save::Save(Library& library, Document& document, const std::filesystem::path& path) : library_(library) {
    Document& owner = library.ownerOf(document);
    const bool moves = realPath(path) != document.path();
    if (library.host.isReadOnly(realPath(path)))
        throw edit::Refusal(concat(quote(path.filename().string()), " belongs to the program. Choose another place."));
    if (const auto other = library.find(path); moves && other && !library.levelsOf(*other).empty())
        throw edit::Refusal(
            concat(quote(path.filename().string()), " holds the matrix that levels share. Choose another name."));
    if (moves && isBoundToItsFile(library, document))
        throw edit::Refusal("Its unsaved edits have changed other scenes, which name this file. Save it first.");

    // A level that has turned up since then has to follow too.
    if (library.isTiedToPlacers(document)) library.lookForPlacers(document);

    journalFolder_ = folderOf(&owner == &document ? path : owner.path());
    const Documents others = &owner == &document && moves ? Documents() : companionsIn(owner);
    const bool hasNewPrefabs = std::ranges::any_of(placedBy(library, document), &Document::isModified);
    // A level that is as its file is keeps its own spelling.
    if (moves || (others.empty() && !hasNewPrefabs) || document.isModified() || !exists(path)) include(document, path);
    for (Document* other : others) {
        if (!moves || other->path() != realPath(path)) include(*other, other->path());
    }
    includePrefabsAndPlacers(document);
    if (documents_.empty()) include(document, path);  // all the others are read-only
    if (moves && document.version() && std::ranges::find(others, &document) != others.end())
        dangers_.push_back(concat(quote(document.path().filename().string()),
                                  " is left as it was, without the edits of its matrix or its prefabs."));
}

Documents Save::withAnchors() const {
    Documents anchored;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const std::optional<FileVersion>& version = documents_[index]->version();
        if (version && version->usesAnchors && !files_[index].bytes) anchored.push_back(documents_[index]);
    }
    return anchored;
}

void Save::overrule(const ChangedByAnother& change) {
    std::ranges::find(files_, change.file, &File::path)->expected.reset();
}

void Save::write(const Progress& progress) {
    std::vector<FileContent> contents;
    for (File& file : files_) {
        if (!file.bytes)
            file.bytes =
                std::make_shared<const std::string>(textToStore(file.scene.restore(), file.baseFolder, file.path));
        if (std::error_code reportedBelow; file.isNew) create_directories(file.path.parent_path(), reportedBelow);
        contents.push_back({file.path, *file.bytes});
        progress.report(contents.size(), files_.size() + 1);
    }
    writeFiles(contents, journalFolder_, [this] { checkUnchanged(); });
    for (const File& file : files_) {
        // One that another program has changed stays, and so does one that cannot be removed.
        std::error_code error;
        if (file.lastSeen && fs::is_regular_file(file.renamedFrom, error) &&
            !fs::equivalent(file.renamedFrom, file.path, error) &&
            digestOf(readFile(file.renamedFrom)) == file.lastSeen->digest)
            fs::remove(file.renamedFrom, error);
    }
}

void Save::finish() {
    std::vector<StoredScene> written;
    for (const File& file : files_)
        written.push_back({.version = FileVersion{digestOf(*file.bytes)}, .bytes = file.bytes});
    library_.markSaved(documents_, files_.front().path, written);
}

void Save::include(Document& document, const std::filesystem::path& path) {
    if (std::ranges::count(documents_, &document) > 0 || library_.host.isReadOnly(path)) return;
    if (document.open()) document.open()->cancelPreview();
    const bool isOwnFile = realPath(path) == document.path();
    documents_.push_back(&document);
    // A file whose changes have all been undone gets back its own spelling too.
    const auto original = isOwnFile && document.isModified() && folderOf(path) == document.baseFolder()
                              ? document.originalBytes()
                              : nullptr;
    File& file = files_.emplace_back(File{path, document.baseFolder(), SceneSnapshot(document.scene()),
                                          isOwnFile ? document.version() : std::nullopt, original});
    if (!isOwnFile || (document.version() && !document.isRenamed())) return;
    // Whatever is there is another program's.
    file.isNew = true;
    file.expected = FileVersion();
    file.renamedFrom = document.storedPath();
    file.lastSeen = document.version();
}

/// A scene may use what its prefabs have only in memory. A prefab's placers go with it if they have followed it.
void Save::includePrefabsAndPlacers(const Document& asked) {
    for (std::size_t done = 0; done <= documents_.size(); ++done) {
        const Document& document = done == 0 ? asked : *documents_[done - 1];
        Documents others = placedBy(library_, document);
        std::ranges::copy_if(placersOf(library_, document), std::back_inserter(others),
                             [this, &document](const Document* placer) {
                                 return placer->isTied() || (document.isModified() && library_.fileMustFollow(*placer));
                             });
        for (Document* other : others) {
            if (!other->isModified() || other->path().empty() || std::ranges::count(documents_, other) > 0) continue;
            Document& owner = library_.ownerOf(*other);
            // What has followed the edits of a read-only project would not hold beside its files.
            if (&owner != &library_.ownerOf(asked) && library_.host.isReadOnly(owner.path())) continue;
            include(*other, other->path());
            if (&owner == &library_.ownerOf(document) || &owner == other) continue;
            for (Document* companion : companionsIn(owner)) include(*companion, companion->path());
        }
    }
}

Documents Save::companionsIn(Document& owner) {
    const Collision& after = owner.scene().collision;
    const Collision before = owner.isModified() && owner.version() ? owner.savedMatrix() : after;
    const bool wasAlone = library_.isSurveyed(owner) && library_.levelsOf(owner).empty();
    const bool altersEntries = wasAlone ? losesEntries(before, after) : differInEntries(before, after);
    if (altersEntries) {
        Survey survey = library_.surveyFor(owner);
        library_.host.takeSurvey(survey);
        Survey ofOpenLevels{survey.matrixFile, survey.territory};
        for (const Document* level : library_.levelsOf(owner)) {
            if (level->open()) ofOpenLevels.news.insert(survey.news.extract(level->path()));
        }
        library_.adopt(std::move(survey));
        findDangers(owner, before, ofOpenLevels);
    }
    Documents companions;
    if (owner.isModified()) companions.push_back(&owner);
    for (const auto& level : library_.documents()) {
        if (level.get() == &owner || !level->isModified() || level->path().empty()) continue;
        const bool isRewritten = &library_.ownerOf(*level) == &owner && (level->isTied() || !level->open());
        if (isRewritten || (altersEntries && suffersOnDisk(*level, owner, before))) companions.push_back(level.get());
    }
    std::ranges::sort(companions, {},
                      [&owner](const Document* some) { return std::pair(some != &owner, some->path()); });
    return companions;
}

void Save::findDangers(Document& owner, const Collision& before, const Survey& survey) {
    const Collision& after = owner.scene().collision;
    if (!losesEntries(before, after)) return;
    Documents scenes = library_.levelsOf(owner);
    // A matrix's own fixtures follow its edits, unless those were read anew when its tab was discarded.
    if (!owner.open()) scenes.push_back(&owner);
    for (const Document* level : scenes) {
        const std::string name = quote(relativePath(level->path(), folderOf(owner.path())));
        const auto newer = survey.news.find(level->path());
        const bool isNewer = newer != survey.news.end() && newer->second.scene && !level->isModified();
        const Scene& scene = isNewer ? *newer->second.scene : level->scene();
        if (level->path().empty()) continue;
        if (!level->fault().empty()) {
            dangers_.push_back(concat(name, " does not read, so it cannot follow the matrix."));
        } else if (const auto lost = findLostName(scene, before, after)) {
            dangers_.push_back(concat(name, " uses ", quote(*lost), ", which the matrix no longer has."));
        } else if (!level->isModified() && needsRewriting(scene, before, after)) {
            dangers_.push_back(
                concat(name, " has raw bits, or fixtures without a category, that would mean something else."));
        }
    }
}

void Save::checkUnchanged() const {
    for (const File& file : files_) {
        if (std::error_code missing; !file.expected || !exists(file.path, missing)) continue;
        const std::size_t found = digestOf(readFile(file.path));
        if (found != file.expected->digest && found != digestOf(*file.bytes)) throw ChangedByAnother(file.path);
    }
}

}  // namespace b2scene::project
