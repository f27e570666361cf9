#include "app/editor/collision/shared_matrices.h"

#include <QFileDialog>
#include <QScopedValueRollback>
#include <QTimer>

#include "app/editor/support/dialogs.h"
#include "app/editor/support/examples.h"
#include "app/editor/support/qt_text.h"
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

}  // namespace

SharedMatrices::SharedMatrices(Workbench& bench) : QObject(&bench), bench_(bench) {
    const Workspace& workspace = bench.workspace();
    for (const auto& document : workspace.documents()) watch(*document);
    connect(&workspace, &Workspace::documentAdded, this, [this](Document* document) {
        watch(*document);
        synchronizeLater();
    });
    connect(&workspace, &Workspace::documentClosed, this, &SharedMatrices::synchronizeLater);
    connect(&workspace, &Workspace::currentChanged, this, &SharedMatrices::synchronizeLater);
    connect(&files_, &QFileSystemWatcher::fileChanged, this, &SharedMatrices::synchronizeLater);
}

void SharedMatrices::watch(Document& document) {
    connect(&document, &Document::sceneChanged, this,
            [this, &document](const Change& change) { passOn(document, change); });
}

void SharedMatrices::passOn(Document& source, const Change& change) {
    if (following_ || !change.collision) return;
    const auto& [before, after] = *change.collision;
    if (after.link && after.link == before.link) save(source, *change.collision);
    // The source is in the middle of telling its listeners, and must not change under them.
    synchronize(&source);
    synchronizeLater();
}

void SharedMatrices::save(Document& source, Replacement<Collision> step) {
    step.before.link.reset();
    step.after.link.reset();
    const std::filesystem::path file = sharedFileOf(source);
    const auto replayed = [&](const Collision& onto) {
        Collision result = edit::replay(step, onto);
        edit::keepFormerNames(onto, result);
        for (const auto& level : bench_.workspace().documents()) {
            if (level.get() == &source || (sharedFileOf(*level) != file && level.get() != holderOf(file))) continue;
            for (const std::string& name : edit::keepEntriesInUse(level->scene(), result))
                Q_EMIT bench_.workspace().notice(
                    tr("“%1” stays in the matrix, because %2 uses it.").arg(toQt(name), level->title()));
        }
        return result;
    };
    try {
        edit::writeSharedMatrix(file, replayed(edit::readSharedMatrix(file)));
        if (Document* holder = holderOf(file)) follow(*holder, replayed(holder->scene().collision));
    } catch (const std::runtime_error& error) {
        // The history has not moved yet, so this is where it stood before the step.
        QTimer::singleShot(0, &source, [this, &source, index = source.history().index(), why = toQt(error.what())] {
            {
                const QScopedValueRollback quiet(following_, true);
                source.history().setIndex(index);
            }
            showError(&bench_.window(), tr("The shared matrix cannot be saved, so the change is taken back."), why);
        });
    }
}

void SharedMatrices::synchronize(const Document* except) {
    for (const auto& level : bench_.workspace().documents()) {
        if (!level->scene().collision.link || level.get() == except) continue;
        follow(*level, matrixFor(*level));
        // Saving replaces a file, which ends the watch on it.
        const QString file = pathToQt(sharedFileOf(*level));
        if (!files_.files().contains(file) && QFile::exists(file)) files_.addPath(file);
    }
}

void SharedMatrices::synchronizeLater() {
    QTimer::singleShot(0, this, [this] { synchronize(nullptr); });
}

Collision SharedMatrices::matrixFor(const Document& level) const {
    const std::filesystem::path file = sharedFileOf(level);
    MatrixLink link{level.scene().collision.link->file};
    Collision matrix;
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
    const QString file =
        QFileDialog::getOpenFileName(&bench_.window(), tr("Link to a Matrix"), matrixStartFolder(bench_.document()),
                                     tr("Scenes (*.yaml *.yml);;All files (*)"));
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
        document.apply(text, edit(document.scene(), document.baseFolder(), toPath(file)));
    } catch (const std::runtime_error& error) {
        showError(&bench_.window(), tr("The matrix stays where it is."), toQt(error.what()));
    }
}

}  // namespace b2scene::editor
