#include "app/editor/files/disk_changes.h"

#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "app/editor/workbench/when_idle.h"
#include "model/base/files.h"
#include "model/edit/replacement.h"
#include "model/yaml/scene_file.h"

namespace b2scene::editor {
namespace {

bool hasDigest(const std::filesystem::path& file, std::size_t digest) {
    try {
        return project::digestOf(readFile(file)) == digest;
    } catch (const FileError&) {
        return false;
    }
}

/// With the file's name alone, since a banner has little room.
QString briefly(Problem problem) {
    if (problem.code == ProblemCode::UnreadableFile) return toQt(problem.message);
    problem.file = std::filesystem::path(problem.file).filename().string();
    return toQt(formatProblem(problem));
}

}  // namespace

DiskChanges::Look::Look(const project::Document& document, Reload when)
    : path(document.path()), known(document.version()), reload(when) {}

void DiskChanges::Look::take(const Progress& progress) {
    if (abandoned || (reload == Reload::IfUnmodified && known && hasDigest(path, known->digest))) return;
    stored = project::readStoredScene(path, progress);
    std::error_code error;
    const Finding failure = !exists(path, error) && !error ? Finding::Missing : Finding::Unreadable;
    finding = stored.scene ? Finding::Changed : failure;
}

DiskChanges::DiskChanges(Workbench& bench, Banner& banner) : QObject(&bench), bench_(bench), banner_(banner) {
    reader_.setMaxThreadCount(1);
    const Workspace& workspace = bench.workspace();
    connect(&workspace, &Workspace::libraryChanged, this, &DiskChanges::followDocuments);
    connect(&workspace, &Workspace::currentChanged, this, &DiskChanges::showFinding);
    connect(&watcher_, &FileWatcher::changed, this, [this](const std::filesystem::path& path) {
        for (const auto& [file, followed] : followed_) {
            if (followed.path == path) lookAt(file);
        }
    });
    bench.enableWhen(
        bench.addCommand(bench.menu(MenuName::File),
                         {"reload", tr("Re&load"), tr("Read the file again. Undo brings your changes back.")},
                         [this] { reloadNow(bench_.document().shared()); }),
        [&bench] { return bench.document().file().version().has_value(); });
}

DiskChanges::~DiskChanges() {
    for (const auto& [document, followed] : followed_) {
        if (followed.look) followed.look->abandoned = true;
    }
}

void DiskChanges::followDocuments() {
    const project::Library& library = bench_.workspace().library();
    std::set<File> wanted;
    for (const File& file : library.documents()) {
        if (!file->open()) continue;
        wanted.insert({file, library.find(file->matrixFile())});
        for (const auto& prefab : file->open()->prefabs().all()) wanted.insert(library.find(prefab->file->home.path));
    }
    std::erase_if(wanted, [](const File& file) {
        return !file || file->isRenamed() || (!file->version() && file->fault().empty());
    });
    const bool someAreGone = std::erase_if(followed_, [&wanted](const auto& entry) {
                                 if (!wanted.contains(entry.first) && entry.second.look)
                                     entry.second.look->abandoned = true;
                                 return !wanted.contains(entry.first);
                             }) > 0;

    std::set<std::filesystem::path> paths;
    std::vector<File> renewed;
    for (const File& file : wanted) {
        paths.insert(file->path());
        if (const Followed& followed = followed_[file];
            followed.path != file->path() || followed.known != file->version())
            renewed.push_back(file);
    }
    if (renewed.empty() && !someAreGone) return;
    watcher_.watch(paths);
    // The file may have changed before the watch began.
    for (const File& file : renewed) {
        followed_[file].finding = Finding::Unchanged;
        lookAt(file);
    }
    showFinding();
}

void DiskChanges::lookAt(const File& file) {
    Followed& followed = followed_[file];
    if (followed.look) followed.look->abandoned = true;
    followed.path = file->path();
    followed.known = file->version();
    followed.look = std::make_shared<Look>(*file, Reload::IfUnmodified);
    reader_.start([this, look = followed.look] {
        try {
            look->take(untilAbandoned(look->abandoned));
        } catch (const Cancelled&) {
            return;
        }
        look->finished = true;
        QMetaObject::invokeMethod(this, &DiskChanges::actOnLooks, Qt::QueuedConnection);
    });
}

void DiskChanges::reloadNow(const File& file) {
    Look look(*file, Reload::Always);
    if (runLongWork(&bench_.window(), tr("Reloading “%1”…").arg(titleOf(*file)),
                    [&look](const Progress& progress) { look.take(progress); }))
        actOn(file, look);
}

void DiskChanges::actOnLooks() {
    // Acting on one may change which are followed.
    const auto isDue = [](const auto& entry) { return entry.second.look && entry.second.look->finished; };
    for (auto due = std::ranges::find_if(followed_, isDue); due != followed_.end();
         due = std::ranges::find_if(followed_, isDue)) {
        const File file = due->first;
        if ((due->second.look->finding != Finding::Unchanged || !file->fault().empty()) && isUserBusy())
            return whenIdle(this, [this] { actOnLooks(); });
        actOn(file, *std::exchange(due->second.look, nullptr));
    }
}

void DiskChanges::actOn(const File& file, Look& look) {
    if (look.known != file->version()) return lookAt(file);
    const bool reloads = look.finding == Finding::Changed && (look.reload == Reload::Always || !file->isModified());
    const bool missing = look.finding == Finding::Missing;
    const bool fails = missing || look.finding == Finding::Unreadable;
    // A closed matrix or prefab has no banner of its own. Its levels tell, and do not play.
    const bool isFault = fails && !file->open() && !file->isModified();
    Followed& followed = followed_[file];
    followed.finding = reloads || isFault ? Finding::Unchanged : look.finding;
    followed.found = look.stored.version;
    followed.error = fails ? briefly(look.stored.errors.front()) : QString();
    const bool cameOrWent = std::exchange(followed.missing, missing) != missing;

    project::Library& library = bench_.workspace().library();
    if (reloads) {
        reload(file, look);
    } else if (isFault) {
        library.setFault(*file, formatProblem(look.stored.errors.front()));
    } else if (file->hasBeenRead()) {
        library.setFault(*file, {});
    }
    if (cameOrWent && file->open()) Q_EMIT static_cast<Document&>(*file->open()).fileChanged();
    showFinding();
}

void DiskChanges::reload(const File& file, Look& look) {
    Workspace& workspace = bench_.workspace();
    if (file.get() == &workspace.current().file() && !bench_.viewport().isTakenOver())
        bench_.viewport().tool().interrupt();
    workspace.current().cancelPreview();
    const auto source = look.reload == Reload::Always ? project::Step::Source::User : project::Step::Source::Disk;
    if (workspace.attempt(
            [&] { workspace.library().reload(*file, tr("Reload").toStdString(), std::move(look.stored), source); })) {
        Q_EMIT workspace.news(tr("Reloaded “%1”.").arg(titleOf(*file)));
    } else {
        followed_[file].finding = Finding::Changed;
    }
}

void DiskChanges::keepOwnVersion(const File& file) {
    file->markUnsaved(followed_[file].found);
    bench_.workspace().library().host.changed();
}

void DiskChanges::dismiss(const File& file) {
    followed_[file].finding = Finding::Unchanged;
    showFinding();
}

void DiskChanges::showFinding() {
    const auto findingOf = [this](const File& some) {
        return followed_.contains(some) ? followed_.at(some).finding : Finding::Unchanged;
    };
    File file = bench_.document().shared();
    if (findingOf(file) == Finding::Unchanged) file = bench_.workspace().library().find(file->matrixFile());
    if (findingOf(file) == Finding::Unchanged) return banner_.hide();

    const QString title = titleOf(*file);
    const Banner::Choice close{"dismiss", tr("Dismiss"), tr("Hide this message"), [this, file] { dismiss(file); }};
    if (findingOf(file) == Finding::Missing)
        return banner_.present(tr("“%1” is no longer on disk. Saving writes it again.").arg(title), {close});
    if (findingOf(file) == Finding::Unreadable) {
        return banner_.present(tr("“%1” has changed on disk and no longer opens, so the scene stays as it was.\n%2")
                                   .arg(title, followed_.at(file).error),
                               {close});
    }
    banner_.present(
        tr("Another program has changed “%1”, and you have unsaved changes. A reload can be undone.").arg(title),
        {{"reloadFromDisk", tr("Reload"), tr("Take the scene as the file now has it"),
          [this, file] { reloadNow(File(file)); }},
         {"keepMine", tr("Keep Mine"), tr("Go on with this scene; saving then replaces the file"),
          [this, file] { keepOwnVersion(File(file)); }}});
}

}  // namespace b2scene::editor
