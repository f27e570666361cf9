#pragma once

#include <QDockWidget>

#include "app/editor/play/play_view.h"
#include "tests/editor/editor_test.h"
#include "tests/model/play/edited_run.h"

namespace b2scene::test {

/// The real window, with a clock that moves only when the test says so.
class PlayTest : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        player().setClock([this] { return now_ += clockCost; });
    }

    editor::Player& player() const { return window->player(); }
    const b2scene::Run& theRun() const { return *player().run(); }
    Vec2 placeOf(const std::string& name) const { return theRun().poseOf(bodyNamed(scene(), name)).origin; }
    render::Hud hud() const { return player().findChild<editor::PlayView*>()->hud(); }

    QStringList notices() const {
        QStringList texts;
        for (const render::Hud::Notice& notice : hud().notices) texts << notice.text;
        return texts;
    }

    /// Lets the time pass that so many steps of 1/60 s take at the chosen speed, and waits until they are shown.
    void playFor(int steps) {
        for (const int end = theRun().cursor() + steps; theRun().cursor() < end;) {
            const int goal = std::min(theRun().cursor() + 5, end);
            ASSERT_TRUE(becomes([this] { return theRun().sandbox() != nullptr; }));
            now_ += Seconds((goal - theRun().cursor() + 1e-6) / 60 / player().speed());
            ASSERT_TRUE(becomes([&] { return theRun().cursor() == goal; })) << "at step " << theRun().cursor();
        }
    }

    /// Starts a paused run if need be, and takes the steps without showing each.
    void simulate(int steps) const {
        ASSERT_TRUE(player().start());
        player().simulate(steps);
    }

    void raise(const QString& dock) const { window->findChild<QDockWidget*>(dock)->raise(); }
    void keyDown(Qt::Key key) const { QTest::keyPress(window->windowHandle(), key); }
    void keyUp(Qt::Key key) const { QTest::keyRelease(window->windowHandle(), key); }

    void untick(const std::string& first, const std::string& second) const {
        SceneEdit edit(scene());
        std::erase_if(edit.collision().pairs,
                      [&](const Pair& pair) { return pair.first == first && pair.second == second; });
        document().apply("Untick", edit.finish());
    }

    Seconds clockCost{};  // makes work seem slow

private:
    Seconds now_{};
};

}  // namespace b2scene::test
