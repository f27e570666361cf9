#include "app/editor/collision/exporter.h"

#include <QApplication>

#include "app/editor/collision/export_dialog.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "model/codegen/export.h"
#include "model/edit/collision/sharing.h"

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
                      tr("Write every export that the matrix remembers"),
                      {QKeySequence("Ctrl+E")}},
                     [this] { exportAll(); });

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
    if (exports.empty()) return askToExport(std::nullopt);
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
    compare();
    if (!written.isEmpty()) Q_EMIT bench_.workspace().notice(tr("Exported %1.").arg(written.join(", ")));
    if (!failures.isEmpty()) showError(&bench_.window(), tr("Not everything was exported."), failures.join('\n'));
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
