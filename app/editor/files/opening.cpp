#include "app/editor/files/opening.h"

#include <QFileDialog>

#include "app/editor/files/stored_scene.h"
#include "app/editor/support/dialogs.h"
#include "app/editor/support/qt_text.h"

namespace b2scene::editor {

Problems openInWorkspace(Workspace& workspace, const std::filesystem::path& path) {
    if (Document* open = workspace.find(path)) {
        workspace.makeCurrent(*open);
        return {};
    }
    StoredScene stored = readStoredScene(path);
    if (!stored.scene) return stored.errors;
    auto document = std::make_unique<Document>(std::move(*stored.scene), std::filesystem::canonical(path));
    document->version = stored.version;
    workspace.add(std::move(document));
    return {};
}

bool openOrExplain(Workbench& bench, const std::filesystem::path& path) {
    const Problems errors = openInWorkspace(bench.workspace(), path);
    if (!errors.empty())
        showError(&bench.window(), Workbench::tr("“%1” does not open.").arg(pathToQt(path.filename())),
                  listProblems(errors));
    return errors.empty();
}

void askToOpen(Workbench& bench, const QString& startFolder) {
    for (const QString& file :
         QFileDialog::getOpenFileNames(&bench.window(), Workbench::tr("Open"), startFolder, sceneFileFilter()))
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
