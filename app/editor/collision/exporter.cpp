#include "app/editor/collision/exporter.h"

#include <QApplication>

#include "app/editor/collision/export_dialog.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "app/editor/workbench/long_work.h"
#include "model/base/files.h"
#include "model/codegen/export.h"
#include "model/edit/collision/sharing.h"
#include "model/project/baked_files.h"

namespace b2scene::editor {

Exporter::Exporter(Workbench& bench) : QObject(&bench), bench_(bench) {
    QMenu& menu = bench.menu(MenuName::File);
    bench.addCommand(menu,
                     {"exportHeader",
                      tr("Export &Header…"),
                      tr("Write the collision matrix as code for your game"),
                      {QKeySequence("Ctrl+Shift+E")}},
                     [this] {
                         const std::size_t count = bench_.document().scene().collision.exports.size();
                         askToExport(count == 0 ? std::nullopt : std::optional(count - 1));
                     });
    bench.addCommand(menu,
                     {"exportAgain",
                      tr("&Export Again"),
                      tr("Write every export that the matrix remembers, and bake its levels"),
                      {QKeySequence("Ctrl+E")}},
                     [this] { exportAll(); });

    bench.addCommand(menu,
                     {"bakeLevels", tr("Ba&ke Levels To…"),
                      tr("Choose the folder in which Ctrl+E keeps the project's levels for its engine's runtime")},
                     [this] { askToBake(); });
    connect(&bench.workspace(), &Workspace::currentChanged, this, &Exporter::compare);
    connect(&bench.workspace(), &Workspace::sceneChanged, this, [this](const Change& change) {
        if (change.collision) compare();
    });
    // Another program may have rewritten the files.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &Exporter::compare);
    compare();
}

void Exporter::askToExport(std::optional<std::size_t> remembered) {
    connect(new ExportDialog(bench_, remembered), &QDialog::accepted, this, &Exporter::compare);
}

void Exporter::exportAll() {
    const Document& document = bench_.document();
    const std::vector<Export> exports = document.scene().collision.exports;  // a shared one may change meanwhile
    if (exports.empty() && document.scene().collision.baked.empty()) return askToExport(std::nullopt);
    const auto folder = edit::exportFolder(document.scene(), document.baseFolder());
    QStringList written;
    QStringList failures;
    for (const Export& request : exports) {
        try {
            if (!mayExportTo(&bench_.window(), folder / request.file)) continue;
            codegen::writeExport(soundMatrixOf(document), request, folder);
            written << toQt(request.file);
        } catch (const std::runtime_error& error) {
            failures << tr("%1: %2").arg(toQt(request.file), toQt(error.what()));
        }
    }
    bakeLevels(written, failures);
    compare();
    if (!written.isEmpty()) Q_EMIT bench_.workspace().notice(tr("Exported %1.").arg(written.join(", ")));
    if (!failures.isEmpty()) showError(&bench_.window(), tr("Not everything was exported."), failures.join('\n'));
}

void Exporter::askToBake() {
    const Document& document = bench_.document();
    const auto folder = edit::exportFolder(document.scene(), document.baseFolder());
    const auto start =
        isExample(document.path()) ? std::filesystem::current_path() : folder / document.scene().collision.baked;
    const QString chosen = QFileDialog::getExistingDirectory(&bench_.window(), tr("Bake Levels To"), pathToQt(start));
    if (chosen.isEmpty()) return;
    bench_.workspace().edit(tr("Bake Levels"), [&](const Scene& scene) {
        return edit::chooseBakedFolder(scene, relativePath(toPath(chosen), folder));
    });
    exportAll();
}

void Exporter::bakeLevels(QStringList& written, QStringList& failures) {
    int count = 0;
    const auto bake = [&](project::BakeJob job) {
        const std::filesystem::path file = job.file;
        const QString name = pathToQt(job.source.filename());
        try {
            std::string text;
            if (!runLongWork(&bench_.window(), tr("Baking %1…").arg(name),
                             [&](const Progress& progress) { text = project::bake(std::move(job), progress); }))
                throw Cancelled();
            if (!mayExportTo(&bench_.window(), file)) return;
            create_directories(file.parent_path());
            if (!fileHolds(file, text)) writeFile(file, text);
            ++count;
        } catch (const std::runtime_error& error) {
            failures << tr("%1: %2").arg(name, toQt(error.what()));
        }
    };
    try {
        project::forEachBakeJob(bench_.workspace().library(), bench_.document().file(), bake);
    } catch (const Cancelled&) {
        failures << tr("Baking was cancelled, so some levels may be stale.");
    }
    if (count > 0) written << (count == 1 ? tr("1 baked level") : tr("%L1 baked levels").arg(count));
}

void Exporter::compare() {
    const Document& document = bench_.document();
    staleFiles_.clear();
    for (const Export& request : document.scene().collision.exports) {
        const auto folder = edit::exportFolder(document.scene(), document.baseFolder());
        if (codegen::freshnessOf(document.compiled().matrix(), request, folder) != codegen::Freshness::Current)
            staleFiles_ << toQt(request.file);
    }
    Q_EMIT changed();
}

}  // namespace b2scene::editor
