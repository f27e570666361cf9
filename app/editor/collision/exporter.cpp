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
#include "model/project/baked_leftovers.h"

namespace b2scene::editor {

Exporter::Exporter(Workbench& bench)
    : QObject(&bench), bench_(bench), bakedWatch_(new BakedWatch(bench.workspace(), this)) {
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
    connect(bakedWatch_, &BakedWatch::changed, this, &Exporter::changed);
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
    Outcome outcome;
    for (const Export& request : exports) {
        try {
            if (!mayExportTo(&bench_.window(), folder / request.file)) continue;
            codegen::writeExport(soundMatrixOf(document), request, folder);
            outcome.written << toQt(request.file);
        } catch (const std::runtime_error& error) {
            outcome.failures << tr("%1: %2").arg(toQt(request.file), toQt(error.what()));
        }
    }
    bakeLevels(outcome);
    compare();
    QStringList sentences;
    if (!outcome.written.isEmpty()) sentences << tr("Exported %1.").arg(outcome.written.join(", "));
    if (!outcome.removed.isEmpty())
        sentences << tr("Removed %1, which no scene is baked to any more.").arg(outcome.removed.join(", "));
    if (!outcome.removed.isEmpty()) {
        Q_EMIT bench_.workspace().notice(sentences.join(' '));
    } else if (!sentences.isEmpty()) {
        Q_EMIT bench_.workspace().news(sentences.join(' '));
    }
    if (!outcome.failures.isEmpty())
        showError(&bench_.window(), tr("Not everything was exported."), outcome.failures.join('\n'));
}

void Exporter::askToBake() {
    const Document& document = bench_.document();
    const auto folder = edit::exportFolder(document.scene(), document.baseFolder());
    const std::string& baked = document.scene().collision.baked;
    const auto start = baked.empty() ? usualExportFolder(document) : folder / baked;
    const QString chosen = QFileDialog::getExistingDirectory(&bench_.window(), tr("Bake Levels To"), pathToQt(start));
    if (chosen.isEmpty()) return;
    bench_.workspace().edit(tr("Bake Levels"), [&](const Scene& scene) {
        return edit::chooseBakedFolder(scene, relativePath(toPath(chosen), folder));
    });
    exportAll();
}

void Exporter::bakeLevels(Outcome& outcome) {
    int count = 0;
    try {
        const project::BakePlan plan = project::planBaking(bench_.workspace().library(), bench_.document().file());
        for (const auto& job : plan.jobs) {
            try {
                count += bakeLevel(*job) ? 1 : 0;
            } catch (const std::runtime_error& error) {
                outcome.failures << tr("%1: %2").arg(pathToQt(job->source.filename()), toQt(error.what()));
            }
        }
        for (const std::filesystem::path& file : project::removeLeftovers(plan))
            outcome.removed << pathToQt(file.lexically_relative(plan.folder));
    } catch (const Cancelled&) {
        outcome.failures << tr("Baking was cancelled, so some levels may be stale.");
    } catch (const std::runtime_error& error) {
        outcome.failures << toQt(error.what());
    }
    if (count > 0) outcome.written << (count == 1 ? tr("1 baked level") : tr("%L1 baked levels").arg(count));
}

bool Exporter::bakeLevel(const project::BakeJob& job) {
    std::string text;
    if (!runLongWork(&bench_.window(), tr("Baking %1…").arg(pathToQt(job.source.filename())),
                     [&](const Progress& progress) { text = project::bake(job, progress); }))
        throw Cancelled();
    if (!mayExportTo(&bench_.window(), job.file)) return false;
    create_directories(job.file.parent_path());
    if (!fileHolds(job.file, text)) writeFile(job.file, text);
    return true;
}

void Exporter::compare() {
    const Document& document = bench_.document();
    bakedWatch_->lookSoon();
    staleFiles_.clear();
    for (const Export& request : document.scene().collision.exports) {
        const auto folder = edit::exportFolder(document.scene(), document.baseFolder());
        if (codegen::freshnessOf(document.compiled().matrix(), request, folder) != codegen::Freshness::Current)
            staleFiles_ << toQt(request.file);
    }
    Q_EMIT changed();
}

}  // namespace b2scene::editor
