#include "app/editor/actions/pasting.h"

#include "app/editor/tools/grips.h"
#include "app/editor/workbench/long_work.h"

namespace b2scene::editor {

edit::PasteOptions pasteOptionsOf(const Workbench& bench) {
    Document& document = bench.document();
    const SnapSettings& snapping = bench.viewport().snapping;
    const std::set<BodyId> bodies = bodiesIn(document.selection());
    return {document.baseFolder(), bench.viewport().placeForNew(),
            bodies.size() == 1 ? std::optional(*bodies.begin()) : std::nullopt, naturalSizeIn(document),
            snapping.enabled ? snapping.grid : 0};
}

void readAndPaste(const Workbench& bench, const QString& text, const edit::PasteOptions& options,
                  const std::function<edit::Snippet(const Progress&)>& read) {
    edit::Snippet snippet;
    if (!runLongWork(&bench.window(), Workbench::tr("Reading what is to be added…"),
                     [&](const Progress& progress) { snippet = read(progress); }))
        return;
    Document& document = bench.document();
    bench.workspace().propose(text, document.onCurrentLayer(edit::paste(document.scope(), snippet, options)));
}

}  // namespace b2scene::editor
