#include "app/editor/files/saving.h"

#include "app/editor/files/scene_snapshot.h"
#include "app/editor/files/stored_scene.h"
#include "app/editor/support/dialogs.h"
#include "app/editor/support/examples.h"
#include "app/editor/support/long_work.h"
#include "app/editor/support/qt_text.h"
#include "model/base/files.h"
#include "model/edit/collision/lost_names.h"
#include "model/edit/collision/sharing.h"

namespace b2scene::editor {
namespace {

/// The file is not what the editor last read or wrote.
struct ChangedByAnother : std::exception {};

/// A level must not reach the disk with a name that so far only the tab of its shared matrix has.
bool saveMatrixFirst(Workbench& bench, const Document& level) {
    Document* holder = bench.workspace().find(edit::sharedMatrixFile(level.scene(), level.baseFolder()));
    if (!holder || holder->scene().collision.link || !holder->isModified()) return true;
    const std::optional<Scene> stored = readStoredScene(holder->path()).scene;
    const auto name = edit::nameLostTo(level.scene(), stored ? stored->collision : Collision());
    if (!name) return true;
    return ask(&bench.window(), Workbench::tr("Save “%1” as well?").arg(holder->title()),
               Workbench::tr("“%1” uses “%2”, which is not yet in the file of its shared matrix.")
                   .arg(level.title(), toQt(*name)),
               QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save &&
           saveTo(bench, *holder, holder->path());
}

/// False if it was cancelled. Throws FileError, and ChangedByAnother if there is a file that is not the `expected` one.
bool writeDocumentTo(Workbench& bench, Document& document, const std::filesystem::path& path,
                     std::optional<FileVersion> expected) {
    document.cancelPreview();
    const SceneSnapshot snapshot(document.scene());
    const std::filesystem::path baseFolder = document.baseFolder();
    FileVersion written;
    const bool finished = runLongWork(&bench.window(), Workbench::tr("Saving “%1”…").arg(pathToQt(path.filename())),
                                      [&](const Progress& progress) {
                                          const std::string text = textToStore(snapshot.restore(), baseFolder, path);
                                          written.digest = digestOf(text);
                                          progress.report(2, 3);
                                          if (std::error_code missing; expected && exists(path, missing)) {
                                              const std::size_t found = digestOf(readFile(path));
                                              if (found != expected->digest && found != written.digest)
                                                  throw ChangedByAnother();
                                          }
                                          writeFile(path, text);
                                      });
    if (!finished) return false;
    document.markSaved(path, written);
    Q_EMIT document.saved();
    return true;
}

bool writeOrAsk(Workbench& bench, Document& document, const std::filesystem::path& path) {
    const bool isOwnFile = path == document.path() || bench.workspace().find(path) == &document;
    try {
        return writeDocumentTo(bench, document, path, isOwnFile ? document.version : std::nullopt);
    } catch (const ChangedByAnother&) {
        return askToReplace(
                   &bench.window(),
                   Workbench::tr("Another program has changed “%1”. Replace it?").arg(document.title()),
                   Workbench::tr("That program's change is then lost. To keep both, cancel and use Save As.")) &&
               writeDocumentTo(bench, document, path, std::nullopt);
    }
}

}  // namespace

bool saveTo(Workbench& bench, Document& document, const std::filesystem::path& path) {
    const bool hasOwnAnchors = document.version && document.version->usesAnchors && !isExample(document.path());
    if (hasOwnAnchors && !mayExpandAnchors(&bench.window(), document.title())) return false;
    if (!saveMatrixFirst(bench, document)) return false;
    try {
        return writeOrAsk(bench, document, path);
    } catch (const FileError& error) {
        showError(&bench.window(), Workbench::tr("The scene is not saved."), toQt(error.what()));
        return false;
    }
}

bool mayExpandAnchors(QWidget* parent, const QString& fileName) {
    return ask(parent, Workbench::tr("“%1” uses YAML anchors. Save without them?").arg(fileName),
               Workbench::tr("Every alias and merge is written out in full. The values stay the same."),
               QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
}

}  // namespace b2scene::editor
