#include "app/editor/files/saving.h"

#include <QMainWindow>

#include "app/editor/files/opening.h"
#include "app/editor/files/projects.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "app/editor/workbench/long_work.h"
#include "model/edit/collision/sharing.h"
#include "model/edit/prefabs/unpacking.h"
#include "model/project/placement.h"
#include "model/project/save.h"
#include "model/project/sharing.h"

namespace b2scene::editor {
namespace {

/// Makes a scene hold without other scene files. A prefab must share the matrix of what places it, so both go at once.
void detach(project::OpenDocument& open) {
    Selection sound;
    for (const InstanceId id : open.scene().instances().ids()) {
        if (open.scene()[id].prefab() && open.scene()[id].placing->faults.empty()) sound.insert(id);
    }
    if (!sound.empty())
        open.apply(Workbench::tr("Unpack").toStdString(),
                   {edit::unpack(open.scope(), open.prefabs(), sound, edit::Unpacking::Completely).change});
    project::Document& file = open.file();
    if (!file.matrixFile().empty() && !isMatrixMissing(file.scene().collision))
        open.library().apply(file, Workbench::tr("Make a Local Copy").toStdString(),
                             edit::makeMatrixLocal(file.scene()));
}

/// The examples are replaced along with the program, so a new file must not use them, nor any file an edit of one.
/// False if the user declines.
bool leaveExamples(Workbench& bench, project::Document& document, const std::filesystem::path& path) {
    project::Library& library = bench.workspace().library();
    project::Documents used = placedBy(library, document);
    used.push_back(&library.ownerOf(document));
    const auto mustGo = [&](const project::Document* other) {
        return isExample(other->path()) && (other->isModified() || path != document.path());
    };
    if (std::ranges::none_of(used, mustGo)) return true;
    if (!document.open()) openOrExplain(bench, document.path());  // only a tab has its instances expanded
    if (!document.open()) return false;
    if (!isExample(document.path()) &&
        ask(&bench.window(),
            Workbench::tr("“%1” uses an example, which no save can change. Save it apart from that?")
                .arg(titleOf(document)),
            Workbench::tr("It gets a matrix of its own, and all its instances are unpacked."),
            QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    detach(*document.open());
    return true;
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
        if (!leaveExamples(bench, document, path)) return false;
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

bool saveCopy(Workbench& bench, Document& original, const std::filesystem::path& path) {
    Workspace& workspace = bench.workspace();
    Scene scene = original.file().scene();
    scene.collision = project::newLevelLike(original.file()).collision;  // so that its prefabs still fit
    Document& copy = workspace.add(std::move(scene), original.baseFolder());
    if (workspace.attempt([&copy] { detach(copy); })) {
        workspace.library().forgetSteps(copy.file());  // they would tie it to the original's project
        if (saveTo(bench, copy.file(), path)) return true;
    }
    workspace.makeCurrent(original);
    workspace.close(copy);
    return false;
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
