#include "app/editor/actions/commands.h"
#include "app/editor/actions/previewing.h"
#include "app/editor/actions/selection_commands.h"
#include "app/editor/tools/grips.h"
#include "app/editor/widgets/menu_button.h"
#include "model/edit/alignment.h"
#include "model/edit/arrangement.h"

namespace b2scene::editor {
namespace {

/// It stays out of the context menu, which is long enough.
template <class Edit>
void addArrangement(Workbench& bench, QMenu& menu, const Command& command, std::size_t fewest, Edit edit) {
    const auto hasEnough = [fewest](const Scene& /*scene*/, const Selection& selection) {
        return selection.size() >= fewest;
    };
    bench.contextMenu().removeAction(addSelectionEdit(bench, menu, command, hasEnough, edit));
}

void addAlignCommands(Workbench& bench, QMenu& menu) {
    using edit::AlignedEdge;
    using edit::Along;
    const auto add = [&](const Command& command, Along axis, AlignedEdge edge) {
        addArrangement(bench, menu, command, 2, [=, &bench](const Scene& scene, const Selection& selection) {
            return edit::align(scene, selection, axis, edge, naturalSizeIn(bench.document()));
        });
    };
    add({"alignLeft", Workbench::tr("Align &Left"), Workbench::tr("Line up the left edges")}, Along::X,
        AlignedEdge::Lower);
    add({"alignCenters", Workbench::tr("Align &Centres"), Workbench::tr("Put the centres above each other")}, Along::X,
        AlignedEdge::Middle);
    add({"alignRight", Workbench::tr("Align &Right"), Workbench::tr("Line up the right edges")}, Along::X,
        AlignedEdge::Upper);
    add({"alignTop", Workbench::tr("Align &Top"), Workbench::tr("Line up the top edges")}, Along::Y,
        AlignedEdge::Upper);
    add({"alignMiddles", Workbench::tr("Align &Middles"), Workbench::tr("Put the centres at one height")}, Along::Y,
        AlignedEdge::Middle);
    add({"alignBottom", Workbench::tr("Align &Bottom"), Workbench::tr("Line up the bottom edges")}, Along::Y,
        AlignedEdge::Lower);
}

void addDistributeCommands(Workbench& bench, QMenu& menu) {
    using edit::Along;
    using edit::Spacing;
    const auto add = [&](const Command& command, Along axis, Spacing spacing) {
        addArrangement(bench, menu, command, 3, [=, &bench](const Scene& scene, const Selection& selection) {
            return edit::distribute(scene, selection, axis, spacing, naturalSizeIn(bench.document()));
        });
    };
    add({"distributeCentersX", Workbench::tr("Distribute Centres &Horizontally"),
         Workbench::tr("Space the centres evenly from left to right")},
        Along::X, Spacing::Centers);
    add({"distributeCentersY", Workbench::tr("Distribute Centres &Vertically"),
         Workbench::tr("Space the centres evenly from bottom to top")},
        Along::Y, Spacing::Centers);
    add({"distributeGapsX", Workbench::tr("Distribute &Gaps Horizontally"),
         Workbench::tr("Leave equal room between the edges, from left to right")},
        Along::X, Spacing::Gaps);
    add({"distributeGapsY", Workbench::tr("&Distribute Gaps Vertically"),
         Workbench::tr("Leave equal room between the edges, from bottom to top")},
        Along::Y, Spacing::Gaps);
}

void transformEachSelected(Workbench& bench) {
    NumberDialog dialog(Workbench::tr("Scale or Turn Each"), Workbench::tr("Apply"), &bench.window());
    dialog.addNumber(Workbench::tr("Scale"), "%", 100, 0.01, 1e6);
    dialog.addNumber(Workbench::tr("Turn"), "°", 0, -360, 360);
    previewUntilAccepted(bench, dialog, [&](const Scene& scene, const Selection& selection) {
        return Edited{edit::transformEach(scene, selection, dialog.number(0) / 100, dialog.number(1),
                                          naturalSizeIn(bench.document())),
                      selection};
    });
}

bool hasLayerable(const Selection& selection) {
    return std::ranges::any_of(selection, edit::canBeOnLayer);
}

void addLayerCommands(Workbench& bench, QMenu& menu) {
    QMenu* layers = menu.addMenu(Workbench::tr("Move to Layer"));
    layers->menuAction()->setObjectName("moveToLayer");
    layers->setToolTipsVisible(true);
    bench.contextMenu().addAction(layers->menuAction());
    bench.enableWhen(layers->menuAction(), [&bench] {
        return !bench.document().scene().settings.layers.empty() && hasLayerable(bench.document().selection());
    });
    fillOnShow(*layers, [&bench](QMenu& filled) {
        const auto offer = [&](const QString& caption, const std::string& name) {
            filled
                .addAction(plainCaption(caption), &bench,
                           [&bench, name] {
                               bench.workspace().edit(Workbench::tr("Move to Layer"), [&](const Scene& scene) {
                                   return edit::putOnLayer(scene, bench.document().selection(), name);
                               });
                           })
                ->setToolTip(Workbench::tr("Put the selection there"));
        };
        for (const Layer& layer : bench.document().scene().settings.layers) offer(toQt(layer.name), layer.name);
        offer(Workbench::tr("No Layer"), {});
    });
    const auto hasLayers = [](const Scene& /*scene*/, const Selection& selection) {
        return hasSelected<LayerRef>(selection);
    };
    addSelectionEdit(bench, menu,
                     {"sendLayerToBack", Workbench::tr("Send Layer to Back"),
                      Workbench::tr("Put the selected layers behind all others")},
                     hasLayers, [](const Scene& scene, const Selection& selection) {
                         return edit::reorder(scene, selection, LayerRef{});
                     });
    addSelectionCommand(bench, menu,
                        {"selectLayerItems", Workbench::tr("Select the Layer's Items"),
                         Workbench::tr("Select all that is on the selected layers")},
                        hasLayers, [&bench] {
                            Selection items;
                            for (const LayerRef layer : selected<LayerRef>(bench.document().selection()))
                                items.merge(edit::itemsOn(bench.document().scene(), layer));
                            bench.document().select(std::move(items));
                        });
}

}  // namespace

void installArrangeCommands(Workbench& bench) {
    QMenu& menu = bench.menu(MenuName::Arrange);
    addAlignCommands(bench, menu);
    menu.addSeparator();
    addDistributeCommands(bench, menu);
    menu.addSeparator();
    addSelectionCommand(bench, menu,
                        {"transformEach",
                         Workbench::tr("Scale or Turn Each…"),
                         Workbench::tr("Scale or turn each selected item about its own origin"),
                         {QKeySequence("Ctrl+T")}},
                        anythingSelected, [&bench] { transformEachSelected(bench); });
    menu.addSeparator();
    addLayerCommands(bench, menu);
}

}  // namespace b2scene::editor
