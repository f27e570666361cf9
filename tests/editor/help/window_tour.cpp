#include "tests/editor/help/window_tour.h"

#include "app/editor/collision/entry_dialogs.h"
#include "app/editor/exchange/report_dialog.h"
#include "app/editor/play/player.h"
#include "app/editor/widgets/dialogs.h"

namespace b2scene::test {
namespace {

constexpr const char* kTouredScene = R"(
collision:
  categories: [{name: α}, {name: β}]
  pairs: [[α, β]]
  presets: [{name: γ, category: α, mask: [α]}]
  groups: [{name: δ, index: -1}]
  materials: [{name: φ, friction: 0.1}]
bodies:
  - name: ε
    properties: {ζ: true, η: 1, θ: 1.5, ι: κ, λ: [1, 2], μ: {color: "#112233"}}
    fixtures: [{box: {size: [9, 1]}, category: β}, {chain: {points: [[9, 3], [6, 3]]}, category: β}]
    images: [{file: ν.π}]
  - name: ξ
    type: dynamic
    position: [0, 1]
    mass_data: {mass: 1, inertia: 1}
    fixtures:
      - {capsule: {radius: 0.5, points: [[-1, 0], [1, 0]]}, category: α, group: δ, material: φ, friction: 1}
      - {circle: {radius: 0.2}, category: β, mask: [α], sensor: true}
joints: [{name: ρ, type: wheel, body_a: ε, body_b: ξ, local_anchor_a: [0, 1], collide_connected: true}]
controls: [{key: A, body: ξ, velocity_x: -6}]
)";

}  // namespace

void WindowTour::tour(const std::function<void(QWidget&)>& inspect) {
    inspect_ = inspect;
    inspectEachPanel("a new scene");

    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::white);
    ASSERT_TRUE(picture.save(editor::pathToQt(folder / "ν.π"), "PNG"));
    open(kTouredScene, "σ");
    tourSelections();
    tourDialogs();

    ASSERT_TRUE(window->player().start());
    window->player().simulate(20);
    select({"ξ"});
    inspectEachPanel("playing");
    run("stop");

    std::filesystem::remove(document().path());
    ASSERT_TRUE(becomes([this] { return isShown("diskBanner"); }));
    inspectWindow("a banner");
    inspectDialog("closing", [this] { run("close"); });
}

void WindowTour::inspectWindow(const char* state) {
    SCOPED_TRACE(state);
    QApplication::processEvents();
    inspect_(*window);
}

void WindowTour::inspectEachPanel(const char* state) {
    for (const char* dock : {"contacts", "problems", "explanation", "timeline"}) {
        bench().showDock(dock);
        inspectWindow(state);
    }
}

void WindowTour::tourSelections() {
    const BodyId ground = bodyNamed(scene(), "ε");
    const BodyId ball = bodyNamed(scene(), "ξ");
    bench().showDock("explanation");
    const std::map<std::string, Selection> selections{
        {"nothing", {}},
        {"a static body", {ground}},
        {"a dynamic body", {ball}},
        {"a capsule", {FixtureRef{ball, 0}}},
        {"a point", {PointRef{{ground, 1}, 0}}},
        {"two fixtures", {FixtureRef{ground, 0}, FixtureRef{ball, 1}}},
        {"an image", {ImageRef{ground, 0}}},
        {"a joint", {jointNamed(scene(), "ρ")}},
        {"a control", {ControlRef{0}}},
    };
    for (const auto& [state, selection] : selections) {
        document().select(selection);
        inspectWindow(state.c_str());
    }
}

void WindowTour::tourDialogs() {
    const auto inspectCommands = [this](const QStringList& commands) {
        for (const QString& command : commands) inspectDialog(command, [&] { run(command); });
    };
    document().select({ImageRef{bodyNamed(scene(), "ε"), 0}});
    inspectCommands({"traceImage"});
    select({"ε"});
    inspectCommands({"repeat", "simplify", "snapSteps", "addCategory", "addPreset", "takeOver", "tidy", "exportHeader",
                     "searchCommands", "shortcuts", "manual"});
    inspectDialog("a group", [this] { editor::askToAddGroup(bench()); });
    inspectDialog("a bit", [this] { editor::askToMoveBit(bench(), 0); });
    inspectDialog("a removal", [this] { editor::askToRemove(bench(), {MatrixList::Categories, 0}); });
    inspectDialog("a copy", [this] { editor::askToDuplicateCategory(bench(), 0); });
    inspectDialog("a material", [this] { editor::askToAddMaterial(bench()); });
    inspectDialog("a material of the selection", [this] { editor::askToMakeMaterial(bench()); });
    inspectDialog("a report", [this] { editor::showReport(*window, "τ", {"υ"}); });
    inspectDialog("a replacement", [this] { editor::askToReplace(window.get(), "τ", "υ"); });
    inspectDialog("an error", [this] { editor::showError(window.get(), "τ", "υ"); });
}

void WindowTour::inspectDialog(const QString& what, const std::function<void()>& open) {
    SCOPED_TRACE(what.toStdString());
    bool inspected = false;
    // From a timer, since some dialogs run an event loop of their own.
    QTimer lookout;
    lookout.callOnTimeout([&] {
        QWidgetList others = QApplication::topLevelWidgets();
        others.removeIf([this](const QWidget* other) {
            return other == window.get() || !other->isVisible() || other->objectName() == "longWork";
        });
        if (others.empty()) return;
        lookout.stop();
        QWidget& dialog = *others.first();
        if (dialog.windowType() != Qt::Popup) activateAtOnce(dialog);
        inspect_(dialog);
        dialog.close();
        inspected = true;
    });
    lookout.start(5);
    open();
    EXPECT_TRUE(becomes([&inspected] { return inspected; }));
    window->activateWindow();
    activateAtOnce(*window);
}

}  // namespace b2scene::test
