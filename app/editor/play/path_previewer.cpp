#include "app/editor/play/path_previewer.h"

#include <QGuiApplication>

#include "app/editor/workbench/long_work.h"
#include "render/play/overlays.h"

namespace b2scene::editor {
namespace {

constexpr Seconds kPreviewSlice{0.008};
constexpr std::size_t kMostItemsOfLightScene = 500;
/// Beyond this, building the world or one step of it would hold up the window.
constexpr std::size_t kMostItemsOfPreviewedScene = 12'000;
constexpr std::size_t kMostPaths = 100;
constexpr int kRestBeforeHeavyPreview = 250;  // ms
constexpr int kPreviewRepaintInterval = 200;  // ms

std::size_t itemCountOf(const Scene& scene) {
    return scene.bodies().size() + scene.joints().size();
}

}  // namespace

PathPreviewer::PathPreviewer(Workbench& bench, Clock clock) : QObject(&bench), bench_(bench), clock_(std::move(clock)) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &PathPreviewer::work);
    connect(&bench.workspace(), &Workspace::updated, this, &PathPreviewer::invalidate);
    connect(&bench.viewport(), &Viewport::takeoverChanged, this, &PathPreviewer::invalidate);
    connect(&bench.viewport(), &Viewport::statusChanged, this, [this] {
        followPointer();
        if (timer_.isActive() && isHeavy()) schedule();
    });
    connect(&bench.workspace(), &Workspace::currentChanged, this, [this] {
        pointer_.reset();
        if (std::exchange(pinned_, std::nullopt)) Q_EMIT unpinned();
    });
    bench.viewport().addLayer([this](render::Canvas& canvas, const render::SceneView& view) {
        // In a drag, a picture that comes before the timer would flicker without its path.
        if (outdated_ && !isHeavy()) advance();
        if (preview()) render::paintPaths(canvas, view.scene, *preview());
        if (jumps()) render::paintJumps(canvas, view.scene, *jumps());
    });
}

void PathPreviewer::setEnabled(bool enabled) {
    enabled_ = enabled;
    invalidate();
}

void PathPreviewer::setJumpingFromPointer(bool on) {
    jumpsFromPointer_ = on;
    pointer_ = on ? bench_.viewport().mousePosition() : std::nullopt;
    invalidate();
}

void PathPreviewer::pin() {
    Subject present = subject();
    if (present.bodies.empty())
        throw edit::Refusal(tr("Select the bodies whose paths or jumps are to stay in view.").toStdString());
    pinned_ = std::move(present);
}

void PathPreviewer::unpin() {
    pinned_.reset();
    invalidate();
    bench_.viewport().redrawScene();
}

PathPreviewer::Subject PathPreviewer::subject() const {
    const Scene& scene = bench_.document().scene();
    Subject found{{}, pinned_ ? pinned_->jumpFrom : pointer_};
    for (const BodyId body : pinned_ ? pinned_->bodies : bodiesIn(withContents(scene, bench_.document().selection()))) {
        if (scene.contains(body) && scene[body].type != BodyType::Static && found.bodies.size() < kMostPaths)
            found.bodies.insert(body);
    }
    return found;
}

void PathPreviewer::followPointer() {
    const auto place = bench_.viewport().mousePosition();
    if (!jumpsFromPointer_ || pinned_ || !place || place == std::exchange(pointer_, place) || !jumps_) return;
    invalidate();
    bench_.viewport().redrawScene();
}

void PathPreviewer::invalidate() {
    outdated_ = true;
    schedule();
}

void PathPreviewer::schedule() {
    timer_.start(isHeavy() ? kRestBeforeHeavyPreview : 0);
}

void PathPreviewer::work() {
    if (isHeavy() && QGuiApplication::mouseButtons() != Qt::NoButton) return schedule();
    if (!advance() || (!isFinished() && !sinceShown_.hasExpired(kPreviewRepaintInterval))) return;
    sinceShown_.start();
    bench_.viewport().redrawScene();
}

bool PathPreviewer::advance() {
    if (isLongWorkRunning()) {
        timer_.start(kRestBeforeHeavyPreview);
        return false;
    }
    const Seconds start = clock_();
    try {
        if (std::exchange(outdated_, false)) begin();
        if (isFinished()) return false;
        if (!preview_->isFinished()) preview_->advance(clock_, kPreviewSlice);
        if (jumps_ && !jumps_->isFinished()) jumps_->advance(clock_, kPreviewSlice);
    } catch (const std::length_error& /*overLimit*/) {
        return false;  // Play says so
    }
    longestSlice_ = std::max(longestSlice_, (clock_() - start) / (jumps_ ? 2 : 1));
    if (!isFinished()) timer_.start(0);
    return true;
}

void PathPreviewer::begin() {
    preview_.reset();
    jumps_.reset();
    const Scene& scene = bench_.document().scene();
    const CompiledScene& compiled = bench_.document().compiled();
    if (!enabled_ || bench_.viewport().isTakenOver() || itemCountOf(scene) > kMostItemsOfPreviewedScene) return;
    const Subject shown = subject();
    if (shown.bodies.empty() || !compiled.errors().empty()) return;
    const auto blueprint = std::make_shared<const Blueprint>(compiled.blueprint(scene).value());
    const Script script = scriptOf(scene, compiled.matrix());
    preview_ = std::make_unique<PathPreview>(*blueprint, script, shown.bodies);
    if (auto gait = findGait(scene, script.bindings, shown.bodies))
        jumps_ = std::make_unique<JumpPreview>(blueprint, script, *std::move(gait), shown.jumpFrom);
    longestSlice_ = {};
    sinceShown_.start();
}

bool PathPreviewer::isHeavy() const {
    return itemCountOf(bench_.document().scene()) > kMostItemsOfLightScene || longestSlice_ > 2 * kPreviewSlice;
}

}  // namespace b2scene::editor
