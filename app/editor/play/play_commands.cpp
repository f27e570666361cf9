#include "app/editor/play/play_commands.h"

#include <QComboBox>
#include <QToolButton>

#include "app/editor/play/path_previewer.h"
#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"
#include "model/play/keep_pose.h"

namespace b2scene::editor {

PlayCommands::PlayCommands(Workbench& bench, Player& player, PlayView& view)
    : QObject(&player),
      bench_(bench),
      player_(player),
      view_(view),
      menu_(bench.menu(MenuName::Simulation)),
      hider_(new PanelHider(bench.window(), this)) {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bench.toolBar().addWidget(gap);
    addTransport();
    addSpeeds();
    menu_.addSeparator();
    addSceneCommands();
    menu_.addSeparator();
    addOverlays();
    addTestbedKeys();

    connect(&player, &Player::changed, this, &PlayCommands::showPlayOrPause);
    connect(&bench, &Workbench::dockWanted, hider_, &PanelHider::restore);
    connect(&player, &Player::refused, this, [this] { bench_.showDock("problems"); });
    showPlayOrPause();
}

QAction* PlayCommands::add(const Command& command, std::function<void()> run) {
    QAction* action = bench_.addCommand(menu_, command, std::move(run));
    action->setAutoRepeat(false);
    return action;
}

QAction* PlayCommands::addForRun(const Command& command, std::function<void()> run) {
    QAction* action = add(command, std::move(run));
    bench_.enableWhen(action, [this] { return player_.run() != nullptr; });
    return action;
}

void PlayCommands::addTransport() {
    play_ = add({"play", tr("&Play"), tr("Play or pause"), {Qt::Key_F5}}, [this] {
        player_.playOrPause();
        if (player_.isPlaying()) bench_.viewport().setFocus();
    });
    step_ = add({"step", tr("S&tep"), tr("Take one step"), {Qt::Key_F6}, "step-forward"},
                [this] { player_.stepForward(); });
    QAction* stop = addForRun(
        {"stop", tr("&Stop"), tr("Return to the scene as it is edited"), {QKeySequence("Shift+F5")}, "stop"}, [this] {
            player_.stop();
            hider_->restore();
        });
    QAction* restart = addForRun(
        {"restart", tr("&Restart"), tr("Play from the start, with all edits"), {QKeySequence("Ctrl+F5")}, "restart"},
        [this] { player_.restart(); });
    bench_.toolBar().addActions({play_, step_, stop, restart});

    menu_.addSeparator();
    stepBack_ =
        addForRun({"stepBack", tr("Step &Back"), tr("Go back one step"), {QKeySequence("Shift+F6")}, "step-back"},
                  [this] { player_.seek(player_.run()->cursor() - 1); });
    toStart_ = addForRun({"toStart", tr("Re&wind"), tr("Go to the first recorded step"), {}, "to-start"},
                         [this] { player_.seek(0); });
    toEnd_ = addForRun({"toEnd", tr("Go to &End"), tr("Go to the last recorded step"), {}, "to-end"},
                       [this] { player_.seek(player_.run()->recording().lastStep()); });
    step_->setAutoRepeat(true);
    stepBack_->setAutoRepeat(true);
}

void PlayCommands::addSpeeds() {
    auto* speeds = new QComboBox;
    describe(*speeds, "speed", tr("Speed"),
             tr("How fast simulated time passes. The steps stay the same, and so does the result."));
    speeds->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {kSlowestSpeed, 0.25, 0.5, 1.0, 2.0, kFastestSpeed})
        speeds->addItem(tr("%L1×").arg(speed), speed);
    speeds->setCurrentIndex(speeds->findData(player_.speed()));
    connect(speeds, &QComboBox::currentIndexChanged, this,
            [this, speeds] { player_.setSpeed(speeds->currentData().toDouble()); });
    bench_.toolBar().addWidget(speeds);

    const auto shift = [speeds](int by) {
        speeds->setCurrentIndex(std::clamp(speeds->currentIndex() + by, 0, speeds->count() - 1));
    };
    add({"slower", tr("S&lower"), tr("Let time pass more slowly"), {Qt::Key_F7}}, [shift] { shift(-1); });
    add({"faster", tr("&Faster"), tr("Let time pass faster"), {Qt::Key_F8}}, [shift] { shift(1); });
}

void PlayCommands::addSceneCommands() {
    addForRun({"launchBomb", tr("Launch Bo&mb"), tr("Drop a bomb of the toolbar's category (Space)")},
              [this] { view_.tool().launchBomb(); });
    addForRun({"keepPose",
               tr("&Keep This Pose"),
               tr("Write the simulated positions into the scene, and stop"),
               {QKeySequence("Ctrl+K")}},
              [this] { keepPose(); });
    add({"stepSettings", tr("Step Sett&ings"),
         tr("Show gravity, the step rate, iterations and Box2D's switches in Properties")},
        [this] {
            bench_.document().select({});
            bench_.showDock("properties");
        });
}

void PlayCommands::addOverlays() {
    using render::Overlays;
    QMenu& overlays = *menu_.addMenu(icon("overlays"), tr("&Overlays"));
    overlays.setToolTipsVisible(true);
    const std::initializer_list<std::pair<Command, bool Overlays::*>> all{
        {{"overlayShapes", tr("&Shapes"), tr("Draw the fixtures")}, &Overlays::shapes},
        {{"overlayJoints", tr("&Joints"), tr("Draw the joints")}, &Overlays::joints},
        {{"overlayDebugDraw", tr("Box2D's &Own Picture"),
          tr("Exactly what the world holds, as b2World::DebugDraw draws it")},
         &Overlays::debugDraw},
        {{"overlayAabbs", tr("&AABBs"), tr("The boxes in which the broad-phase keeps the fixtures")}, &Overlays::aabbs},
        {{"overlayCenters", tr("Centres of &Mass"), tr("Of the dynamic bodies")}, &Overlays::centers},
        {{"overlayContactPoints", tr("&Contact Points"), tr("A new contact is a green diamond")},
         &Overlays::contactPoints},
        {{"overlayContactNormals", tr("Contact &Normals"), tr("From the first fixture to the second")},
         &Overlays::contactNormals},
        {{"overlayContactImpulses", tr("Contact &Impulses"), tr("Yellow, one metre for 10 N·s")},
         &Overlays::contactImpulses},
        {{"overlayFrictionImpulses", tr("&Friction Impulses"), tr("Blue, one metre for 10 N·s")},
         &Overlays::frictionImpulses},
        {{"overlayStatistics", tr("S&tatistics"), tr("Bodies, contacts, joints and the broad-phase tree")},
         &Overlays::statistics},
        {{"overlayProfile", tr("&Profile"), tr("What each part of a step takes")}, &Overlays::profile},
        {{"overlayKeys", tr("&Keys"), tr("The keys that the scene binds; pause to read what they do")},
         &Overlays::keys},
    };
    for (const auto& [command, member] : all)
        bench_.addToggle(overlays, command, Overlays{}.*member,
                         [this, overlay = member](bool on) { view_.show(overlay, on); });

    auto* button = new QToolButton;
    button->setDefaultAction(overlays.menuAction());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(tr("Overlays"));
    overlays.menuAction()->setToolTip(tr("What to draw while the scene plays"));
    bench_.toolBar().addWidget(button);

    bench_.addToggle(
        menu_, {"followCamera", tr("&Camera Follows"), tr("Keep in view the body that the scene's properties name")},
        true, [this](bool on) { view_.setFollowing(on); });
    addPreviews();
    add({"hidePanels",
         tr("&Hide or Show Panels"),
         tr("Give the whole window to the scene; Tab does so during play"),
         {Qt::Key_F11}},
        [this] { hider_->toggle(); });
}

void PlayCommands::addPreviews() {
    auto* previewer = new PathPreviewer(bench_, [this] { return player_.now(); });
    bench_.addToggle(
        menu_,
        {"pathPreview", tr("P&ath Preview"),
         tr("While editing, show where the selected bodies will go in the next three seconds, and how far they jump")},
        true, [previewer](bool on) { previewer->setEnabled(on); });
    QAction* fromPointer =
        bench_.addAction(menu_, {"jumpsFromPointer",
                                 tr("&Jumps from the Pointer"),
                                 tr("Show the selected body's jumps from the ground below the pointer"),
                                 {QKeySequence("Shift+J")}});
    fromPointer->setCheckable(true);
    connect(fromPointer, &QAction::toggled, previewer, &PathPreviewer::setJumpingFromPointer);
    QAction* pin =
        bench_.addAction(menu_, {"pinPreview",
                                 tr("Pin the Preview While Tunin&g"),
                                 tr("Keep these paths and jumps in view while you select and change other things"),
                                 {QKeySequence("Shift+P")}});
    pin->setCheckable(true);
    connect(pin, &QAction::triggered, previewer, [this, pin, previewer](bool on) {
        if (!on) return previewer->unpin();
        pin->setChecked(bench_.workspace().attempt([previewer] { previewer->pin(); }));
    });
    connect(previewer, &PathPreviewer::unpinned, pin, [pin] { pin->setChecked(false); });
}

void PlayCommands::addTestbedKeys() {
    using Repeats = PlayTool::Repeats;
    constexpr double kZoomPerKey = 1.1;
    constexpr double kPanPerKey = 24;  // pixels
    PlayTool& tool = view_.tool();
    Viewport& viewport = bench_.viewport();
    tool.addKey(Qt::Key_P, Repeats::No, tr("Play or pause"), [this] { player_.playOrPause(); });
    tool.addKey(Qt::Key_O, Repeats::WhileHeld, tr("Take one step"), [this] { player_.stepForward(); });
    tool.addKey(Qt::Key_I, Repeats::WhileHeld, tr("Go back one step"), [this] { stepBack_->trigger(); });
    tool.addKey(Qt::Key_R, Repeats::No, tr("Restart"), [this] { player_.restart(); });
    tool.addKey(Qt::Key_Space, Repeats::No, tr("Drop a bomb at the pointer"), [&tool] { tool.launchBomb(); });
    tool.addKey(Qt::Key_Z, Repeats::WhileHeld, tr("Zoom out"), [&viewport] { viewport.zoom(1 / kZoomPerKey); });
    tool.addKey(Qt::Key_X, Repeats::WhileHeld, tr("Zoom in"), [&viewport] { viewport.zoom(kZoomPerKey); });
    tool.addKey(Qt::Key_Home, Repeats::No, tr("Frame the whole scene"), [&viewport] { viewport.frameAll(); });
    tool.addKey(Qt::Key_F, Repeats::No, tr("Frame the selection"), [this] { view_.frameSelection(); });
    tool.addKey(Qt::Key_Tab, Repeats::No, tr("Hide or show the panels"), [this] { hider_->toggle(); });
    for (const auto& [key, way] : {std::pair(Qt::Key_Left, QPointF(1, 0)), std::pair(Qt::Key_Right, QPointF(-1, 0)),
                                   std::pair(Qt::Key_Up, QPointF(0, 1)), std::pair(Qt::Key_Down, QPointF(0, -1))}) {
        tool.addKey(key, Repeats::WhileHeld, tr("Pan"), [&viewport, pixels = way * kPanPerKey] {
            render::Camera camera = viewport.camera();
            camera.pan(pixels);
            viewport.setCamera(camera);
        });
    }
}

void PlayCommands::keepPose() {
    if (player_.run()->runaway()) throw edit::Refusal(tr("This pose is not a number. Step back first.").toStdString());
    Change change = b2scene::keepPose(bench_.document().scene(), *player_.run());
    player_.stop();
    hider_->restore();
    bench_.document().apply(tr("Keep This Pose"), std::move(change));
}

void PlayCommands::showPlayOrPause() {
    const bool playing = player_.isPlaying();
    if (std::exchange(showsPause_, playing) == playing) return;
    play_->setText(playing ? tr("&Pause") : tr("&Play"));
    play_->setIcon(icon(playing ? "pause" : "play"));
}

}  // namespace b2scene::editor
