#pragma once

#include "app/editor/window/main_window.h"
#include "tests/bench/bench.h"

namespace b2scene::bench {

/// The real window with all its panels, with fresh settings. Each action goes in as a user's would, and
/// returns once the window has dealt with all that follows from it.
class DrivenEditor {
public:
    /// Two of them fit on the display, so that neither covers the other.
    enum class Side { Left, Right };

    DrivenEditor(const Bench& bench, Scene scene, Side side, QSize size = {1280, 720});

    editor::MainWindow& window() { return window_; }
    editor::Document& document() { return window_.workbench().document(); }
    int undoSteps() { return document().library().stepCount(project::Direction::Undo, document().file()); }
    const Scene& scene() { return document().scene(); }

    /// In a new tab, and looks at the first room.
    void open(Scene scene);
    void lookAt(const Bounds& area);
    void setPainting(bool painting);
    void setPathPreview(bool shown);

    void click(Vec2 at);
    void press(Vec2 at);
    void moveTo(Vec2 at);
    void release(Vec2 at);
    /// In five moves of the mouse.
    void drag(Vec2 from, Vec2 to);
    void pressKey(Qt::Key key);
    /// By its name.
    void run(const QString& command);
    /// Replaces the text of a line, or of the line in an editor of the inspector, such as "fixture.density".
    void type(const QString& name, const QString& text);

    /// Runs the event loop until nothing is waiting.
    static void settle();

private:
    QPoint inWindow(Vec2 at);

    editor::MainWindow window_;
};

}  // namespace b2scene::bench
