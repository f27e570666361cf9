#include "app/editor/files/opening.h"

#include <QApplication>
#include <QFileDialog>

#include "app/editor/exchange/importing.h"
#include "app/editor/exchange/map_dialog.h"
#include "app/editor/files/projects.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "model/assets/tiled/map_reader.h"
#include "model/base/files.h"
#include "model/edit/collision/categories.h"
#include "model/exchange/import.h"
#include "model/exchange/tiled/map_update.h"
#include "model/project/stored_scene.h"

namespace b2scene::editor {
namespace {

/// What the worker hands to the window's thread.
struct Loaded {
    Opening opening;
    std::unique_ptr<Document> document;
    std::optional<tiled::Map> map;  // in its place, since the user has yet to choose from it
};

Loaded loadImport(exchange::Imported imported, const std::filesystem::path& path, const Progress& progress) {
    const auto file = std::make_shared<project::Document>(std::move(imported.scene), "", folderOf(path));
    file->markUnsaved(std::nullopt);
    auto document = std::make_unique<Document>(file, progress);
    document->importNotes = exchange::paragraphsOf(imported.report);
    return {{.imported = true}, std::move(document)};
}

/// `known` is the closed document of that file, or null.
Loaded loadAnyFile(const std::filesystem::path& path, const std::shared_ptr<project::Document>& known,
                   const Progress& progress) {
    const auto openKnown = [&] { return Loaded{{}, std::make_unique<Document>(known, progress)}; };
    if (known && known->isModified()) return openKnown();
    try {
        std::string bytes = readFile(path);
        if (known && known->fault().empty() && known->version().value().digest == project::digestOf(bytes))
            return openKnown();
        const auto format = exchange::foreignFormatOf(bytes);
        if (format == exchange::Format::Tiled) return {.map = tiled::readMap(absolute(path), progress)};
        if (format)
            return loadImport(exchange::importAs(*format, std::move(bytes), progress.stage(0, 0.8)), path,
                              progress.stage(0.8, 1));
        project::StoredScene stored = project::readStoredScene(path, progress.stage(0, 0.8));
        if (!stored.scene) return {{.errors = std::move(stored.errors)}};
        // Its history stays, and the new content comes as a reload.
        if (known && known->fault().empty()) return openKnown();
        return {{},
                std::make_unique<Document>(std::make_shared<project::Document>(std::move(stored), path),
                                           progress.stage(0.8, 1))};
    } catch (const FileError& error) {
        return {{.errors = {{.code = ProblemCode::UnreadableFile, .message = error.what(), .file = path.string()}}}};
    } catch (const exchange::ImportError& error) {
        return {{.errors = {error.problemIn(path)}}};
    } catch (const tiled::MapError& error) {
        return {{.errors = {error.problem()}}};
    }
}

Loaded askAndLoadMap(const tiled::Map& map, const std::filesystem::path& path) {
    const Scene empty = edit::newScene();
    const auto choices = askAboutMap(QApplication::activeWindow(), map,
                                     tiled::guessChoices(map, path.filename().string()), empty.collision);
    Loaded loaded;
    try {
        const auto work = [&](const Progress& progress) {
            auto [scene, report] = tiled::importMap(map, *choices, folderOf(path), progress.stage(0, 0.6));
            report.erase(report.begin());  // the user has just chosen the layers
            loaded = loadImport({exchange::Format::Tiled, std::move(scene), std::move(report)}, path,
                                progress.stage(0.6, 1));
        };
        if (choices)
            runLongWork(QApplication::activeWindow(), Workbench::tr("Converting “%1”…").arg(pathToQt(path.filename())),
                        work);
    } catch (const tiled::MapError& error) {
        loaded.opening.errors = {error.problem()};
    } catch (const edit::Refusal& refusal) {
        loaded.opening.errors = {{.code = ProblemCode::OverLimit, .message = refusal.what(), .file = path.string()}};
    }
    return loaded;
}

}  // namespace

Opening openOrImport(Workspace& workspace, const std::filesystem::path& path) {
    if (Document* open = workspace.find(path)) {
        workspace.makeCurrent(*open);
        return {.succeeded = true};
    }
    const auto known = workspace.library().find(path);
    if (known) workspace.library().showMatrix(*known);
    Loaded loaded;
    const bool finished =
        runLongWork(QApplication::activeWindow(), Workbench::tr("Opening “%1”…").arg(pathToQt(path.filename())),
                    [&](const Progress& progress) { loaded = loadAnyFile(path, known, progress); });
    if (!finished) return {};
    if (loaded.map) loaded = askAndLoadMap(*loaded.map, path);
    if (!loaded.document) return loaded.opening;
    if (loaded.opening.imported) loaded.document->suggestName(sceneNameFor(path));
    Document& opened = workspace.add(std::move(loaded.document));
    if (!opened.path().empty()) joinProject(workspace, opened.file(), path);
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
    const QString filter = Workbench::tr(
                               "Scenes, Tiled maps, R.U.B.E. exports and Box2D dumps (*.yaml *.yml *.tmx *.tmj *.json "
                               "*.rube *.inl *.log);;") +
                           sceneFileFilter();
    for (const QString& file :
         QFileDialog::getOpenFileNames(&bench.window(), Workbench::tr("Open"), startFolder, filter))
        openOrExplain(bench, toPath(file));
}

std::optional<std::filesystem::path> askForScene(QWidget* parent, const std::filesystem::path& folder) {
    const QString file =
        QFileDialog::getOpenFileName(parent, Workbench::tr("Choose a Scene"), pathToQt(folder), sceneFileFilter());
    return file.isEmpty() ? std::nullopt : std::optional(toPath(file));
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
