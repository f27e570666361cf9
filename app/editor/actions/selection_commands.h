#pragma once

#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/workbench.h"
#include "model/edit/selection.h"

namespace b2scene::editor {

using SelectionTest = std::function<bool(const Scene&, const Selection&)>;

inline bool anythingSelected(const Scene& /*scene*/, const Selection& selection) {
    return !selection.empty();
}

/// A command for the selection. It is enabled, and in the context menu, while `applies` holds.
inline QAction* addSelectionCommand(Workbench& bench, QMenu& menu, const Command& command, const SelectionTest& applies,
                                    std::function<void()> run) {
    QAction* action = bench.addCommand(menu, command, std::move(run));
    bench.enableWhen(action,
                     [&bench, applies] { return applies(bench.document().scene(), bench.document().selection()); });
    bench.contextMenu().addAction(action);
    return action;
}

/// The same for one that is just an edit. `edit(scene, selection)` returns a Change or an Edited.
template <class Edit>
QAction* addSelectionEdit(Workbench& bench, QMenu& menu, const Command& command, const SelectionTest& applies,
                          Edit edit) {
    return addSelectionCommand(bench, menu, command, applies, [&bench, edit, text = withoutMnemonic(command.text)] {
        bench.workspace().edit(text, [&](const Scope& scope) { return edit(scope, bench.document().selection()); });
    });
}

}  // namespace b2scene::editor
