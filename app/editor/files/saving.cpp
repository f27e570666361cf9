#include "app/editor/files/saving.h"

#include <QMainWindow>

#include "app/editor/files/projects.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "app/editor/workbench/long_work.h"
#include "model/edit/collision/sharing.h"
#include "model/edit/prefabs/unpacking.h"
#include "model/project/save.h"

namespace b2scene::editor {
namespace {

/// The examples are replaced along with the program, so nothing that is saved may depend on them.
void leaveExamples(project::Library& library, project::Document& document, const std::filesystem::path& path) {
    const project::Document& owner = library.ownerOf(document);
    if (&owner == &document || !isExample(owner.path()) || isMatrixMissing(document.scene().collision)) return;
    if (!owner.isModified() && path == document.path()) return;
    if (project::OpenDocument* open = document.open(); open && !open->scene().instances().empty()) {
        const auto all = open->scene().instances().ids();
        open->apply(Workbench::tr("Unpack").toStdString(),
                    {edit::unpack(open->scope(), open->prefabs(), {all.begin(), all.end()}, edit::Unpacking::Completely)
                         .change});
    }
    library.apply(document, Workbench::tr("Make a Local Copy").toStdString(), edit::makeMatrixLocal(document.scene()));
}

bool mayGoAhead(QWidget* window, const project::Save& save) {
    if (!save.dangers().empty() &&
        !askToSaveAnyway(window, Workbench::tr("Saving would break or change other scenes."),
                         bulleted(save.dangers()) + "\n\n" +
                             Workbench::tr("To keep them as they are, cancel and take back the edit that they share.")))
        return false;
    project::Documents anchored = save.withAnchors();
    std::erase_if(anchored, [](const project::Document* document) { return isExample(document->path()); });
    return anchored.empty() ||
           ask(window, Workbench::tr("There are YAML anchors in %1. Save without them?").arg(listTitles(anchored)),
               Workbench::tr("Every alias and merge is written out in full. The values stay the same."),
               QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
}

/// False if it was cancelled.
bool writeOrAsk(QWidget* window, project::Save& save, const QString& title) {
    while (true) {
        try {
            return runLongWork(window, Workbench::tr("Saving “%1”…").arg(title),
                               [&save](const Progress& progress) { save.write(progress); });
        } catch (const project::ChangedByAnother& change) {
            if (!askToReplace(
                    window,
                    Workbench::tr("Another program has changed “%1”. Replace it?")
                        .arg(pathToQt(change.file.filename())),
                    Workbench::tr("That program's change is then lost. To keep both, cancel and use Save As.")))
                return false;
            save.overrule(change);
        }
    }
}

}  // namespace

bool saveTo(Workbench& bench, project::Document& document, const std::filesystem::path& path) {
    Workspace& workspace = bench.workspace();
    try {
        leaveExamples(workspace.library(), document, path);
        joinProject(workspace, document, path);
        project::Save save(workspace.library(), document, path);
        if (!mayGoAhead(&bench.window(), save) || !writeOrAsk(&bench.window(), save, pathToQt(path.filename())))
            return false;
        save.finish();
        if (save.documents().size() > 1)
            Q_EMIT workspace.news(Workbench::tr("Saved %1.").arg(listTitles(save.documents())));
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const std::runtime_error& error) {
        showError(&bench.window(), Workbench::tr("The scene is not saved."), toQt(error.what()));
        return false;
    }
}

QString listTitles(const QStringList& titles) {
    constexpr qsizetype kMostNamed = 5;
    QStringList quoted;
    for (const QString& title : titles.mid(0, kMostNamed)) quoted << Workbench::tr("“%1”").arg(title);
    if (titles.size() <= kMostNamed) return QLocale().createSeparatedList(quoted);
    return Workbench::tr("%1 and %2 more").arg(quoted.join(", "), QString::number(titles.size() - kMostNamed));
}

QString listTitles(const project::Documents& documents) {
    QStringList titles;
    for (const project::Document* document : documents) titles << titleOf(*document);
    return listTitles(titles);
}

}  // namespace b2scene::editor
