#include "app/editor/play/player.h"

#include <QApplication>

#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "model/testing/held_keys.h"

namespace b2scene::editor {
namespace {

using namespace std::chrono_literals;

constexpr auto kTickInterval = 2ms;
constexpr auto kRestBeforeReplay = 150ms;  // so that scrubbing never waits for a replay

}  // namespace

Player::Player(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(kTickInterval);
    restTimer_.setSingleShot(true);
    restTimer_.setInterval(kRestBeforeReplay);
    connect(this, &Player::runReplaced, this, [this] { remark_.reset(); });
    connect(&ticker_, &QTimer::timeout, this, &Player::tick);
    connect(&workspace, &Workspace::beat, this, [this] {
        if (isSampleDue_) sample();
    });
    connect(&restTimer_, &QTimer::timeout, this, [this] {
        if (!active_ || !worldNeeded_) return;
        active_->playback.catchUp();
        announce();
    });
    connect(&workspace, &Workspace::currentChanged, this, &Player::followTab);
    connect(&workspace, &Workspace::documentClosed, this, [this](const Document* closed) { waiting_.erase(closed); });
    connect(&workspace, &Workspace::sceneChanged, this, [this](const Change& change) {
        if (!active_) return;
        active_->playback.run().follow(workspace_.current().scene(), change);
        endBareRun();
        announce();
    });
}

void Player::followTab() {
    if (active_) {
        active_->playback.pause();
        passOnReleases();
        active_->playback.run().letGoOfAll();
        endBareRun();
        const Document* left = active_->tab;
        // Its matrix or its prefabs may be edited from the other tab.
        connect(left, &Document::sceneChanged, &active_->following.emplace(),
                [left, &run = active_->playback.run()](const Change& change) { run.follow(left->scene(), change); });
        waiting_[left] = std::move(active_);
        Q_EMIT runReplaced();
    }
    if (auto waiting = waiting_.extract(&workspace_.current())) {
        active_ = std::move(waiting.mapped());
        active_->following.reset();
        setSpeed(speed_);
        Q_EMIT runReplaced();
    }
    announce();
}

bool Player::openTest(TestRef test, int step) {
    const LevelTest& played = workspace_.current().scene()[test];
    return openRun(inputsOf(played), played.steps, step, Rules::Act);
}

bool Player::openBare(int steps, Remark remark) {
    if (!openRun({}, steps, 0, Rules::LeftOut)) return false;
    remark_ = std::move(remark);
    announce();
    return true;
}

void Player::endBareRun() {
    // Following the scene brings its rules back.
    if (std::exchange(remark_, std::nullopt)) active_->playback.run().follow(active_->tab->scene(), {});
}

bool Player::openRun(const InputLog& inputs, int steps, int step, Rules rules) {
    pause();
    const auto playThrough = [&](Run& run, const Progress& progress) {
        // To the end, unless that would make the recording forget the step.
        const auto hasRoom = [&] { return run.cursor() < step || run.recording().bytes() < run.recording().cap() / 2; };
        while (run.cursor() < steps && !run.runaway() && hasRoom()) {
            progress.report(static_cast<std::size_t>(run.cursor()), static_cast<std::size_t>(steps));
            for (const TimedInput& timed : inputs.at(run.cursor())) run.input(timed.input);
            run.step();
        }
        run.letGoOfAll();
        run.seek(step);
    };
    return replaceRun(playThrough, rules);
}

bool Player::start() {
    return active_ || replaceRun();
}

void Player::stop() {
    if (!active_) return;
    // It outlives the signal, so that whoever holds a reference can let go first.
    const std::unique_ptr<Active> ended = std::move(active_);
    Q_EMIT runReplaced();
    announce();
}

void Player::restart() {
    const bool playsOn = !active_ || isPlaying();
    if (replaceRun() && playsOn) play();
}

void Player::play() {
    if (!start()) return;
    active_->playback.play();
    announce();
}

void Player::playOrPause() {
    if (isPlaying()) return pause();
    play();
}

void Player::stepForward() {
    if (!start()) return;
    passOnReleases();
    active_->playback.stepForward();
    restTimer_.start();
    announce();
}

void Player::pause() {
    if (!active_) return;
    active_->playback.pause();
    restTimer_.stop();
    announce();
}

void Player::seek(int step) {
    if (!active_) return;
    active_->playback.seek(step);
    restTimer_.start();
    announce();
}

void Player::input(Input input) {
    if (!active_) return;
    if (const auto* up = std::get_if<KeyUp>(&input); up && isPlaying() && speed_ >= 1) {
        active_->released.insert(up->key);
        return;
    }
    if (const auto* down = std::get_if<KeyDown>(&input); down && active_->released.erase(down->key) > 0) return;
    if (startsSomething(input)) endBareRun();
    active_->playback.run().input(std::move(input));
    announce();
}

void Player::simulate(int steps) {
    if (!active_) return;
    passOnReleases();
    Run& run = active_->playback.run();
    for (int step = 0; step < steps && !run.runaway(); ++step) run.step();
    pause();
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    if (active_) active_->playback.pacer().setSpeed(speed);
}

void Player::setWorldNeeded(bool needed) {
    worldNeeded_ = needed;
    restTimer_.start();
}

bool Player::replaceRun(const std::function<void(Run&, const Progress&)>& prepare, Rules rules) {
    workspace_.finishInput();
    const Document& document = workspace_.current();
    if (const Problems errors = document.compiled().errors().first(1); !errors.empty()) {
        Q_EMIT workspace_.notice(tr("A scene with errors does not play. %1").arg(toQt(errors.front().message)));
        Q_EMIT refused();
        return false;
    }
    std::unique_ptr<Active> other;
    const auto build = [&](const Progress& progress) {
        std::optional<Scene> bare;
        if (rules == Rules::LeftOut) bare.emplace(document.scene()).settings.rules.clear();
        // Previews and tests wait for long work, so its steps do not race with theirs on Box2D's globals.
        other = std::make_unique<Active>(document, bare ? *bare : document.scene(), clock_, progress);
        if (prepare) prepare(other->playback.run(), progress);
        progress.report(1, 1);  // the last chance to cancel
    };
    try {
        if (!runLongWork(QApplication::activeWindow(), tr("Building the world…"), build)) return false;
    } catch (const std::length_error& overLimit) {
        Q_EMIT workspace_.notice(toQt(overLimit.what()));
        return false;
    }
    std::swap(active_, other);
    setSpeed(speed_);
    Q_EMIT runReplaced();
    announce();
    return true;
}

void Player::passOnReleases() {
    for (const std::string& key : std::exchange(active_->released, {})) active_->playback.run().input(KeyUp{key});
}

bool Player::isStepDue() const {
    bool isDue = false;
    Pacer trial = active_->playback.pacer();
    trial.advance([this] { return Seconds(run()->stepSeconds()); }, [&isDue] { isDue = true; });
    return isDue;
}

void Player::tick() {
    if (!active_->released.empty() && isStepDue()) passOnReleases();
    Playback& playback = active_->playback;
    const int before = playback.run().cursor();
    const bool replaying = playback.replayProgress().has_value();
    try {
        playback.tick();
    } catch (const std::length_error& overLimit) {
        Q_EMIT workspace_.notice(toQt(overLimit.what()));
        return stop();
    }
    if (playback.replayProgress()) {
        // Nothing moves, and a picture after each slice would take longer than the replay.
        sampleOnTheBeat();
    } else if (replaying || !playback.isPlaying() || playback.run().cursor() != before) {
        announce();
    }
}

void Player::announce() {
    if (active_ && !isPlaying()) passOnReleases();
    Q_EMIT changed();
    if (!active_ || !active_->playback.isBusy()) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        ticker_.start();
    }
    // A replay's first slice builds a world, which may take long, so its bar must not wait for the beat.
    if (!isPlaying() || active_->playback.replayProgress()) return sample();
    sampleOnTheBeat();
}

void Player::sample() {
    isSampleDue_ = false;
    Q_EMIT sampled();
}

void Player::sampleOnTheBeat() {
    isSampleDue_ = true;
    workspace_.askForBeat();
}

}  // namespace b2scene::editor
