#include "app/editor/actions/pasting.h"

#include "app/editor/support/long_work.h"
#include "app/editor/tools/grips.h"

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
    document.expectWork(snippet.scene.bodies().size());
    bench.workspace().propose(text, edit::paste(document.scene(), snippet, options));
}

}  // namespace b2scene::editor
