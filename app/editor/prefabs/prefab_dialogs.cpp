#include "app/editor/prefabs/prefab_dialogs.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "model/base/files.h"
#include "model/project/prefab_edits.h"

namespace b2scene::editor {
namespace {

/// Asks for a scene file's path from a folder, and stays open while that is refused.
class FileNameDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FileNameDialog)

public:
    FileNameDialog(QWidget& parent, const QString& title, const QString& action, std::filesystem::path folder,
                   const std::filesystem::path& file)
        : QDialog(&parent), folder_(std::move(folder)), buttons_(newActionButtons(*this, action)) {
        setWindowTitle(title);
        setMinimumWidth(380);
        describe(*name_, "prefabFile", tr("File"), plainTip(tr("Its path from %1").arg(pathToQt(folder_))));
        name_->setText(toQt(relativePath(file, folder_)));
        const auto stem = static_cast<int>(pathToQt(file.stem()).size());
        name_->setSelection(static_cast<int>(name_->text().size() - pathToQt(file.filename()).size()), stem);
        refusal_->setObjectName("notice");
        form_->addRow(tr("&File"), name_);
    }

    void addRow(QWidget* row) { form_->addRow(row); }

    /// Says whether `use` took a path.
    bool askAnd(const std::function<void(const std::filesystem::path&)>& use) {
        form_->addRow(refusal_);
        form_->addRow(buttons_);
        connect(buttons_, &QDialogButtonBox::accepted, this, [&] {
            std::filesystem::path file = folder_ / withForwardSlashes(name_->text().trimmed().toStdString());
            if (!project::hasSceneExtension(file)) file += ".yaml";
            try {
                if (isExample(file))
                    throw edit::Refusal(tr("The examples are replaced along with the program.").toStdString());
                use(file.lexically_normal());
                accept();
            } catch (const edit::Refusal& refusal) {
                refusal_->setText(toQt(refusal.what()));
            } catch (const Cancelled&) {
                reject();
            }
        });
        return exec() == Accepted;
    }

private:
    std::filesystem::path folder_;
    QFormLayout* form_ = new QFormLayout(this);
    QLineEdit* name_ = new QLineEdit;
    QLabel* refusal_ = newPlainLabel();
    QDialogButtonBox* buttons_;
};

std::filesystem::path projectFolderOf(Workspace& workspace, const project::Document& document) {
    return folderOf(workspace.library().ownerOf(document).path());
}

}  // namespace

void askToMakePrefab(Workbench& bench, FileCommands& files) {
    if (Document& unsaved = bench.document(); unsaved.path().empty() || isExample(unsaved.path())) {
        const Selection selection = unsaved.selection();
        if (ask(&bench.window(), FileNameDialog::tr("Save this scene first?"),
                FileNameDialog::tr("Its prefabs are files that lie beside it."),
                QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save ||
            !files.save(unsaved))
            return;
        bench.document().select(selection);
    }
    Document& document = bench.document();
    project::PrefabPlan plan(document);
    const QString title = FileNameDialog::tr("Make Prefab");
    if (!plan.losses().empty() && !askToLose(&bench.window(), title, plan.losses())) return;

    FileNameDialog dialog(bench.window(), title, FileNameDialog::tr("Make"),
                          projectFolderOf(bench.workspace(), document.file()), plan.suggestedFile());
    auto* replace = new QCheckBox(
        plan.sceneCount() > 1 ? FileNameDialog::tr("&Replace the %L1 equal copies too, in %L2 scenes")
                                    .arg(plan.copyCount())
                                    .arg(plan.sceneCount())
                              : FileNameDialog::tr("&Replace the equal copies too (%L1)").arg(plan.copyCount()));
    describe(*replace, "replaceCopies", FileNameDialog::tr("Replace the equal copies too"),
             FileNameDialog::tr("In the whole project. Each keeps its place, its layer and its own property values."));
    replace->setEnabled(plan.copyCount() > 0);
    replace->setChecked(plan.copyCount() > 0);
    dialog.addRow(replace);
    if (const std::filesystem::path matrix = plan.newMatrixFile(); !matrix.empty())
        dialog.addRow(newPlainLabel(
            FileNameDialog::tr("The collision matrix moves to “%1”, so that the scene and its prefabs share it.")
                .arg(pathToQt(matrix.filename()))));
    const bool made = dialog.askAnd([&](const std::filesystem::path& file) {
        plan.carryOut(title.toStdString(), file,
                      replace->isChecked() ? project::PrefabPlan::Copies::Replace : project::PrefabPlan::Copies::Leave);
    });
    if (!made) return;
    Q_EMIT bench.workspace().notice(FileNameDialog::tr("The prefab's file is written when you save."));
    bench.showDock("prefabs");
}

void askToRenameFile(Workbench& bench, const std::filesystem::path& file) {
    project::Library& library = bench.workspace().library();
    if (isExample(file)) throw edit::Refusal(FileNameDialog::tr("An example keeps its name.").toStdString());
    const auto prefab = library.find(library.load(file).path());
    if (!prefab->fault().empty()) throw edit::Refusal(prefab->fault());
    const QString title = FileNameDialog::tr("Rename File");
    FileNameDialog dialog(bench.window(), title, FileNameDialog::tr("Rename"),
                          projectFolderOf(bench.workspace(), *prefab), prefab->path());
    dialog.addRow(
        newPlainLabel(FileNameDialog::tr("The scenes that place it follow. The files change when you save.")));
    dialog.askAnd([&](const std::filesystem::path& renamed) {
        project::renamePrefabFile(library, bench.document().file(), *prefab, title.toStdString(), renamed);
    });
}

}  // namespace b2scene::editor
