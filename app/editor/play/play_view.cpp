#include "app/editor/play/play_view.h"

#include "model/base/box2d_math.h"
#include "model/scene/layers.h"
#include "render/play/following.h"

namespace b2scene::editor {
namespace {

/// Of the backdrops that are shown. Empty unless they surround the body where it starts.
Bounds artAround(Document& document, BodyId body) {
    const Scene& scene = document.scene();
    Bounds art;
    for (ImageRef ref; scene.contains(ref); ++ref.index) {
        if (!isHidden(scene, ref)) art.include(document.index().boundsOf(scene, ref));
    }
    return art.contains(document.index().boundsOf(scene, body)) ? art : Bounds();
}

}  // namespace

PlayView::PlayView(Workbench& bench, Player& player)
    : QObject(&player), bench_(bench), player_(player), tool_(bench, player) {
    Viewport& viewport = bench.viewport();
    viewport.addLayer([this](render::Canvas& canvas, const render::SceneView& /*view*/) { paintOverlays(canvas); });
    connect(&player, &Player::runReplaced, this, &PlayView::takeOverOrLeave);
    connect(&player, &Player::changed, this, &PlayView::follow);
    connect(&player, &Player::changed, this, &PlayView::applyOverlays);
    connect(&player, &Player::changed, &viewport, &Viewport::redrawScene);
    connect(&player, &Player::sampled, &viewport, &Viewport::refreshTool);
    connect(&viewport, &Viewport::painted, this, &PlayView::measureFrame);
}

void PlayView::show(bool render::Overlays::*overlay, bool shown) {
    overlays_.*overlay = shown;
    applyOverlays();
    player_.setWorldNeeded(overlays_.needWorld());
}

void PlayView::frameSelection() {
    Bounds bounds;
    for (const BodyId body : bodiesIn(withContents(bench_.document().scene(), bench_.document().selection()))) {
        if (player_.run()->played().scene().contains(body)) bounds.include(player_.view()->boundsOf(body));
    }
    if (bounds.empty() || player_.run()->runaway()) return bench_.viewport().frameAll();
    bench_.viewport().frame(bounds);
}

render::Hud PlayView::hud() const {
    const Document& document = bench_.document();
    render::Hud hud = render::Hud::of(*player_.playback(), document.scene(), document.title(), overlays_, frameTime_);
    if (!document.compiled().errors().empty())
        hud.notices.push_back({tr("What has an error plays on with its last sound values"), render::theme::kError});
    if (const auto& remark = player_.remark())
        hud.notices.push_back({remark->text, remark->step ? render::theme::kWarning : render::theme::kText});
    return hud;
}

void PlayView::takeOverOrLeave() {
    Viewport& viewport = bench_.viewport();
    followedUntil_ = -1;  // long enough ago for the camera to be there at once
    frameTime_ = {};
    tool_.beginRun();
    applyOverlays();
    player_.setWorldNeeded(overlays_.needWorld());
    if (player_.run()) {
        document_ = &bench_.document();
        viewport.setTakeover(
            Viewport::Takeover{[this](const Bounds& visible) { return player_.view()->within(visible); }, &tool_,
                               [this](render::Canvas& canvas) { render::paintHud(canvas, hud()); }});
        viewport.setFocus();
        return;
    }
    if (editingCamera_ && document_) document_->camera = editingCamera_;
    editingCamera_.reset();
    viewport.setTakeover(std::nullopt);
}

void PlayView::applyOverlays() {
    render::SceneStyle& style = bench_.viewport().sceneStyle;
    const Run* run = player_.run();
    const bool isLeftToBox2D = overlays_.debugDraw && run && run->sandbox() && !run->runaway();
    style.shapes = !run || (overlays_.shapes && !isLeftToBox2D);
    style.joints = !run || (overlays_.joints && !isLeftToBox2D);
}

void PlayView::paintOverlays(render::Canvas& canvas) const {
    const Run* run = player_.run();
    if (!run || run->runaway()) return;
    render::paintInputs(canvas, *run);
    if (run->sandbox()) render::paintWorldOverlays(canvas, *run->sandbox(), overlays_);
}

void PlayView::measureFrame() {
    constexpr double kSmoothing = 0.1;
    if (!player_.isPlaying()) return sinceFrame_.invalidate();
    if (sinceFrame_.isValid()) {
        const Seconds latest = std::chrono::nanoseconds(sinceFrame_.nsecsElapsed());
        frameTime_ = frameTime_ == Seconds{} ? latest : frameTime_ + (latest - frameTime_) * kSmoothing;
    }
    sinceFrame_.start();
}

std::optional<BodyId> PlayView::followedBody() const {
    const Scene& scene = bench_.document().scene();
    if (!following_ || !player_.run() || scene.settings.follow.empty()) return std::nullopt;
    const auto body = scene.bodies().find(scene.settings.follow);
    return body && player_.run()->played().scene().contains(*body) ? body : std::nullopt;
}

void PlayView::follow() {
    const auto body = followedBody();
    if (!body) return;
    const Run& run = *player_.run();
    const double now = run.recording().secondsAt(run.cursor());
    const Seconds elapsed(std::abs(now - std::exchange(followedUntil_, now)));
    // Under a drag, the camera and the body would chase each other away.
    if (elapsed == Seconds{} || tool_.isDragging()) return;

    render::Camera camera = bench_.viewport().camera();
    if (!editingCamera_) {
        editingCamera_ = camera;
        // A whole track in view leaves the car a speck, and nothing to follow.
        constexpr double kWidestView = 26;  // m, unless the body is large
        constexpr double kBodiesAcross = 6;
        const double widest = std::max(player_.view()->boundsOf(*body).size().x * kBodiesAcross, kWidestView);
        camera.scale = std::max(camera.scale, camera.size.width() / widest);
    }
    const RecordedBody* state = run.recording().stateOf(*body, run.cursor());
    const Vec2 place = run.poseOf(*body).origin;
    camera = render::following(camera, place, state ? fromBox2D(state->velocity) : Vec2{}, elapsed);
    bench_.document().camera = render::keptWithin(camera, artAround(bench_.document(), *body), place);
}

}  // namespace b2scene::editor
