#pragma once

#include <QTimer>
#include <map>
#include <memory>
#include <set>

#include "app/editor/document/workspace.h"
#include "model/play/playback.h"
#include "render/play/run_view.h"

namespace b2scene::editor {

/// Plays the current document, which it never changes: Stop only discards the run. Edits of the document reach the run
/// as they are made. A run waits, paused, while another tab is current.
class Player : public QObject {
    Q_OBJECT

public:
    Player(Workspace& workspace, QObject* parent);

    /// These are null while stopped.
    const Playback* playback() const { return active_ ? &active_->playback : nullptr; }
    const Run* run() const { return active_ ? &active_->playback.run() : nullptr; }
    const render::RunView* view() const { return active_ ? &active_->view : nullptr; }
    bool isPlaying() const { return active_ && active_->playback.isPlaying(); }

    /// Begins a paused run unless there is one, and says whether there is one now. A scene with errors gets none.
    bool start();
    void stop();
    /// Plays on if it was playing.
    void restart();

    /// Replaces the run by a whole playing of a test, paused at a step. Says whether it has.
    bool openTest(TestRef test, int step);

    /// What the timeline marks, and the viewport says, of a bare run.
    struct Remark {
        QString text;
        std::optional<int> step;
    };
    /// Replaces the run by so many steps without keys and rules, as a runtime plays, paused at the first. An input, an
    /// edit or a change of tab makes it an ordinary run from there on, without the remark.
    bool openBare(int steps, Remark remark);
    const std::optional<Remark>& remark() const { return remark_; }

    /// These three start a run if need be.
    void play();
    void playOrPause();
    void stepForward();

    /// These do nothing while stopped.
    void pause();
    void seek(int step);
    /// While it plays at full speed, a key that is let go and pressed again between two steps counts as held. Under
    /// load, X11's auto-repeat can arrive like that.
    void input(Input input);
    /// Pauses, and takes so many steps before it returns.
    void simulate(int steps);

    double speed() const { return speed_; }
    void setSpeed(double speed);

    /// Whether to replay up to the cursor whenever it rests in the past.
    void setWorldNeeded(bool needed);

    Seconds now() const { return clock_(); }
    void setClock(Clock clock) { clock_ = std::move(clock); }

Q_SIGNALS:
    /// A run began or ended. References to the one before are void.
    void runReplaced();
    /// Anything about the run but a replay's progress, as often as in every frame.
    void changed();
    /// Anything at all, but only a few times a second while it plays or replays: for panels.
    void sampled();
    /// The scene has errors, and so does not play.
    void refused();

private:
    struct Active {
        Active(const Document& document, const Scene& scene, const Clock& clock, const Progress& progress)
            : tab(&document), playback(scene, document.compiled(), clock, progress), view(playback.run()) {}

        const Document* tab;

        Playback playback;
        render::RunView view;
        std::optional<QObject> following;  // its tab's changes, while it waits
        std::set<std::string> released;    // keys of which the run hears just before its next step
    };

    enum class Rules { Act, LeftOut };

    bool replaceRun(const std::function<void(Run&, const Progress&)>& prepare = {}, Rules rules = Rules::Act);
    bool openRun(const InputLog& inputs, int steps, int step, Rules rules);
    void endBareRun();
    void followTab();
    void passOnReleases();
    bool isStepDue() const;
    void tick();
    void announce();
    void sample();
    void sampleOnTheBeat();

    Workspace& workspace_;
    Clock clock_ = steadyTime;
    std::unique_ptr<Active> active_;
    std::map<const Document*, std::unique_ptr<Active>> waiting_;
    std::optional<Remark> remark_;
    double speed_ = 1;
    bool worldNeeded_ = false;
    bool isSampleDue_ = false;
    QTimer ticker_;
    QTimer restTimer_;
};

}  // namespace b2scene::editor
