#include <QClipboard>
#include <QGuiApplication>

#include "app/editor/actions/commands.h"
#include "app/editor/actions/pasting.h"
#include "app/editor/actions/selection_commands.h"
#include "app/editor/widgets/qt_text.h"
#include "model/edit/clipboard.h"
#include "model/edit/copies.h"
#include "model/edit/losses.h"
#include "model/edit/removal.h"
#include "model/pointing/picking.h"
#include "model/pointing/search.h"
#include "model/scene/shape_points.h"

namespace b2scene::editor {
namespace {

void addHistoryCommands(Workbench& bench, QMenu& menu) {
    QAction* undo = bench.addAction(
        menu, {"undo", Workbench::tr("&Undo"), Workbench::tr("Take back the last change"), {QKeySequence::Undo}});
    // It stays enabled, because a tool may have a point to take back while the history is empty.
    QObject::connect(undo, &QAction::triggered, &bench, [&bench] {
        if (bench.viewport().isTakenOver() || !bench.viewport().tool().takeBack())
            bench.workspace().turn(project::Direction::Undo);
        bench.viewport().refresh();
    });
    QAction* redo = bench.addCommand(menu,
                                     {"redo",
                                      Workbench::tr("&Redo"),
                                      Workbench::tr("Make the change again"),
                                      {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}},
                                     [&bench] { bench.workspace().turn(project::Direction::Redo); });
    QObject::connect(&menu, &QMenu::aboutToShow, &bench, [=, &bench] {
        const auto labelOf = [&bench](project::Direction direction) {
            const project::Step* step = bench.workspace().library().nextStep(direction, bench.document().file());
            return step ? plainCaption(toQt(step->label)) : QString();
        };
        undo->setText(Workbench::tr("&Undo %1").arg(labelOf(project::Direction::Undo)));
        redo->setText(Workbench::tr("&Redo %1").arg(labelOf(project::Direction::Redo)));
    });
}

QString textOfSelection(Document& document) {
    return toQt(edit::copyText(document.scene(), document.selection(), document.baseFolder()));
}

bool removeSelection(const Workbench& bench, const QString& text, const Selection& givenUp) {
    Document& document = bench.document();
    return bench.workspace().propose(text, edit::remove(document.scene(), document.selection()), givenUp);
}

void cutSelection(const Workbench& bench) {
    Document& document = bench.document();
    const QString copy = textOfSelection(document);
    if (removeSelection(bench, Workbench::tr("Cut"), edit::withWhatACopyHolds(document.scene(), document.selection())))
        QGuiApplication::clipboard()->setText(copy);
}

void pasteClipboard(const Workbench& bench, const edit::PasteOptions& options) {
    const QString text = QGuiApplication::clipboard()->text();
    readAndPaste(bench, Workbench::tr("Paste"), options,
                 [&text](const Progress& progress) { return edit::readSnippet(text.toStdString(), progress); });
}

/// Within a shape whose points are being edited, everything is its points.
void selectEverything(Document& document) {
    Selection all;
    for (const FixtureRef fixture : openFixtures(document.selection())) {
        for (std::size_t index = 0; index < pointsOf(document.scene()[fixture].shape).size(); ++index)
            all.insert(PointRef{fixture, index});
    }
    document.select(all.empty() || all == document.selection() ? Picker(document.scene(), document.index()).everything()
                                                               : all);
}

}  // namespace

void installEditCommands(Workbench& bench) {
    QMenu& menu = bench.menu(MenuName::Edit);
    addHistoryCommands(bench, menu);
    menu.addSeparator();

    addSelectionCommand(bench, menu,
                        {"cut",
                         Workbench::tr("Cu&t"),
                         Workbench::tr("Copy the selection as YAML and delete it"),
                         {QKeySequence("Ctrl+X")}},
                        anythingSelected, [&bench] { cutSelection(bench); });
    addSelectionCommand(
        bench, menu,
        {"copy", Workbench::tr("&Copy"), Workbench::tr("Copy the selection as YAML"), {QKeySequence::Copy}},
        anythingSelected, [&bench] { QGuiApplication::clipboard()->setText(textOfSelection(bench.document())); });
    bench.contextMenu().addAction(bench.addCommand(
        menu, {"paste", Workbench::tr("&Paste"), Workbench::tr("Paste YAML at the mouse"), {QKeySequence::Paste}},
        [&bench] { pasteClipboard(bench, pasteOptionsOf(bench)); }));
    bench.addCommand(menu,
                     {"pasteInPlace",
                      Workbench::tr("Paste in P&lace"),
                      Workbench::tr("Paste YAML where it was copied from"),
                      {QKeySequence("Ctrl+Shift+V")}},
                     [&bench] {
                         edit::PasteOptions options = pasteOptionsOf(bench);
                         options.center.reset();
                         pasteClipboard(bench, options);
                     });
    addSelectionEdit(bench, menu,
                     {"duplicate",
                      Workbench::tr("&Duplicate"),
                      Workbench::tr("Copy the selection beside itself"),
                      {QKeySequence("Ctrl+D")}},
                     anythingSelected, [&bench](const Scope& scope, const Selection& selection) {
                         const double grid = bench.viewport().snapping.grid;
                         const double step = std::ceil(bench.viewport().camera().metres(14) / grid) * grid;
                         return edit::duplicate(scope, selection, {step, step});
                     });
    addSelectionCommand(bench, menu,
                        {"delete",
                         Workbench::tr("D&elete"),
                         Workbench::tr("Delete the selection, and the joints on it"),
                         {Qt::Key_Delete, Qt::Key_Backspace}},
                        anythingSelected,
                        [&bench] { removeSelection(bench, Workbench::tr("Delete"), bench.document().selection()); });
    menu.addSeparator();
    bench.contextMenu().addSeparator();
    bench.addCommand(menu,
                     {"selectAll",
                      Workbench::tr("Select &All"),
                      Workbench::tr("Select all that is neither hidden nor locked"),
                      {QKeySequence::SelectAll}},
                     [&bench] { selectEverything(bench.document()); });
    addSelectionCommand(
        bench, menu,
        {"selectSimilar",
         Workbench::tr("Select Similar"),
         Workbench::tr("Select all that is like the selection, such as the instances of one prefab"),
         {QKeySequence("Ctrl+Shift+A")}},
        anythingSelected, [&bench] {
            Document& document = bench.document();
            document.select(similarTo(document.scene(), document.compiled().matrix(), document.selection()));
            Q_EMIT bench.workspace().news(Workbench::tr("%L1 selected.").arg(document.selection().size()));
        });
}

}  // namespace b2scene::editor
