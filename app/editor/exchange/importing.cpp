#include "app/editor/exchange/importing.h"

#include "app/editor/exchange/report_dialog.h"
#include "app/editor/widgets/qt_text.h"
#include "model/base/files.h"
#include "model/exchange/import.h"

namespace b2scene::editor {

bool isImportSource(const std::filesystem::path& path) {
    try {
        return exchange::foreignFormatOf(readFile(path)).has_value();
    } catch (const FileError&) {
        return false;
    }
}

QString sceneNameFor(const std::filesystem::path& source) {
    return pathToQt(source.stem()) + (lowercase(source.extension().string()) == ".yaml" ? "_imported.yaml" : ".yaml");
}

void announceImport(Workbench& bench, const std::filesystem::path& source) {
    const QString summary =
        Workbench::tr("“%1” is imported. Save makes a new file of it.").arg(pathToQt(source.filename()));
    Q_EMIT bench.workspace().news(summary);
    if (const Names& notes = bench.document().importNotes; !notes.empty()) showReport(bench.window(), summary, notes);
}

void installImportReport(Workbench& bench) {
    const auto show = [&bench] {
        showReport(bench.window(),
                   Workbench::tr("The import of “%1” changed or left out the following.").arg(bench.document().title()),
                   bench.document().importNotes);
    };
    QAction* action = bench.addCommand(bench.menu(MenuName::File),
                                       {"importReport", Workbench::tr("&Import Report"),
                                        Workbench::tr("Show again what the import of this scene changed or left out")},
                                       show);
    bench.enableWhen(action, [&bench] { return !bench.document().importNotes.empty(); });
}

}  // namespace b2scene::editor
