#include "app/editor/play/path_previewer.h"

#include <QGuiApplication>

#include "render/play/overlays.h"

namespace b2scene::editor {
namespace {

constexpr Seconds kPreviewSlice{0.004};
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
        if (timer_.isActive() && isHeavy()) schedule();
    });
    bench.viewport().addLayer([this](render::Canvas& canvas, const render::SceneView& view) {
        // In a drag, a picture that comes before the timer would flicker without its path.
        if (outdated_ && !isHeavy()) work();
        if (preview()) render::paintPaths(canvas, view.scene, *preview());
    });
}

void PathPreviewer::setEnabled(bool enabled) {
    enabled_ = enabled;
    invalidate();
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
    const Seconds start = clock_();
    if (std::exchange(outdated_, false)) begin();
    if (!preview_ || preview_->isFinished()) return;
    preview_->advance(clock_, kPreviewSlice);
    longestSlice_ = std::max(longestSlice_, clock_() - start);

    if (!preview_->isFinished()) timer_.start(0);
    if (preview_->isFinished() || !isHeavy() || sinceShown_.hasExpired(kPreviewRepaintInterval)) {
        sinceShown_.start();
        bench_.viewport().redrawScene();
    }
}

void PathPreviewer::begin() {
    preview_.reset();
    const Document& document = bench_.document();
    if (!enabled_ || bench_.viewport().isTakenOver() || itemCountOf(document.scene()) > kMostItemsOfPreviewedScene)
        return;
    std::set<BodyId> bodies;
    for (const BodyId body : bodiesIn(withContents(document.scene(), document.selection()))) {
        if (document.scene()[body].type != BodyType::Static && bodies.size() < kMostPaths) bodies.insert(body);
    }
    const auto blueprint = bodies.empty() ? std::nullopt : document.compiled().blueprint(document.scene());
    if (!blueprint) return;
    try {
        preview_ = std::make_unique<PathPreview>(*blueprint, bodies);
    } catch (const std::length_error& /*overLimit*/) {
        return;  // Play says so
    }
    longestSlice_ = {};
    sinceShown_.start();
}

bool PathPreviewer::isHeavy() const {
    return itemCountOf(bench_.document().scene()) > kMostItemsOfLightScene || longestSlice_ > 4 * kPreviewSlice;
}

}  // namespace b2scene::editor
