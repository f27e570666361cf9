#include "app/editor/exchange/rube_command.h"

#include <QFileDialog>

#include "app/editor/exchange/report_dialog.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "app/editor/workbench/long_work.h"
#include "model/base/files.h"
#include "model/codegen/export.h"
#include "model/exchange/rube/rube_export.h"

namespace b2scene::editor {
namespace {

std::optional<std::filesystem::path> askForRubeFile(const Workbench& bench) {
    const Document& document = bench.document();
    const std::filesystem::path& scene = document.path();
    const std::filesystem::path folder = scene.empty() ? document.baseFolder() : scene.parent_path();
    QFileDialog dialog(&bench.window(), Workbench::tr("Export to R.U.B.E."),
                       isExample(scene) ? QDir::currentPath() : pathToQt(folder),
                       Workbench::tr("R.U.B.E. exports (*.json);;All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);  // an earlier export needs no question
    dialog.setDefaultSuffix("json");
    dialog.selectFile(pathToQt(toPath(document.title()).stem()) + ".json");
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return toPath(dialog.selectedFiles().first());
}

/// Throws ExportError for a scene.
bool mayReplaceWithRube(const Workbench& bench, const std::filesystem::path& file) {
    if (exchange::isRubeExport(file)) return true;
    codegen::refuseToReplaceScene(file);
    return !codegen::isForeign(file) ||
           askToReplace(&bench.window(), Workbench::tr("Replace “%1”?").arg(pathToQt(file.filename())),
                        Workbench::tr("b2scene did not write it, and what it holds now is lost."));
}

void writeRubeFile(const Workbench& bench, const std::filesystem::path& file) {
    const Document& document = bench.document();
    const QString name = pathToQt(file.filename());
    exchange::RubeExport exported;
    const auto work = [&](const Progress& progress) {
        exported = exchange::exportRube(document.scene(), document.compiled(), {document.baseFolder(), folderOf(file)},
                                        progress);
        progress.report(1, 1);  // the last chance to cancel
        if (!fileHolds(file, exported.text)) writeFile(file, exported.text);
    };
    if (!runLongWork(&bench.window(), Workbench::tr("Exporting “%1”…").arg(name), work)) return;
    Q_EMIT bench.workspace().news(Workbench::tr("Exported %1.").arg(name));
    if (!exported.report.empty())
        showReport(bench.window(), Workbench::tr("“%1” is exported, but differs from the scene.").arg(name),
                   exchange::paragraphsOf(exported.report));
}

void exportToRube(const Workbench& bench) {
    const QString failure = Workbench::tr("The scene is not exported.");
    if (const ProblemLedger& errors = bench.document().compiled().errors(); !errors.empty()) {
        showError(
            &bench.window(), failure,
            Workbench::tr("Mend its errors first, such as this one. %1").arg(toQt(errors.first(1).front().message)));
        return;
    }
    try {
        const auto file = askForRubeFile(bench);
        if (file && mayReplaceWithRube(bench, *file)) writeRubeFile(bench, *file);
    } catch (const std::runtime_error& error) {
        showError(&bench.window(), failure, toQt(error.what()));
    }
}

}  // namespace

void installRubeExport(Workbench& bench) {
    bench.addCommand(bench.menu(MenuName::File),
                     {"exportRube", Workbench::tr("Export to R.U.&B.E.…"),
                      Workbench::tr("Write the whole scene as JSON for a game that has a R.U.B.E. loader")},
                     [&bench] { exportToRube(bench); });
}

}  // namespace b2scene::editor
