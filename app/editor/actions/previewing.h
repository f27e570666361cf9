#pragma once

#include "app/editor/actions/number_dialog.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// Shows the edit while its numbers are being chosen, and applies it on OK.
template <class Edit>
void previewUntilAccepted(Workbench& bench, NumberDialog& dialog, Edit edit) {
    Document& document = bench.document();
    const Selection selection = document.selection();
    const auto preview = [&] {
        bench.workspace().attempt(
            [&] { document.preview([&](const Scene& scene) { return edit(scene, selection).change; }); });
    };
    QObject::connect(&dialog, &NumberDialog::numbersChanged, &dialog, preview);
    preview();
    const bool accepted = dialog.exec() == QDialog::Accepted;
    dialog.disconnect(&dialog);
    document.cancelPreview();
    document.select(selection);
    if (accepted) bench.workspace().propose(dialog.windowTitle(), edit(document.scene(), selection));
}

}  // namespace b2scene::editor
