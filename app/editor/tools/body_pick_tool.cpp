#include "app/editor/tools/body_pick_tool.h"

#include "model/pointing/picking.h"

namespace b2scene::editor {

BodyPickTool::BodyPickTool(Workbench& bench) : EditingTool(bench) {
    Workspace& workspace = bench.workspace();
    QObject::connect(&workspace, &Workspace::bodyWanted, &bench, [this, &bench](const auto& take) {
        if (bench.viewport().isTakenOver()) return Q_EMIT bench.workspace().notice(tr("Stop playing to pick a body."));
        hovered_.reset();
        bench.viewport().setTool(*this);
        bench.viewport().setFocus();
        take_ = take;
    });
    // The field would then be another item's.
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::currentChanged})
        QObject::connect(&workspace, signal, &bench, [this] { cancel(); });
}

void BodyPickTool::move(const Pointer& pointer) {
    hovered_.reset();
    for (const ItemRef& part :
         Picker(scene(), document().index(), Picker::Locked::Include).partsAt(pointer.world, pointer.reach))
        hovered_ = hovered_ ? hovered_ : bodyOf(part);
}

void BodyPickTool::press(const Pointer& pointer) {
    move(pointer);
    if (!hovered_ || !take_) return;
    const auto take = take_;
    const std::string name = scene()[*hovered_].name;
    cancel();
    take(name);
}

bool BodyPickTool::cancel() {
    take_ = nullptr;
    if (&bench().viewport().chosenTool() != this) return false;
    bench().returnToSelecting();
    return true;
}

void BodyPickTool::paint(render::Canvas& canvas) const {
    if (hovered_) outline(canvas, *hovered_, {render::theme::kLink, 2.5});
}

}  // namespace b2scene::editor
