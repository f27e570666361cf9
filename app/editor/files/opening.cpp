#include "app/editor/files/opening.h"

#include <QApplication>
#include <QFileDialog>

#include "app/editor/exchange/importing.h"
#include "app/editor/files/stored_scene.h"
#include "app/editor/support/dialogs.h"
#include "app/editor/support/long_work.h"
#include "app/editor/support/qt_text.h"
#include "model/base/files.h"
#include "model/exchange/import.h"

namespace b2scene::editor {
namespace {

/// What the worker hands to the window's thread.
struct Loaded {
    Opening opening;
    std::unique_ptr<Document> document;
};

Loaded loadImport(exchange::Format format, std::string bytes, const std::filesystem::path& path,
                  const Progress& progress) {
    exchange::Imported imported = exchange::importAs(format, std::move(bytes), progress.stage(0, 0.8));
    auto document = std::make_unique<Document>(std::move(imported.scene), std::filesystem::path(), folderOf(path),
                                               progress.stage(0.8, 1));
    document->importNotes = exchange::paragraphsOf(imported.report);
    return {{.imported = true}, std::move(document)};
}

Loaded loadScene(std::string bytes, const std::filesystem::path& path, const Progress& progress) {
    StoredScene stored = parseStoredScene(std::move(bytes), path, progress.stage(0, 0.8));
    if (!stored.scene) return {{.errors = std::move(stored.errors)}};
    auto document = std::make_unique<Document>(std::move(*stored.scene), std::filesystem::weakly_canonical(path),
                                               std::filesystem::path(), progress.stage(0.8, 1));
    document->version = stored.version;
    return {{}, std::move(document)};
}

Loaded loadAnyFile(const std::filesystem::path& path, const Progress& progress) {
    try {
        std::string bytes = readFile(path);
        const auto format = exchange::foreignFormatOf(bytes);
        return format ? loadImport(*format, std::move(bytes), path, progress)
                      : loadScene(std::move(bytes), path, progress);
    } catch (const FileError& error) {
        return {{.errors = {{.code = ProblemCode::UnreadableFile, .message = error.what(), .file = path.string()}}}};
    } catch (const exchange::ImportError& error) {
        return {{.errors = {error.problemIn(path)}}};
    }
}

}  // namespace

Opening openOrImport(Workspace& workspace, const std::filesystem::path& path) {
    if (Document* open = workspace.find(path)) {
        workspace.makeCurrent(*open);
        return {.succeeded = true};
    }
    Loaded loaded;
    const bool finished =
        runLongWork(QApplication::activeWindow(), Workbench::tr("Opening “%1”…").arg(pathToQt(path.filename())),
                    [&](const Progress& progress) { loaded = loadAnyFile(path, progress); });
    if (!finished) return {};
    if (!loaded.document) return loaded.opening;
    if (loaded.opening.imported) {
        loaded.document->suggestName(sceneNameFor(path));
        loaded.document->markModified();
    }
    workspace.add(std::move(loaded.document));
    loaded.opening.succeeded = true;
    return loaded.opening;
}

Problems openInWorkspace(Workspace& workspace, const std::filesystem::path& path) {
    return openOrImport(workspace, path).errors;
}

void explainOpening(Workbench& bench, const std::filesystem::path& path, const Opening& opening) {
    if (opening.imported) announceImport(bench, path);
    if (!opening.errors.empty())
        showError(&bench.window(), Workbench::tr("“%1” does not open.").arg(pathToQt(path.filename())),
                  listProblems(opening.errors));
}

bool openOrExplain(Workbench& bench, const std::filesystem::path& path) {
    const Opening opening = openOrImport(bench.workspace(), path);
    explainOpening(bench, path, opening);
    return opening.succeeded;
}

void askToOpen(Workbench& bench, const QString& startFolder) {
    const QString filter =
        Workbench::tr("Scenes, R.U.B.E. exports and Box2D dumps (*.yaml *.yml *.json *.rube *.inl *.log);;") +
        sceneFileFilter();
    for (const QString& file :
         QFileDialog::getOpenFileNames(&bench.window(), Workbench::tr("Open"), startFolder, filter))
        openOrExplain(bench, toPath(file));
}

QString sceneFileFilter() {
    return Workbench::tr("Scenes (*.yaml *.yml);;All files (*)");
}

QString listProblems(const Problems& problems) {
    constexpr std::size_t kMostListed = 6;
    QStringList lines;
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), kMostListed)))
        lines << toQt(formatProblem(problem));
    if (problems.size() > kMostListed) lines << Workbench::tr("…and %1 more.").arg(problems.size() - kMostListed);
    return lines.join('\n');
}

}  // namespace b2scene::editor
