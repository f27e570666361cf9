#include "app/editor/collision/sharing_dialogs.h"

#include <QFileDialog>
#include <QMainWindow>

#include "app/editor/files/opening.h"
#include "app/editor/files/projects.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "model/project/sharing.h"

namespace b2scene::editor {
namespace {

QString matrixStartFolder(const Document& document) {
    return document.path().empty() || isExample(document.path()) ? QDir::currentPath()
                                                                 : pathToQt(document.path().parent_path());
}

void relink(Workbench& bench, const QString& label, const QString& file, decltype(project::linkMatrix)& edit) {
    project::Document& document = bench.document().file();
    try {
        edit(bench.workspace().library(), document, label.toStdString(), toPath(file));
        if (!document.path().empty() && !isExample(document.path()))
            joinProject(bench.workspace(), document, document.path());
    } catch (const Cancelled&) {
        return;
    } catch (const std::runtime_error& error) {
        showError(&bench.window(), Workbench::tr("The matrix stays where it is."), toQt(error.what()));
    }
}

}  // namespace

void askToMoveMatrixOut(Workbench& bench) {
    QFileDialog dialog(&bench.window(), Workbench::tr("Move the Matrix to a File"), matrixStartFolder(bench.document()),
                       sceneFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // A file that has a matrix is refused, and any other keeps its content.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix("yaml");
    dialog.selectFile("collision.yaml");
    if (dialog.exec() == QDialog::Accepted)
        relink(bench, Workbench::tr("Move Matrix to a File"), dialog.selectedFiles().first(), project::moveMatrixOut);
}

void askToLinkMatrix(Workbench& bench) {
    const QString title = Workbench::tr("Link to a Matrix");
    const QString file =
        QFileDialog::getOpenFileName(&bench.window(), title, matrixStartFolder(bench.document()), sceneFileFilter());
    if (!file.isEmpty()) relink(bench, title, file, project::linkMatrix);
}

}  // namespace b2scene::editor
