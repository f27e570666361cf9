// A frame of the whole window, against the least that Qt takes for a window of that layout.
#include <QAbstractEventDispatcher>
#include <QDockWidget>
#include <QMenuBar>
#include <QOpenGLFunctions>
#include <QStatusBar>
#include <QTest>

#include "app/editor/files/file_commands.h"
#include "app/editor/play/player.h"
#include "render/gl_renderer.h"
#include "tests/bench/driven_editor.h"

namespace b2scene::bench {
namespace {

constexpr QSize kWindowSize(1600, 900);
constexpr int kRoundsInTheWindow = 9;

class ClearingWidget : public QOpenGLWidget {
public:
    ClearingWidget() { setFormat(render::requiredFormat()); }

    int frames = 0;

protected:
    void paintGL() override {
        context()->functions()->glClearColor(0.1F, 0.1F, 0.1F, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
        ++frames;
    }
};

/// Empty docks around a widget that only clears, and is as large as the editor's viewport.
class BareWindow {
public:
    explicit BareWindow(const QWidget& viewport) {
        window_.menuBar()->addMenu("File");
        window_.addToolBar("Tools")->addAction("Select");
        window_.statusBar();
        for (const Qt::DockWidgetArea area :
             {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea}) {
            auto* dock = new QDockWidget("Panel");
            dock->setWidget(new QWidget);
            window_.addDockWidget(area, dock);
        }
        widget_->setFixedSize(viewport.size());
        window_.setCentralWidget(widget_);
        window_.setGeometry({{kWindowSize.width(), 0}, kWindowSize});
        window_.show();
        require(QTest::qWaitForWindowExposed(&window_) && window_.size() == viewport.window()->size(),
                "a bare window of the same size appears");
        DrivenEditor::settle();
    }

    Cost costOfFrame(int frames) const {
        const int before = widget_->frames;
        const Cost all = timeOf([&] {
            for (int frame = 0; frame < frames; ++frame) {
                widget_->update();
                DrivenEditor::settle();
            }
        });
        require(widget_->frames == before + frames, "the bare window draws each frame");
        return {all.seconds / frames};
    }

private:
    QMainWindow window_;
    ClearingWidget* widget_ = new ClearingWidget;
};

/// Counts the viewport's own paintings, since the window can be composed without one.
class FrameCounter : public QObject {
public:
    explicit FrameCounter(const editor::Viewport& viewport) {
        connect(&viewport, &editor::Viewport::painted, this, [this] { ++count; });
    }

    int count = 0;
};

using WindowTrial = Cost (*)(DrivenEditor&, int frames);

/// The hero runs, so the camera moves and contacts begin and end.
Cost frameOfPlay(DrivenEditor& editor, int frames) {
    editor::Viewport& viewport = editor.window().workbench().viewport();
    editor::Player& player = editor.window().player();
    player.play();
    QTest::keyPress(&viewport, Qt::Key_Right);
    const FrameCounter paints(viewport);
    const Cost all = timeOf([&] {
        while (paints.count < frames)
            QAbstractEventDispatcher::instance()->processEvents(QEventLoop::WaitForMoreEvents);
    });
    QTest::keyRelease(&viewport, Qt::Key_Right);
    require(player.isPlaying() && player.run()->cursor() >= frames / 2, "the level plays");
    player.stop();
    DrivenEditor::settle();
    return {all.seconds / paints.count};
}

/// Of a crate, with the preview of its path as a user has it.
Cost stepOfDrag(DrivenEditor& editor, int frames) {
    const auto ids = editor.scene().bodies().ids();
    const BodyId crate =
        *std::ranges::find_if(ids, [&](BodyId id) { return editor.scene()[id].name.starts_with("crate"); });
    const Vec2 from = editor.scene()[crate].position;
    const auto placeAt = [from](int step) { return from + Vec2{0.25 * (step % 8), 2 + 0.25 * (step % 5)}; };
    editor.moveTo(from);
    editor.press(from);
    editor.moveTo(placeAt(0));
    const FrameCounter paints(editor.window().workbench().viewport());
    const Cost all = timeOf([&] {
        for (int step = 1; step <= frames; ++step) editor.moveTo(placeAt(step));
    });
    editor.release(placeAt(frames));
    require(paints.count >= frames && editor.undoSteps() == 1, "each step of the drag is drawn");
    editor.run("undo");
    return {all.seconds / frames};
}

Benchmark againstBareWindow(const std::string& name, const std::string& work, WindowTrial trial, double target) {
    const auto run = [=](Bench& bench) {
        DrivenEditor editor(bench, {}, DrivenEditor::Side::Left, kWindowSize);
        require(editor.window().files().open(B2SCENE_SOURCE_DIR "/scenes/platformer/level1.yaml"), "the level opens");
        editor.window().findChild<QDockWidget*>("timeline")->raise();
        editor.setPathPreview(true);
        DrivenEditor::settle();
        const BareWindow bare(editor.window().workbench().viewport());
        const int frames = bench.isQuick() ? 3 : 40;
        bench.reportTime(
            work,
            bench.compare(
                kRoundsInTheWindow, [&] { return trial(editor, frames); }, [&] { return bare.costOfFrame(frames); }),
            target);
    };
    return {name, run};
}

}  // namespace

Benchmarks windowBenchmarks() {
    return {againstBareWindow("window/play", "a frame of Play in the whole window, against a bare window", frameOfPlay,
                              1.4),
            againstBareWindow("window/drag", "a step of a drag there", stepOfDrag, 1.6)};
}

}  // namespace b2scene::bench
