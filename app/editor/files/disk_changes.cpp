#include "app/editor/files/disk_changes.h"

#include "app/editor/support/long_work.h"
#include "app/editor/support/qt_text.h"
#include "app/editor/support/when_idle.h"
#include "model/base/files.h"
#include "model/edit/replacement.h"
#include "model/yaml/scene_file.h"

namespace b2scene::editor {
namespace {

bool hasDigest(const std::filesystem::path& file, std::size_t digest) {
    try {
        return digestOf(readFile(file)) == digest;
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

DiskChanges::Look::Look(const Document& document, Reload when)
    : path(document.path()), baseFolder(document.baseFolder()), known(document.version.value()), reload(when) {}

void DiskChanges::Look::take(const Progress& progress) {
    if (abandoned || (reload == Reload::IfUnmodified && hasDigest(path, known.digest))) return;
    if (std::error_code error; !exists(path, error) && !error) {
        finding = Finding::Missing;
        return;
    }
    stored = readStoredScene(path, progress);
    finding = stored.scene ? Finding::Changed : Finding::Unreadable;
    if (stored.scene) stored.scene->apply(rebasePaths(*stored.scene, folderOf(path), baseFolder));
}

DiskChanges::DiskChanges(Workbench& bench, Banner& banner) : QObject(&bench), bench_(bench), banner_(banner) {
    reader_.setMaxThreadCount(1);
    const Workspace& workspace = bench.workspace();
    connect(&workspace, &Workspace::documentAdded, this, &DiskChanges::followDocuments);
    connect(&workspace, &Workspace::fileChanged, this, &DiskChanges::followDocuments);
    connect(&workspace, &Workspace::documentClosed, this, [this](Document* document) {
        if (const auto closed = followed_.extract(document); closed && closed.mapped().look)
            closed.mapped().look->abandoned = true;
        followDocuments();
    });
    connect(&workspace, &Workspace::currentChanged, this, &DiskChanges::showFinding);
    connect(&watcher_, &FileWatcher::changed, this, [this](const std::filesystem::path& file) {
        for (const auto& [document, followed] : followed_) {
            if (followed.path == file) lookAt(*document);
        }
    });
    bench.enableWhen(
        bench.addCommand(bench.menu(MenuName::File),
                         {"reload", tr("Re&load"), tr("Read the file again. Undo brings your changes back.")},
                         [this] { reloadCurrent(); }),
        [&bench] { return bench.document().version.has_value(); });
}

DiskChanges::~DiskChanges() {
    for (const auto& [document, followed] : followed_) {
        if (followed.look) followed.look->abandoned = true;
    }
}

void DiskChanges::followDocuments() {
    std::set<std::filesystem::path> files;
    std::vector<Document*> renewed;
    for (const auto& document : bench_.workspace().documents()) {
        if (!document->version) continue;
        files.insert(document->path());
        const Followed& followed = followed_[document.get()];
        if (followed.path != document->path() || followed.known != document->version) renewed.push_back(document.get());
    }
    watcher_.watch(files);
    // The file may have changed before the watch began.
    for (Document* document : renewed) {
        followed_[document].finding = Finding::Unchanged;
        lookAt(*document);
    }
    if (!renewed.empty()) showFinding();
}

void DiskChanges::lookAt(Document& document) {
    Followed& followed = followed_[&document];
    if (followed.look) followed.look->abandoned = true;
    followed.path = document.path();
    followed.known = document.version.value();
    followed.look = std::make_shared<Look>(document, Reload::IfUnmodified);
    reader_.start([this, look = followed.look] {
        try {
            look->take(Progress([&look](double /*share*/) {
                if (look->abandoned) throw Cancelled();
            }));
        } catch (const Cancelled&) {
            return;
        }
        look->finished = true;
        QMetaObject::invokeMethod(this, &DiskChanges::actOnLooks, Qt::QueuedConnection);
    });
}

void DiskChanges::reloadCurrent() {
    Document& document = bench_.document();
    Look look(document, Reload::Always);
    if (runLongWork(&bench_.window(), tr("Reloading “%1”…").arg(document.title()),
                    [&look](const Progress& progress) { look.take(progress); }))
        actOn(document, look);
}

void DiskChanges::actOnLooks() {
    for (auto& [document, followed] : followed_) {
        if (!followed.look || !followed.look->finished) continue;
        if (followed.look->finding != Finding::Unchanged && isUserBusy()) {
            whenIdle(this, [this] { actOnLooks(); });
        } else {
            actOn(*document, *std::exchange(followed.look, nullptr));
        }
    }
}

void DiskChanges::actOn(Document& document, Look& look) {
    if (look.known != document.version) return lookAt(document);
    const bool reloads = look.finding == Finding::Changed && (look.reload == Reload::Always || !document.isModified());
    Followed& followed = followed_[&document];
    followed.finding = reloads ? Finding::Unchanged : look.finding;
    followed.found = look.stored.version;
    followed.error = look.stored.errors.empty() ? QString() : briefly(look.stored.errors.front());
    if (reloads) reload(document, std::move(*look.stored.scene), *look.stored.version);
    const bool missing = look.finding == Finding::Missing;
    if (std::exchange(followed.missing, missing) != missing) Q_EMIT document.fileChanged();
    if (&document == &bench_.document()) showFinding();
}

void DiskChanges::reload(Document& document, Scene scene, FileVersion version) {
    if (&document == &bench_.document() && !bench_.viewport().isTakenOver()) bench_.viewport().tool().interrupt();
    document.cancelPreview();
    // A shared matrix is followed on its own, and a difference in it would count as an edit.
    const Collision& matrix = document.scene().collision;
    if (matrix.link && scene.collision.link && matrix.link->file == scene.collision.link->file)
        scene.collision = matrix;
    document.apply(tr("Reload"), edit::replaceWith(document.scene(), scene));
    document.markSaved(document.path(), version);
    Q_EMIT bench_.workspace().notice(tr("Reloaded “%1”.").arg(document.title()));
}

void DiskChanges::keepOwnVersion() {
    Document& document = bench_.document();
    document.version = followed_[&document].found;
    document.markModified();
    Q_EMIT document.fileChanged();
}

void DiskChanges::dismiss() {
    followed_[&bench_.document()].finding = Finding::Unchanged;
    showFinding();
}

void DiskChanges::showFinding() {
    const auto followed = followed_.find(&bench_.document());
    const QString title = bench_.document().title();
    const Banner::Choice close{"dismiss", tr("Dismiss"), tr("Hide this message"), [this] { dismiss(); }};
    switch (followed == followed_.end() ? Finding::Unchanged : followed->second.finding) {
        case Finding::Unchanged: return banner_.hide();
        case Finding::Changed:
            return banner_.present(
                tr("Another program has changed “%1”, and you have unsaved changes. A reload can be undone.")
                    .arg(title),
                {{"reloadFromDisk", tr("Reload"), tr("Take the scene as the file now has it"),
                  [this] { reloadCurrent(); }},
                 {"keepMine", tr("Keep Mine"), tr("Go on with this scene; saving then replaces the file"),
                  [this] { keepOwnVersion(); }}});
        case Finding::Unreadable:
            return banner_.present(tr("“%1” has changed on disk and no longer opens, so the scene stays as it was.\n%2")
                                       .arg(title, followed->second.error),
                                   {close});
        case Finding::Missing:
            return banner_.present(tr("“%1” is no longer on disk. Saving writes it again.").arg(title), {close});
    }
}

}  // namespace b2scene::editor
