#include "app/editor/collision/shared_matrices.h"

#include <QFileDialog>
#include <QScopedValueRollback>
#include <QTimer>

#include "app/editor/files/opening.h"
#include "app/editor/files/saving.h"
#include "app/editor/files/stored_scene.h"
#include "app/editor/support/dialogs.h"
#include "app/editor/support/examples.h"
#include "app/editor/support/long_work.h"
#include "app/editor/support/qt_text.h"
#include "app/editor/support/when_idle.h"
#include "model/base/files.h"
#include "model/edit/collision/lost_names.h"
#include "model/edit/collision/replay.h"
#include "model/edit/collision/sharing.h"

namespace b2scene::editor {
namespace {

std::filesystem::path sharedFileOf(const Document& document) {
    return edit::sharedMatrixFile(document.scene(), document.baseFolder());
}

QString matrixStartFolder(const Document& document) {
    return document.path().empty() || isExample(document.path()) ? QDir::currentPath()
                                                                 : pathToQt(document.path().parent_path());
}

bool fileUsesAnchors(const std::filesystem::path& file) {
    const std::optional<FileVersion> version = readStoredScene(file).version;
    return version && version->usesAnchors;
}

/// A name that the step takes away although the level, as it was last saved, uses it.
std::optional<std::string> nameNeededOnDisk(const Document& level, const Replacement<Collision>& step) {
    if (level.path().empty() || !edit::losesNames(step.before, step.after)) return std::nullopt;
    const std::optional<Scene> saved = readStoredScene(level.path()).scene;
    if (!saved || edit::sharedMatrixFile(*saved, folderOf(level.path())) != sharedFileOf(level)) return std::nullopt;
    Collision next = edit::replay(step, saved->collision);
    edit::keepFormerNames(saved->collision, next);
    return edit::nameLostTo(*saved, next);
}

}  // namespace

SharedMatrices::SharedMatrices(Workbench& bench) : QObject(&bench), bench_(bench) {
    const Workspace& workspace = bench.workspace();
    for (const auto& document : workspace.documents()) watch(*document);
    connect(&workspace, &Workspace::documentAdded, this, [this](Document* document) {
        watch(*document);
        synchronizeLater();
    });
    connect(&workspace, &Workspace::documentClosed, this, [this](const Document* document) {
        withheld_.erase(document);
        synchronizeLater();
    });
    connect(&workspace, &Workspace::currentChanged, this, &SharedMatrices::synchronizeLater);
    connect(&files_, &FileWatcher::changed, this, [this] { whenIdle(this, [this] { synchronize(nullptr); }); });
}

void SharedMatrices::watch(Document& document) {
    connect(&document, &Document::sceneChanged, this,
            [this, &document](const Change& change) { passOn(document, change); });
    connect(&document, &Document::saved, this, &SharedMatrices::saveWithheld);
}

void SharedMatrices::passOn(Document& source, const Change& change) {
    if (following_ || !change.collision) return;
    const auto& [before, after] = *change.collision;
    if (before.link != after.link) {
        withheld_.erase(&source);
    } else if (before == after) {
        // Only the undoing of a withheld step changes nothing.
        if (auto& steps = withheld_[&source]; !steps.empty()) steps.pop_back();
    } else if (after.link) {
        save(source, change);
    }
    // The source is in the middle of telling its listeners, and must not change under them.
    synchronize(&source);
    synchronizeLater();
}

void SharedMatrices::save(Document& source, const Change& change) {
    const std::filesystem::path file = sharedFileOf(source);
    if (isExample(file)) return copyFromExamples(source);
    Replacement<Collision> step = *change.collision;
    step.before.link.reset();
    step.after.link.reset();

    const bool differsFromItsFile = source.isModified() || !change.bodies.empty();
    if (!expandingAnchors_ && fileUsesAnchors(file)) {
        takeBack(source, [this, file](const auto& redo) {
            const QScopedValueRollback allowed(expandingAnchors_,
                                               mayExpandAnchors(&bench_.window(), pathToQt(file.filename())));
            if (expandingAnchors_) redo();
        });
    } else if (const auto needed = findNeededName(source, step, differsFromItsFile)) {
        withheld_[&source].push_back(step);
        Q_EMIT bench_.workspace().notice(tr("“%1” leaves the shared matrix when you save %2, whose file still uses it.")
                                             .arg(toQt(needed->name), needed->level->title()));
    } else {
        try {
            write(source, step);
        } catch (const std::runtime_error& error) {
            takeBack(source, [this, why = toQt(error.what())](const auto& /*redo*/) {
                showError(&bench_.window(), tr("The shared matrix cannot be saved, so the change is taken back."), why);
            });
        }
    }
}

std::optional<SharedMatrices::NeededName> SharedMatrices::findNeededName(const Document& source,
                                                                         const Replacement<Collision>& step,
                                                                         bool sourceDiffersFromItsFile) const {
    for (const auto& level : bench_.workspace().documents()) {
        // A level that is as its file is has been looked at in memory.
        const bool differs = level.get() == &source ? sourceDiffersFromItsFile : level->isModified();
        if (!differs || sharedFileOf(*level) != sharedFileOf(source)) continue;
        if (const auto name = nameNeededOnDisk(*level, step)) return NeededName{*name, level.get()};
    }
    return std::nullopt;
}

void SharedMatrices::saveWithheld() {
    try {
        for (const auto& [source, steps] : std::exchange(withheld_, {})) {
            for (const Replacement<Collision>& step : steps) {
                if (findNeededName(*source, step, true)) {
                    withheld_[source].push_back(step);
                } else {
                    write(*source, step);
                }
            }
        }
    } catch (const std::runtime_error& error) {
        QTimer::singleShot(0, this, [this, why = toQt(error.what())] {
            showError(&bench_.window(), tr("The shared matrix cannot be saved, so it keeps what you removed."), why);
        });
    }
    synchronizeLater();
}

Collision SharedMatrices::replayed(const Document& source, const Replacement<Collision>& step,
                                   const Collision& onto) const {
    const std::filesystem::path file = sharedFileOf(source);
    Collision result = edit::replay(step, onto);
    edit::keepFormerNames(onto, result);
    for (const auto& level : bench_.workspace().documents()) {
        if (level.get() == &source || (sharedFileOf(*level) != file && level.get() != holderOf(file))) continue;
        for (const std::string& name : edit::keepEntriesInUse(level->scene(), result))
            Q_EMIT bench_.workspace().notice(
                tr("“%1” stays in the matrix, because %2 uses it.").arg(toQt(name), level->title()));
    }
    return result;
}

void SharedMatrices::write(const Document& source, const Replacement<Collision>& step) {
    const std::filesystem::path file = sharedFileOf(source);
    Document* holder = holderOf(file);
    const bool holderKnowsFile = holder && holder->version && holder->version->digest == digestOf(readFile(file));
    edit::writeSharedMatrix(file, replayed(source, step, edit::readSharedMatrix(file)));
    if (holder) follow(*holder, replayed(source, step, holder->scene().collision));
    // Its tab has had the edit too, and must not take the write for another program's.
    if (holderKnowsFile) holder->version = readStoredScene(file).version.value_or(*holder->version);
}

void SharedMatrices::takeBack(Document& source, std::function<void(const std::function<void()>&)> then) {
    // The history has not moved yet, so this is where it stood before the step.
    QTimer::singleShot(0, &source, [this, &source, before = source.history().index(), then = std::move(then)] {
        const int after = source.history().index();
        {
            const QScopedValueRollback quiet(following_, true);
            source.history().setIndex(before);
        }
        then([&source, after] { source.history().setIndex(after); });
    });
}

void SharedMatrices::copyFromExamples(Document& source) {
    const Collision local = edit::makeMatrixLocal(source.scene()).collision.value().after;
    QTimer::singleShot(0, &source, [this, &source, local] {
        source.apply(tr("Make a Local Copy"),
                     Change{.collision = Replacement<Collision>{source.scene().collision, local}});
        Q_EMIT bench_.workspace().notice(tr("The examples stay as they are, so this scene now has its own matrix."));
    });
}

void SharedMatrices::synchronize(const Document* except) {
    std::set<std::filesystem::path> files;
    for (const auto& level : bench_.workspace().documents()) {
        if (level->scene().collision.link) files.insert(sharedFileOf(*level));
    }
    files_.watch(files);
    for (const auto& level : bench_.workspace().documents()) {
        if (level->scene().collision.link && level.get() != except) follow(*level, matrixFor(*level));
    }
}

void SharedMatrices::synchronizeLater() {
    static constexpr std::chrono::milliseconds kDuringLongWork(100);
    QTimer::singleShot(0, this, [this] {
        if (isLongWorkRunning()) return QTimer::singleShot(kDuringLongWork, this, &SharedMatrices::synchronizeLater);
        synchronize(nullptr);
    });
}

Collision SharedMatrices::matrixFor(const Document& level) const {
    const std::filesystem::path file = sharedFileOf(level);
    MatrixLink link{level.scene().collision.link->file};
    Collision matrix = level.scene().collision;  // which stays while the file does not open
    try {
        const Document* holder = holderOf(file);
        matrix = holder ? holder->scene().collision : edit::readSharedMatrix(file);
    } catch (const std::runtime_error& error) {
        link.failure = error.what();
    }
    matrix.link = link;
    return matrix;
}

void SharedMatrices::follow(Document& document, const Collision& matrix) {
    if (document.scene().collision == matrix) return;
    const QScopedValueRollback quiet(following_, true);
    document.follow({.collision = Replacement<Collision>{document.scene().collision, matrix}});
}

Document* SharedMatrices::holderOf(const std::filesystem::path& file) const {
    Document* open = bench_.workspace().find(file);
    return open && !open->scene().collision.link ? open : nullptr;
}

void SharedMatrices::askToMoveOut() {
    QFileDialog dialog(&bench_.window(), tr("Move the Matrix to a File"), matrixStartFolder(bench_.document()),
                       tr("Scenes (*.yaml *.yml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(
        QFileDialog::DontConfirmOverwrite);  // a file that has a matrix is refused, and any other keeps its content
    dialog.setDefaultSuffix("yaml");
    dialog.selectFile("collision.yaml");
    if (dialog.exec() == QDialog::Accepted)
        relink(tr("Move Matrix to a File"), dialog.selectedFiles().first(), edit::moveMatrixOut);
}

void SharedMatrices::askToLink() {
    const QString file = QFileDialog::getOpenFileName(&bench_.window(), tr("Link to a Matrix"),
                                                      matrixStartFolder(bench_.document()), sceneFileFilter());
    if (!file.isEmpty()) relink(tr("Link to a Matrix"), file, edit::linkMatrix);
}

void SharedMatrices::relink(const QString& text, const QString& file,
                            Change (*edit)(const Scene&, const std::filesystem::path&, const std::filesystem::path&)) {
    Document& document = bench_.document();
    try {
        if (bench_.workspace().find(toPath(file)) == &document)
            throw edit::Refusal(tr("That is this scene's own file.").toStdString());
        if (edit == edit::moveMatrixOut && bench_.workspace().find(toPath(file)))
            throw edit::Refusal(tr("That file is open in another tab. Close it first.").toStdString());
        if (edit == edit::moveMatrixOut && fileUsesAnchors(toPath(file)) &&
            !mayExpandAnchors(&bench_.window(), QFileInfo(file).fileName()))
            return;
        document.apply(text, edit(document.scene(), document.baseFolder(), toPath(file)));
    } catch (const std::runtime_error& error) {
        showError(&bench_.window(), tr("The matrix stays where it is."), toQt(error.what()));
    }
}

}  // namespace b2scene::editor
