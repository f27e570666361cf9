#include "app/editor/exchange/importing.h"

#include "app/editor/exchange/report_dialog.h"
#include "app/editor/support/qt_text.h"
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

void showImportReport(Workbench& bench, const std::filesystem::path& source, const Names& notes) {
    const QString summary =
        Workbench::tr("“%1” is imported. Save makes a new file of it.").arg(pathToQt(source.filename()));
    Q_EMIT bench.workspace().notice(summary);
    if (!notes.empty()) showReport(bench.window(), summary, notes);
}

}  // namespace b2scene::editor
