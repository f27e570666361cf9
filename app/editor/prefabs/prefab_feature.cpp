#include "app/editor/prefabs/prefab_feature.h"

#include "app/editor/actions/selection_commands.h"
#include "app/editor/files/opening.h"
#include "app/editor/panels/inspector/inspector.h"
#include "app/editor/prefabs/overrides_section.h"
#include "app/editor/prefabs/palette.h"
#include "app/editor/prefabs/prefab_dialogs.h"
#include "model/edit/prefabs/unpacking.h"

namespace b2scene::editor {
namespace {

bool concernsInstances(const Scene& scene, const Selection& selection) {
    return hasSelected<InstanceId>(selection) || (!selection.empty() && scene.placerOf(*selection.begin()));
}

std::filesystem::path prefabOfSelection(const Document& document) {
    return document.baseFolder() / document.scene()[*instancesIn(document.scene(), document.selection()).begin()].scene;
}

void addCreationCommands(Workbench& bench, QMenu& menu, FileCommands& files, PlaceTool& tool) {
    const auto hasOwnItems = [](const Scene& scene, const Selection& selection) {
        return std::ranges::any_of(
            selection, [&scene](const ItemRef& item) { return edit::canBeOnLayer(item) && !scene.placerOf(item); });
    };
    addSelectionCommand(bench, menu,
                        {"makePrefab",
                         Workbench::tr("Make Prefab…"),
                         Workbench::tr("Turn the selection into a file, and leave an instance in its place"),
                         {QKeySequence("Ctrl+G")}},
                        hasOwnItems, [&bench, &files] { askToMakePrefab(bench, files); });
    bench.enableWhen(
        bench.addCommand(menu,
                         {"placePrefab", Workbench::tr("&Place Prefab…"),
                          Workbench::tr("Choose a scene file, and click to place instances of it")},
                         [&bench, &tool] {
                             if (const auto file = askForScene(&bench.window(), bench.document().baseFolder()))
                                 tool.begin(*file);
                         }),
        [&bench] { return !bench.viewport().isTakenOver(); });
    const auto unpack = [&bench](edit::Unpacking depth) {
        return [&bench, depth](const Scope& scope, const Selection& selection) {
            return edit::unpack(scope, bench.document().prefabs(), selection, depth);
        };
    };
    addSelectionEdit(bench, menu,
                     {"unpack",
                      Workbench::tr("Unpack"),
                      Workbench::tr("Make an instance's items this scene's own; instances within it stay instances"),
                      {QKeySequence("Ctrl+Shift+G")}},
                     concernsInstances, unpack(edit::Unpacking::OneLevel));
    bench.contextMenu().removeAction(addSelectionEdit(bench, menu,
                                                      {"unpackCompletely", Workbench::tr("Unpack &Completely"),
                                                       Workbench::tr("Unpack an instance and all those within it")},
                                                      concernsInstances, unpack(edit::Unpacking::Completely)));
}

void addNavigationCommands(Workbench& bench, QMenu& menu) {
    addSelectionCommand(bench, menu,
                        {"openPrefab",
                         Workbench::tr("Open Prefab"),
                         Workbench::tr("Edit the instance's prefab in its own tab"),
                         {QKeySequence("Ctrl+Shift+O")}},
                        concernsInstances, [&bench] { openOrExplain(bench, prefabOfSelection(bench.document())); });
    addSelectionCommand(
        bench, menu,
        {"goInside",
         Workbench::tr("Go Inside"),
         Workbench::tr("Select the bodies of the selected instances, to change them here alone"),
         {Qt::Key_I}},
        [](const Scene& /*scene*/, const Selection& selection) { return hasSelected<InstanceId>(selection); },
        [&bench] {
            Selection inside = withContents(bench.document().scene(), bench.document().selection());
            inside.erase(inside.lower_bound(InstanceId{}), inside.end());
            bench.document().select(std::move(inside));
        });
    addSelectionCommand(
        bench, menu,
        {"goOutside",
         Workbench::tr("Select the Whole Instance"),
         Workbench::tr("Go out of the instance again"),
         {QKeySequence("Shift+I")}},
        [](const Scene& scene, const Selection& selection) {
            return !selection.empty() && scene.placerOf(*selection.begin());
        },
        [&bench] {
            const std::set<InstanceId> instances = instancesIn(bench.document().scene(), bench.document().selection());
            bench.document().select({instances.begin(), instances.end()});
        });
    QAction* rename = bench.addCommand(
        menu,
        {"renamePrefab", Workbench::tr("Rename &File…"),
         Workbench::tr(
             "Rename the selected instance's prefab, or else this scene's file; the scenes that place it follow")},
        [&bench] {
            const Document& document = bench.document();
            askToRenameFile(bench, concernsInstances(document.scene(), document.selection())
                                       ? prefabOfSelection(document)
                                       : document.path());
        });
    bench.enableWhen(rename, [&bench] { return !bench.document().path().empty(); });
}

}  // namespace

void installPrefabs(Workbench& bench, FileCommands& files, const ProjectCensus& census, Inspector& inspector) {
    Workspace& workspace = bench.workspace();
    auto& tool = bench.keep(std::make_unique<PlaceTool>(bench));
    bench.addDock("prefabs", Workbench::tr("Prefabs"), new Palette(bench, census, tool), DockPlace::LeftBottom);

    QMenu& menu = bench.menu(MenuName::Prefab);
    bench.contextMenu().addSeparator();
    addCreationCommands(bench, menu, files, tool);
    menu.addSeparator();
    addNavigationCommands(bench, menu);
    menu.addSeparator();
    const auto addOverrideCommand = [&](const Command& command, void (*run)(Workspace&, const OverriddenFields&)) {
        QAction* action = bench.addCommand(menu, command, [&workspace, run] {
            const OverriddenFields fields =
                edit::overriddenFieldsOf(workspace.current().scene(), workspace.current().selection());
            if (fields.empty()) throw edit::Refusal(Workbench::tr("The selection has no overrides.").toStdString());
            run(workspace, fields);
        });
        bench.enableWhen(action, [&workspace] {
            return concernsInstances(workspace.current().scene(), workspace.current().selection());
        });
        return action;
    };
    QAction* revert = addOverrideCommand(
        {"revertOverrides", Workbench::tr("&Revert All"), Workbench::tr("Take back all overrides of the selection")},
        revertOverrides);
    QAction* apply = addOverrideCommand({"applyOverrides", Workbench::tr("&Apply All"),
                                         Workbench::tr("Give all overrides of the selection to the prefab")},
                                        applyOverrides);
    bench.contextMenu().addSeparator();

    auto* section = new OverridesSection(workspace, {revert, apply});
    inspector.addSection(section, Inspector::Place::Last, [section] { return section->present(); });
}

}  // namespace b2scene::editor
