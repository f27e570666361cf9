#include "app/editor/collision/take_over_dialogs.h"

#include <QFontDatabase>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include "app/editor/collision/edit_dialog.h"
#include "app/editor/collision/matrix_view.h"
#include "app/editor/support/empty_hint.h"
#include "app/editor/support/looks.h"
#include "app/editor/support/qt_text.h"
#include "model/advice/filter_report.h"
#include "model/edit/collision/take_over.h"
#include "model/edit/collision/tidy.h"

namespace b2scene::editor {
namespace {

QListWidget* addReportList(EditDialog& dialog, const QString& name, const QString& title, const QString& tip) {
    auto* list = new QListWidget;
    describe(*list, name, title, tip);
    list->setWordWrap(true);
    list->setIconSize({16, 16});
    list->setSpacing(2);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    dialog.addText(title)->setObjectName("caption");
    dialog.form().addRow(list);
    return list;
}

QListWidget* addFindingsList(EditDialog& dialog) {
    return addReportList(dialog, "findings", EditDialog::tr("Report"),
                         EditDialog::tr("What looks like a mistake in the filters"));
}

void listFindings(QListWidget& list, const Scene& scene) {
    list.clear();
    for (const Finding& finding : reviewFilters(scene))
        list.addItem(new QListWidgetItem(icon("warning"), toQt(finding.message)));
    if (list.count() == 0 && !Matrix(scene.collision).filters().empty())
        list.addItem(new QListWidgetItem(
            icon("check"), EditDialog::tr("No one-sided masks, no mixed bits, and everything touches something.")));
}

}  // namespace

void askToTakeOver(Workbench& bench) {
    auto* dialog =
        new EditDialog(bench, EditDialog::tr("Take Over a Game's Filters"), EditDialog::tr("Add as Presets"));
    dialog->addText(
        EditDialog::tr("Paste or type a name, a category and a mask on each line. The bits stay as they are, so the "
                       "game's code keeps working."));
    auto* text = new QPlainTextEdit;
    describe(*text, "filterTable", EditDialog::tr("The game's numbers"),
             EditDialog::tr("Hex, decimal or binary, or expressions over constants defined above"));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setTabChangesFocus(true);
    text->setPlaceholderText(
        EditDialog::tr("player  0x0001  0x0006\nenemy   2       5\n\nWALL = 1 << 2\nwall    WALL    ~WALL"));
    auto* grid = new MatrixView(MatrixView::Use::Looking);
    grid->setMinimumHeight(270);
    hintWhenEmpty(*grid, [] { return EditDialog::tr("The matrix appears here as you type."); });
    auto* sides = new QHBoxLayout;
    sides->addWidget(text, 2);
    sides->addWidget(grid, 3);
    dialog->form().addRow(sides);
    QListWidget* findings = addFindingsList(*dialog);
    hintWhenEmpty(*findings, [] { return EditDialog::tr("Faults in the numbers are listed here as you type."); });
    findings->setMaximumHeight(130);

    const auto typed = [text] { return edit::readFilterTable(text->toPlainText().toStdString()); };
    const auto showTyped = [=] {
        findings->clear();
        dialog->enableIfPossible([&] {
            Scene game;
            game.collision.presets = typed();
            grid->matrixModel().setCollision(game.collision);
            listFindings(*findings, game);
        });
        if (grid->matrixModel().rowCount() == 0) dialog->buttons().button(QDialogButtonBox::Ok)->setEnabled(false);
    };
    QObject::connect(text, &QPlainTextEdit::textChanged, dialog, showTyped);
    showTyped();
    text->setFocus();
    dialog->resize(860, 540);
    dialog->openForEdit([typed](const Scene& scene) { return edit::takeOver(scene, typed()); });
}

void askToTidy(Workbench& bench) {
    const Document& document = bench.document();
    auto* dialog = new EditDialog(bench, EditDialog::tr("Tidy Filters"), EditDialog::tr("Tidy"));
    dialog->addText(
        EditDialog::tr("Tidying turns presets, raw bits and fixtures' own masks into plain categories. Every pair "
                       "in this scene keeps its verdict."));
    if (document.scene().collision.link)
        dialog->addText(
            EditDialog::tr("The matrix is shared. Other levels follow it by name, but their raw bits and own masks are "
                           "not rewritten, so those may come to mean something else."));
    listFindings(*addFindingsList(*dialog), document.scene());
    QListWidget* notes = addReportList(*dialog, "consequences", EditDialog::tr("What changes for the game"),
                                       EditDialog::tr("The bits that move, so that code which names them must follow"));
    dialog->enableIfPossible([&] {
        if (const Problems errors = document.compiled().errors().all(); !errors.empty())
            throw edit::Refusal(
                EditDialog::tr("Mend the scene's errors first. %1").arg(toQt(errors.front().message)).toStdString());
        for (const std::string& note : edit::consequencesOfTidy(document.scene())) notes->addItem(toQt(note));
        if (notes->count() == 0) notes->addItem(EditDialog::tr("Every category bit stays where it is."));
        if (edit::tidy(document.scene()).empty())
            throw edit::Refusal(EditDialog::tr("The filters are tidy already.").toStdString());
    });
    dialog->resize(620, 460);
    dialog->openForEdit(edit::tidy);
}

}  // namespace b2scene::editor
