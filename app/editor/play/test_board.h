#pragma once

#include <QTimer>

#include "app/editor/files/project_census.h"
#include "app/editor/play/player.h"
#include "model/testing/test_runner.h"

namespace b2scene::editor {

/// The tests of the current scene or of its whole project, with their results. It plays them again after each edit, in
/// slices on the window's thread, since two worlds on two threads race on Box2D's globals.
class TestBoard : public QObject {
    Q_OBJECT

public:
    struct Level {
        std::filesystem::path path;
        QString title;
        bool isCurrent = false;
        std::vector<LevelTest> tests;
        std::vector<std::vector<TestFailure>> results;  // of the first so many
        QString obstacle;                               // why the others are not played
    };

    TestBoard(Workspace& workspace, const ProjectCensus& census, const Player& player, QObject* parent);

    void setWholeProject(bool whole);
    /// Now, and also in a scene that is too large for that to happen unasked.
    void runAll();

    /// Those that have tests.
    const std::vector<Level>& levels() const { return levels_; }
    bool isBusy() const { return timer_.isActive(); }

Q_SIGNALS:
    void changed();

private:
    /// A level that is not the current one, whose scene is not at hand.
    struct Other {
        explicit Other(Expansion placed) : expansion(std::move(placed)), compiled(expansion.scene()) {}

        Expansion expansion;
        CompiledScene compiled;
    };

    void invalidate();
    void work();
    void list();
    void openLevel(Level& level);
    void closeLevel();
    void playSlice(Level& level);

    Workspace& workspace_;
    const ProjectCensus& census_;
    const Player& player_;
    bool wholeProject_ = false;
    bool wasAsked_ = false;
    bool outdated_ = true;
    std::vector<Level> levels_;
    // Of the level under way. Each refers to the one before.
    std::unique_ptr<Other> other_;
    std::optional<TestedScene> tested_;
    std::optional<TestRunner> runner_;
    QTimer timer_;
};

}  // namespace b2scene::editor
