#include "app/editor/play/save_test_dialog.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QPushButton>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/dialogs.h"
#include "app/editor/widgets/qt_text.h"
#include "model/scene/scene_edit.h"
#include "model/testing/test_draft.h"
#include "model/testing/test_runner.h"

namespace b2scene::editor {
namespace {

class SaveTestDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveTestDialog)

public:
    SaveTestDialog(QWidget* parent, TestDraft draft, const Scene& scene) : QDialog(parent), draft_(std::move(draft)) {
        setObjectName("saveTestDialog");
        setWindowTitle(tr("Save Run as Test"));
        describe(*name_, "testName", tr("Name"), tr("What the test shows, such as: The exit can be reached"));
        name_->setText(tr("Play-through %1").arg(scene.settings.tests.size() + 1));
        name_->selectAll();
        describe(*list_, "proposals", tr("Expectations"),
                 tr("Each of these held in this run. The test fails when a ticked one no longer does."));
        for (const TestDraft::Proposal& proposal : draft_.proposals) {
            auto* row = new QListWidgetItem(toQt(describeExpectation(proposal.expectation)), list_);
            row->setCheckState(proposal.isLikely ? Qt::Checked : Qt::Unchecked);
        }
        QDialogButtonBox* buttons = newActionButtons(*this, tr("Save Test"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        // One that expects nothing could never fail.
        const auto allow = [this, buttons] {
            for (QAbstractButton* button : buttons->buttons())
                button->setEnabled(buttons->buttonRole(button) != QDialogButtonBox::AcceptRole ||
                                   !test().expect.empty());
        };
        connect(list_, &QListWidget::itemChanged, this, allow);
        allow();

        auto* column = new QVBoxLayout(this);
        column->addWidget(name_);
        column->addWidget(
            newPlainLabel(tr("Steps: %L1. Presses of keys: %L2. Tick what must hold whenever they are played again:")
                              .arg(draft_.test.steps)
                              .arg(draft_.test.keys.size())));
        column->addWidget(list_, 1);
        column->addWidget(buttons);
        resize(520, 420);
    }

    LevelTest test() const {
        LevelTest made = draft_.test;
        made.name = name_->text().trimmed().toStdString();
        for (int row = 0; row < list_->count(); ++row) {
            if (list_->item(row)->checkState() == Qt::Checked)
                made.expect.push_back(draft_.proposals[static_cast<std::size_t>(row)].expectation);
        }
        return made;
    }

private:
    TestDraft draft_;
    QLineEdit* name_ = new QLineEdit;
    QListWidget* list_ = new QListWidget;
};

}  // namespace

bool saveRunAsTest(Workbench& bench, Player& player) {
    player.pause();
    TestDraft draft;
    try {
        draft = draftTest(bench.document().scene(), *player.run());
    } catch (const edit::Refusal& refusal) {
        showError(&bench.window(), SaveTestDialog::tr("This run cannot be saved as a test."), toQt(refusal.what()));
        return false;
    }
    SaveTestDialog dialog(&bench.window(), std::move(draft), bench.document().scene());
    if (dialog.exec() != QDialog::Accepted) return false;
    return bench.workspace().edit(SaveTestDialog::tr("Save Run as Test"), [&dialog](const Scene& scene) {
        SceneEdit edit(scene);
        edit.settings().tests.push_back(dialog.test());
        return Edited{edit.finish(), {TestRef{scene.settings.tests.size()}}};
    });
}

}  // namespace b2scene::editor
