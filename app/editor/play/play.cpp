#include "app/editor/play/play.h"

#include "app/editor/panels/inspector/inspector.h"
#include "app/editor/play/contacts_panel.h"
#include "app/editor/play/control_section.h"
#include "app/editor/play/engine_comparison.h"
#include "app/editor/play/live_section.h"
#include "app/editor/play/play_commands.h"
#include "app/editor/play/rule_section.h"
#include "app/editor/play/scene_browser.h"
#include "app/editor/play/tests_panel.h"
#include "app/editor/play/timeline_panel.h"
#include "model/play/contact_counts.h"

namespace b2scene::editor {
namespace {

void installSceneBrowser(Workbench& bench, FileCommands& files, const ProjectCensus& census, Player& player,
                         PlayTool& tool) {
    auto* browser = new SceneBrowser(bench.workspace(), files, census, player);
    bench.addDock("scenes", Player::tr("Scenes"), browser, DockPlace::LeftBottom);
    QMenu& menu = bench.menu(MenuName::Simulation);
    const auto add = [&](const Command& command, Qt::Key keyInPlay, Neighbour which) {
        QAction* action = bench.addCommand(menu, command, [browser, which] { browser->openNeighbour(which); });
        tool.addKey(keyInPlay, PlayTool::Repeats::No, command.tip, [action] { action->trigger(); });
    };
    menu.addSeparator();
    add({"previousScene",
         Player::tr("Pre&vious Scene"),
         Player::tr("Open the scene above in the Scenes panel"),
         {QKeySequence("Alt+Up")}},
        Qt::Key_BracketLeft, Neighbour::Previous);
    add({"nextScene",
         Player::tr("&Next Scene"),
         Player::tr("Open the scene below in the Scenes panel"),
         {QKeySequence("Alt+Down")}},
        Qt::Key_BracketRight, Neighbour::Next);
}

void addOfferingCommand(Workbench& bench, const Command& command, ListSection& section) {
    const auto offer = [&section, &viewport = bench.viewport()] {
        section.showOffers(viewport.mapToGlobal(viewport.rect().center()));
    };
    bench.enableWhen(bench.addCommand(bench.menu(MenuName::Simulation), command, offer),
                     [&section] { return section.canAdd(); });
}

void installInspectorSections(Workbench& bench, Player& player, Inspector& inspector) {
    Workspace& workspace = bench.workspace();
    auto* live = new LiveSection(workspace, player);
    inspector.addSection(live, Inspector::Place::First, [live] { return live->present(); });
    QObject::connect(&player, &Player::runReplaced, &inspector, &Inspector::refresh);
    auto* controls = new ControlSection(workspace);
    inspector.addSection(controls, Inspector::Place::Last, [controls] { return controls->present(); });
    auto* rules = new RuleSection(workspace);
    inspector.addSection(rules, Inspector::Place::Last, [rules] { return rules->present(); });
    bench.menu(MenuName::Simulation).addSeparator();
    addOfferingCommand(
        bench, {"addControl", Player::tr("A&dd Control…"), Player::tr("Bind a key to the selected body or joint")},
        *controls);
    addOfferingCommand(
        bench,
        {"addRule", Player::tr("Add Rule…"), Player::tr("Have something happen when the selected body is touched")},
        *rules);
}

}  // namespace

Player& installPlay(Workbench& bench, FileCommands& files, const ProjectCensus& census, Inspector& inspector) {
    Workspace& workspace = bench.workspace();
    Player& player = *new Player(workspace, &bench);
    PlayView& view = *new PlayView(bench, player);
    const PlayCommands& commands = *new PlayCommands(bench, player, view);
    bench.addDock("timeline", Player::tr("Timeline"), new TimelinePanel(player, commands.timelineActions()),
                  DockPlace::Bottom);
    bench.addDock("contacts", Player::tr("Contacts"), new ContactsPanel(workspace, player), DockPlace::Bottom);
    installTests(bench, files, census, player);
    installEngineComparison(bench, player);
    installSceneBrowser(bench, files, census, player, view.tool());
    installInspectorSections(bench, player, inspector);
    QObject::connect(&player, &Player::sampled, &player, [&workspace, &player] {
        workspace.setContactCounts(player.run() ? countContacts(*player.run()) : ContactCounts());
    });
    return player;
}

}  // namespace b2scene::editor
